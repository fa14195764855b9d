# Puts the folder kiosk_content in use on every kiosk, whole, through `cavagnole content publish`.
- name: Publish the content
  hosts: kiosks
  gather_facts: false
  become: true
  vars:
    # One checksum of all the files in a folder that are not hidden.
    checksum_command: >-
      find -L . -name '.?*' -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0r sha256sum | sha256sum
  tasks:
    - name: Check the inventory
      ansible.builtin.assert:
        quiet: true
        that:
          - not ansible_check_mode
          - kiosk_content is defined and kiosk_content is abs and (kiosk_content ~ '/exhibit.yaml') is file
        fail_msg: >-
          {{ '--check is not supported.' if ansible_check_mode else
          'kiosk_content must be the full path of a folder with exhibit.yaml. It is ' ~ kiosk_content | default('not set') ~ '.' }}

    - name: Identify the kiosk's content
      ansible.builtin.shell: "cd /var/lib/cavagnole/content && {{ checksum_command }}"
      register: theirs
      changed_when: false
      failed_when: false

    - name: Identify the new content
      ansible.builtin.shell:
        cmd: "{{ checksum_command }}"
        chdir: "{{ kiosk_content }}"
      delegate_to: localhost
      become: false
      register: ours
      changed_when: false

    # Only the publication counts as a change, as all else is cleared away again.
    - name: Send and publish it
      when: ours.stdout != theirs.stdout
      block:
        - name: Make a folder on the kiosk
          ansible.builtin.tempfile: {state: directory, path: /var/tmp, prefix: cavagnole-fleet.}
          register: scratch
          changed_when: false

        - name: Make a file here
          ansible.builtin.tempfile: {path: /var/tmp, prefix: cavagnole-fleet., suffix: .tar}
          delegate_to: localhost
          become: false
          register: archive
          changed_when: false

        - name: Pack the content
          ansible.builtin.command:
            argv: [tar, --create, --file, "{{ archive.path }}", --dereference, --exclude=*/.*, --mode=u+rwX, .]
            chdir: "{{ kiosk_content }}"
          delegate_to: localhost
          become: false
          changed_when: false

        - name: Send it
          ansible.builtin.unarchive:
            src: "{{ archive.path }}"
            dest: "{{ scratch.path }}"
            extra_opts: [--no-same-owner]
          changed_when: false

        - name: Let the kiosk's account read it
          ansible.builtin.file: {path: "{{ scratch.path }}", owner: cavagnole, recurse: true}
          changed_when: false

        - name: Check it, and put it in use
          ansible.builtin.command:
            argv: [/usr/local/bin/cavagnole, content, publish, "{{ scratch.path }}"]
          environment:
            XDG_CACHE_HOME: /var/cache/cavagnole # the kiosk then finds scans and sound prepared
          register: publishing
          changed_when: publishing.stdout.startswith('Published')
          failed_when: false

        - name: Say why it was refused
          when: publishing.rc != 0
          ansible.builtin.fail:
            msg: "{{ publishing.stderr_lines | map('replace', scratch.path, kiosk_content) | list or publishing.msg }}"
      always:
        - name: Clear up here
          when: archive.path is defined
          ansible.builtin.file: {path: "{{ archive.path }}", state: absent}
          delegate_to: localhost
          become: false
          changed_when: false

        - name: Clear up on the kiosk
          when: scratch.path is defined
          ansible.builtin.file: {path: "{{ scratch.path }}", state: absent}
          changed_when: false
