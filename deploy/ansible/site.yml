# All three jobs, each of which can also be run alone. See docs/technicians/fleet.md.
- ansible.builtin.import_playbook: install.yml
- ansible.builtin.import_playbook: publish.yml
- ansible.builtin.import_playbook: statistics.yml
