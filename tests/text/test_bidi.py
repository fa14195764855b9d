from kiosk.text.bidi import split_runs


def test_a_character_of_two_utf16_units_shifts_no_direction():
    line = "שלום \U00020000\U00020001 עולם 12"
    runs = [(each.text, each.rtl) for each in split_runs(line, [0] * len(line), rtl=True)]
    assert runs == [("12", False), (" עולם ", True), ("\U00020000\U00020001", False), ("שלום ", True)]
