import numpy as np
import pytest

from kiosk.content import fonts
from kiosk.ui.kit import text_layout
from kiosk.ui.kit.theme import Face
from tests.system.scripts.museum import ARABIC


@pytest.mark.parametrize(
    ("face", "text"),
    [
        (Face(fonts.GARAMOND, 700), "AVA To office, Zoë"),
        (Face(fonts.HYPERLEGIBLE), "Twelve jetons"),
        (Face(ARABIC), "لا يعود (الرقم) عام 1644 إلى الكيس"),
    ],
)
def test_without_libfribidi_a_line_is_set_as_pillow_sets_it(monkeypatch, face, text):
    def set_by(*, pillow):
        monkeypatch.setattr(text_layout, "PILLOW_SHAPES", pillow)
        line, corner = text_layout.render_line(text, face, 80)
        ink = np.asarray(line.getchannel("A").resize((120, 16))).ravel()
        return text_layout.width.__wrapped__(text, face), corner, ink

    (width, corner, ink), (our_width, our_corner, our_ink) = set_by(pillow=True), set_by(pillow=False)
    assert our_width == pytest.approx(width, rel=0.003)
    assert our_corner == pytest.approx(corner, abs=2)
    assert np.corrcoef(ink, our_ink)[0, 1] > 0.93


def test_a_line_of_spaces_draws_nothing(monkeypatch):
    monkeypatch.setattr(text_layout, "PILLOW_SHAPES", False)
    assert text_layout.render_line("  ", Face(fonts.GARAMOND), 40)[0].getchannel("A").getbbox() is None
