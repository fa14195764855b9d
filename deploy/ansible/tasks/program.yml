- name: Identify the bundle
  ansible.builtin.stat:
    path: "{{ kiosk_bundle }}"
    follow: true
    checksum_algorithm: sha256
  delegate_to: localhost
  become: false
  register: bundle

# The note of the bundle lies in the release, so a rollback takes it along.
- name: Read what is installed
  ansible.builtin.command:
    argv: [cat, /etc/cavagnole.conf, /opt/cavagnole/current/bundle.sha256]
  register: installed
  changed_when: false
  failed_when: false

- name: Look for a release
  ansible.builtin.stat:
    path: /opt/cavagnole/current
  register: release

- name: Run the installer
  vars:
    is_new_bundle: "{{ bundle.stat.checksum not in installed.stdout_lines }}"
    # --status-port=8765 is the line CAVAGNOLE_STATUS_PORT=8765, and `off` is no value.
    wanted_lines: >-
      {{ options | map('upper') | map('replace', '--', 'CAVAGNOLE_') | map('replace', '-', '_')
      | map('replace', '=OFF', '=') | list }}
    installer: "{{ scratch.path ~ '/bundle' if is_new_bundle else '/opt/cavagnole/current/deploy/install' }}"
  when: is_new_bundle or wanted_lines is not subset(installed.stdout_lines | map('upper') | list)
  block:
    - name: Make a folder for the bundle
      ansible.builtin.tempfile:
        state: directory
        path: /var/tmp
        prefix: cavagnole-fleet.
      register: scratch

    - name: Send the bundle
      when: is_new_bundle
      ansible.builtin.copy:
        src: "{{ kiosk_bundle }}"
        dest: "{{ scratch.path }}/bundle"
        mode: "600"

    # The installer tries a new release at once only on a kiosk that is started.
    - name: Start the kiosk if it was stopped
      when: release.stat.exists
      ansible.builtin.systemd:
        name: cavagnole
        state: started
        no_block: true

    - name: Install
      ansible.builtin.command:
        argv: "{{ ['bash', installer] + options }}"
        stdin: "\n" # no terminal, so it asks nothing
      register: installing
      changed_when: true
      failed_when: false

    - name: Stop if that failed
      when: installing.rc != 0
      ansible.builtin.fail:
        msg:
          - "{{ 'The upgrade rolled itself back' if installing.rc == 3 else 'The installer failed' }}. No further kiosk is upgraded."
          - "{{ installing.stderr_lines[-10:] }}"

    - name: Pass on the installer's warnings
      when: release.stat.exists and installing.stderr_lines | length > 0
      ansible.builtin.debug:
        msg: "{{ installing.stderr_lines[-20:] }}"

    - name: Boot into the exhibit after a first installation
      when: not release.stat.exists
      ansible.builtin.reboot:

    - name: Wait for a picture on the screen
      ansible.builtin.command:
        argv: [systemctl, is-active, cavagnole]
      register: service
      changed_when: false
      until: service.rc == 0
      retries: 30
      delay: 10

    - name: Note which bundle this release came from
      ansible.builtin.copy:
        content: "{{ bundle.stat.checksum }}\n"
        dest: /opt/cavagnole/current/bundle.sha256
        mode: "644"
  always:
    - name: Remove the bundle
      when: scratch.path is defined
      ansible.builtin.file:
        path: "{{ scratch.path }}"
        state: absent
