from kiosk.doctor.inventory import edid_text, inventory


def test_a_monitor_s_name_is_read_from_its_edid():
    edid = bytes(54) + b"\x02\x3a" + bytes(16) + b"\0\0\0\xfc\0" + b"ET2294L\n     " + bytes(38)
    assert [edid_text(edid, 0xFC), edid_text(edid, 0xFF), edid_text(b"", 0xFC)] == ["ET2294L", "", ""]


def test_what_was_not_seen_is_left_empty(job_with):
    found = inventory(job_with("name: Salon", "port: auto"), [])
    assert (found["name"], found["draw_box"]) == ("Salon", "lines reader, auto")
    assert (found["graphics"], found["resolution"]) == ("", "")
