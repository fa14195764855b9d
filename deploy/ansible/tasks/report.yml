# Runs on one kiosk that answered, so the report has the museum's name and logo from its content.
# Every kiosk of the inventory gets its row. One that gave no export this time is marked there.
- name: Make the report
  vars:
    missing: "{{ groups.kiosks | reject('in', ansible_play_hosts) | list }}"
    no_days: "day,visits,seconds,rounds_begun,rounds_finished,chapters_read\n"
    marks:
      en: {old: until, none: no figures}
      nl: {old: tot, none: geen cijfers}
      fr: {old: jusqu’au, none: sans données}
      de: {old: bis, none: keine Zahlen}
    mark: "{{ marks[report_language | default('en')] | default(marks.en) }}"
    # These are of the kiosk `item` in a loop.
    file: "{{ report_folder }}/{{ item }}.csv"
    rows: "{{ lookup('file', file, rstrip=false) if file is exists else no_days }}"
    last_day: "{{ rows | regex_findall('(?m)^[0-9-]{10}') | last | default('') }}"
    remark: "{{ mark.old ~ ' ' ~ last_day if last_day else mark.none }}"
    label: "{{ hostvars[item].kiosk_name | default(item) }}{{ ' (' ~ remark ~ ')' if item in missing else '' }}"
  block:
    - name: Make a folder on the kiosk
      ansible.builtin.tempfile: {state: directory, prefix: cavagnole-fleet.}
      register: scratch
      changed_when: false

    - name: Send the exports
      loop: "{{ groups.kiosks }}"
      ansible.builtin.copy: {content: "{{ rows }}", dest: "{{ scratch.path }}/{{ item }}.csv", mode: "600"}
      changed_when: false

    - name: Let the kiosk's account use them
      ansible.builtin.file: {path: "{{ scratch.path }}", owner: cavagnole, recurse: true}
      changed_when: false

    - name: Name them
      loop: "{{ groups.kiosks }}"
      ansible.builtin.set_fact:
        merged: "{{ merged | default([]) + ['--merge=' ~ label ~ '=' ~ item ~ '.csv'] }}"

    - name: Write the report
      ansible.builtin.command:
        argv: "{{ command + merged + choices | reject('match', '.*=$') | list }}"
        chdir: "{{ scratch.path }}"
      vars:
        command: [/usr/local/bin/cavagnole, stats, --report, report.pdf]
        choices:
          - --language={{ report_language | default('') }}
          - --from={{ report_from | default('') }}
          - --to={{ report_to | default('') }}
      environment:
        # The PDF is dated by the day, so the same figures give the same file.
        SOURCE_DATE_EPOCH: "{{ now().timestamp() | int // 86400 * 86400 }}"
      changed_when: false

    - name: Fetch the report
      ansible.builtin.fetch: {src: "{{ scratch.path }}/report.pdf", dest: "{{ report_folder }}/report.pdf", flat: true}

    - name: Say who is missing
      when: missing | length > 0
      ansible.builtin.debug:
        msg: "The report is incomplete, and marks these kiosks, which gave no export: {{ missing | join(', ') }}."
  always:
    - name: Clear up on the kiosk
      when: scratch.path is defined
      ansible.builtin.file: {path: "{{ scratch.path }}", state: absent}
      changed_when: false
