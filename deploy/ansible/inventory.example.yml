# Copy this to a folder of your own, as inventory.yml. See docs/technicians/fleet.md.
kiosks:
  vars:
    ansible_user: technician
    kiosk_bundle: "{{ inventory_dir }}/kiosk.bundle"
    kiosk_content: "{{ inventory_dir }}/content"
    kiosk_status_port: 8765
    # kiosk_pin: paste what `ansible-vault encrypt_string --stdin-name kiosk_pin` prints
    report_folder: "{{ inventory_dir }}/statistics"
    report_language: en
  hosts:
    hall:
      ansible_host: hall.example.org
      kiosk_name: Entrance hall
      kiosk_rotate: 90
    library:
      ansible_host: library.example.org
      kiosk_name: Library
      kiosk_layout: flat
