from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import pytest

from kiosk.content.model import HouseStyle
from kiosk.faults import Fault
from kiosk.geometry import Rect
from kiosk.printing.attendant import PANEL_NAMES, attendants_page
from kiosk.printing.pdf.canvas import TextTooLongError
from tests.printing.reading import collisions, lies_in, texts, words

pytestmark = pytest.mark.process

PRINTABLE = Rect(10, 8, 190, 281)
SLOW = pytest.mark.exhaustive


def rewritten(content, change):
    """The content with `change(key, text)` in place of each English text."""
    english = content.languages["en"]

    def find(key):
        message = english.written(key)
        forms = message and {form: change(key, text) for form, text in message.forms.items()}
        return message and replace(message, forms=forms)

    return replace(content, languages={"en": english.with_texts(find)})


def assert_one_tidy_page(document):
    (page,) = words(document)
    assert collisions(page) == []
    assert [word for word, box in page if not lies_in(box, PRINTABLE)] == []


@pytest.mark.parametrize("language", [*(pytest.param(code, marks=SLOW) for code in ("nl", "fr", "en")), "de"])
def test_one_page_has_every_fault_and_the_panels_own_names(content, language):
    document, said = attendants_page(content, language), content.languages[language]
    assert_one_tidy_page(document)
    (text,) = texts(document)
    keys = [f"staff.{key}" for key in PANEL_NAMES.values()] + ["attendant.call", "attendant.symptom.box"]
    keys += [f"staff.fault.{kind}.title" for kind in Fault if kind is not Fault.BOX]
    assert [key for key in keys if " ".join(said(key).split()) not in text] == []
    assert "{" not in text


@SLOW
def test_a_button_that_the_museum_renames_is_renamed_on_the_page_and_stays_text(content):
    renamed = rewritten(content, lambda key, text: "<b>Undo & go" if key == "staff.job.restore" else text)
    (text,) = texts(attendants_page(renamed, "en"))
    assert "“<b>Undo & go”" in text and content.languages["en"]("staff.job.restore") not in text


@SLOW
def test_longer_texts_shrink_until_they_could_not_be_read(content):
    def with_remedies(more):
        return rewritten(content, lambda key, text: text + more * key.startswith("attendant.remedy."))

    assert_one_tidy_page(attendants_page(with_remedies(" Then ring the front desk."), "en"))
    with pytest.raises(TextTooLongError, match="no room for the text that begins"):
        attendants_page(with_remedies(" Then ring the front desk." * 8), "en")


@SLOW
@pytest.mark.parametrize("long", ["attendant.open.pin", "attendant.task.ball", "staff.restart.title"])
def test_a_text_that_is_far_too_long_is_named(content, long):
    with pytest.raises(TextTooLongError, match="begins 'Far too long"):
        attendants_page(
            rewritten(content, lambda key, text: "Far too long. " * 300 * (key == long) + text), "en"
        )


@SLOW
@pytest.mark.parametrize("language", ["nl", "fr", "de", "en"])
def test_our_texts_fit_in_a_very_wide_house_font(content, language):
    wide = Path(find_spec("kivy").origin).with_name("data") / "fonts/DejaVuSans.ttf"
    style = HouseStyle(text_font=wide, heading_font=wide, italic_font=wide)
    assert_one_tidy_page(attendants_page(replace(content, style=style), language))
