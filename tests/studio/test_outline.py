from kiosk.studio.outline import new_name


def test_no_file_is_named_after_a_device_of_windows():
    names = [new_name(title, (), "page") for title in ("Aux", "Nul!", "COM1", "Aux armes")]
    assert names == ["aux-2", "nul-2", "com1-2", "aux-armes"]
