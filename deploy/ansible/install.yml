# Installs or upgrades every kiosk from a bundle, and gives it the inventory's options, name and PIN.

# Ansible counts a kiosk that does not answer here as unreachable, and goes on without it.
# In the next play, with one kiosk at a time, it would stop the rest.
- name: Find the kiosks that answer
  hosts: kiosks
  gather_facts: false
  become: true
  tasks:
    - name: Call the kiosk
      ansible.builtin.ping:

- name: Install one kiosk at a time, and stop at the first that fails
  hosts: kiosks
  gather_facts: false
  become: true
  serial: 1
  vars:
    # The installer's options. One without a value is left as it is. YAML reads a bare `off` as false.
    all_options:
      - --rotate={{ kiosk_rotate | default('') }}
      - --layout={{ kiosk_layout | default('') }}
      - --status-port={{ kiosk_status_port | default('') | replace('False', 'off') }}
      - --status-host={{ kiosk_status_host | default('') | replace('False', 'off') }}
    options: "{{ all_options | reject('match', '.*=$') | list }}"
  tasks:
    - name: Refuse --check
      when: ansible_check_mode
      ansible.builtin.fail: {msg: --check is not supported.}

    - name: Check the inventory's bundle
      ansible.builtin.assert:
        quiet: true
        that: kiosk_bundle is defined and kiosk_bundle is abs and kiosk_bundle is file
        fail_msg: kiosk_bundle must be the full path of a bundle. It is {{ kiosk_bundle | default('not set') }}.

    - name: Check the inventory's PIN
      ansible.builtin.assert:
        quiet: true
        that: kiosk_pin is undefined or (kiosk_pin is not number and kiosk_pin | trim is match('[0-9]{4,8}$'))
        fail_msg: kiosk_pin must be 4 to 8 digits, in quotes or from the vault.

    - name: Bring the program and its options up to date
      ansible.builtin.import_tasks: tasks/program.yml

    - name: Name the kiosk
      when: kiosk_name is defined
      ansible.builtin.lineinfile:
        path: /var/lib/cavagnole/settings.yaml
        regexp: '^name *:'
        line: "name: {{ kiosk_name | string | to_json(ensure_ascii=false) }}"
        create: true
        owner: cavagnole
        group: cavagnole
        mode: "640"
        validate: >-
          /opt/cavagnole/current/bin/python -c "import sys; from kiosk.settings.model import parse_settings;
          parse_settings(open(sys.argv[1], 'rb').read())" %s

    - name: Set the staff PIN
      when: kiosk_pin is defined
      ansible.builtin.command:
        argv: [/usr/local/bin/cavagnole, pin]
        stdin: "{{ kiosk_pin | trim }}"
      register: pin
      changed_when: not pin.stdout.startswith('Unchanged')
      no_log: true
      vars:
        ansible_pipelining: true # or it would pass through a temporary file
