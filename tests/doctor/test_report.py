from datetime import datetime

import pytest

from kiosk.doctor.findings import Check, CheckFinding
from kiosk.doctor.report import DoctorReport, checks_on_site
from kiosk.printing.pdf.canvas import PAGE
from tests.printing.reading import collisions, lies_in, texts, words


def report_of(*codes, name="Salon"):
    findings = [CheckFinding(Check.PIN, code, {"first": "<b>long</b> " * 60}) for code in codes]
    return DoctorReport(datetime(2027, 3, 4, 10, 30), findings, {"name": name, "loudspeaker": ""})


@pytest.mark.parametrize(
    ("code", "has_failed", "last_line"),
    [
        ("box_none", False, "Nothing failed. 1 passed, 1 not used."),
        ("zone_unset", False, "Nothing failed. 1 passed, 1 with a warning."),
        ("box_held", False, "Nothing failed, but not everything could be checked. 1 passed, 1 not checked."),
        ("pin_unset", True, "This kiosk is not ready. 1 passed, 1 failed."),
    ],
)
def test_the_verdict(code, has_failed, last_line):
    report = report_of("pin_set", code)
    assert (report.has_failed, report.as_text().splitlines()[-1]) == (has_failed, last_line)


@pytest.mark.exhaustive
@pytest.mark.process
def test_the_pdf_has_everything_and_nothing_overlaps(job_with):
    document = report_of("pin_unset", *["settings_wrong"] * 9, name="<i>Salon</i> & co").as_pdf(job_with())
    whole = " ".join(texts(document))
    expected = ["Run 'cavagnole pin'.", "<i>Salon</i> & co", "Loudspeaker", "Signature", "x264", "espeak-ng"]
    assert [text for text in (*expected, *checks_on_site()) if text not in whole] == []
    assert (whole.count("<b>long</b>"), len(checks_on_site()) > 10) == (9 * 60, True)
    for page in words(document):
        assert collisions(page) == []
        assert all(lies_in(box, PAGE.inset(8)) for _, box in page)
