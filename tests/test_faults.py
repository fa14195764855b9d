from kiosk.faults import Fault, Faults


def test_a_fault_is_current_until_it_is_cleared():
    faults = Faults()
    faults.report(Fault.BOX, "unplugged")
    assert faults.current == {"box": "unplugged"}
    faults.clear(Fault.BOX)
    faults.clear(Fault.BOX)
    assert faults.current == {}


def test_one_source_does_not_clear_another():
    faults = Faults()
    faults.report(Fault.STATE, "one", source="a")
    faults.report(Fault.STATE, "two", source="b")
    assert faults.current == {Fault.STATE: "one\ntwo"}
    faults.clear(Fault.STATE, source="a")
    assert faults.current == {Fault.STATE: "two"}


def test_a_repeated_report_is_logged_once(caplog):
    faults = Faults()
    for _ in range(100):
        faults.report(Fault.AUDIO, "no device")
    assert caplog.messages == ["Fault (audio): no device"]
