# Collects every kiosk's export in report_folder, and has one of the kiosks make report.pdf of them all.
- name: Collect the statistics
  hosts: kiosks
  gather_facts: false
  become: true
  tasks:
    - name: Check the inventory
      ansible.builtin.assert:
        quiet: true
        that:
          - not ansible_check_mode
          - report_folder is defined and report_folder is abs
          - names | unique | length == names | length
        fail_msg: report_folder must be a full path, and no two kiosks may have one name. --check is not supported.
      vars:
        names: "{{ groups.kiosks | map('extract', hostvars) | selectattr('kiosk_name', 'defined') | map(attribute='kiosk_name') | list }}"

    - name: Make the folder
      ansible.builtin.file: {path: "{{ report_folder }}", state: directory}
      delegate_to: localhost
      become: false
      run_once: true

    # The counts are read in one SQLite transaction, so the kiosk plays on.
    - name: Export
      ansible.builtin.command:
        argv: [/usr/local/bin/cavagnole, stats, --csv]
        strip_empty_ends: false
      register: export
      changed_when: false

    - name: Pass on a warning of lost days
      when: export.stderr_lines | length > 0
      ansible.builtin.debug: {var: export.stderr_lines}

    # The one before is kept: after a dead card it may be all that is left.
    - name: Keep the export
      ansible.builtin.copy:
        content: "{{ export.stdout }}"
        dest: "{{ report_folder }}/{{ inventory_hostname }}.csv"
        backup: true
      delegate_to: localhost
      become: false

    - name: Make the report
      run_once: true
      ansible.builtin.import_tasks: tasks/report.yml
