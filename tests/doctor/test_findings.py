import re

from kiosk.doctor.findings import Check, CheckFinding, Outcome, finding_texts
from tests.support.paths import PROJECT


def test_all_that_does_not_pass_has_a_remedy():
    for code, texts in finding_texts().items():
        is_fine = Outcome(texts["outcome"]) in (Outcome.PASSED, Outcome.NOT_USED)
        assert set(texts) == {"outcome", "message"} | (set() if is_fine else {"remedy"}), code


def test_the_catalogue_and_the_source_have_the_same_codes():
    source = "".join(path.read_text("utf-8") for path in (PROJECT / "kiosk/doctor").glob("*.py"))
    assert finding_texts().keys() - set(re.findall(r'"(\w+)"', source)) == set()
    assert set(re.findall(r'CheckFinding\([\w.]+, "(\w+)"', source)) - finding_texts().keys() == set()


def test_the_manual_explains_every_check():
    manual = (PROJECT / "docs/technicians/handover.md").read_text("utf-8")
    assert [check for check in Check if f"| `{check}` |" not in manual] == []


def test_a_device_cannot_write_to_the_terminal():
    message = CheckFinding(Check.TOUCH, "touch_found", {"name": "\x1b[2J{name}\n"}).message
    assert message.isprintable()
    assert "[2J{name}" in message
