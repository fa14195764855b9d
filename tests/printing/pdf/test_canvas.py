import numpy as np
import pytest
import segno
from PIL import Image

from kiosk.geometry import Rect
from kiosk.printing.pdf.canvas import Paper
from kiosk.printing.pdf.paragraphs import TextBlock
from kiosk.printing.pdf.theme import PrintTheme
from tests.printing.reading import lies_in, pixels, texts, words

pytestmark = pytest.mark.process

BOX = Rect(20, 30, 40, 12)


def written(text):
    paper = Paper("en", PrintTheme())
    paper.write(BOX, TextBlock(text))
    return paper.finish()


@pytest.mark.parametrize(
    "text",
    [
        "<b>bold</b> <unclosed",
        '<img src="none.png"/>',
        "R&D &amp; &lt;b&gt; &#65; &",
        "(a\\b) 100% {c}",
        "Œuvre: één „Maß“ −5",
    ],
)
def test_staff_text_stays_text(text):
    assert texts(written(text)) == [text]


@pytest.mark.parametrize("text", ["word " * 300, "Donaudampfschifffahrtsgesellschaft" * 6, "a\n" * 30])
def test_long_text_stays_whole_and_inside_its_box(text):
    (page,) = words(written(text))
    assert "".join(word for word, _ in page) == "".join(text.split())
    assert all(lies_in(box, BOX) for _, box in page)


def test_soft_hyphens_are_left_out():
    assert texts(written("Bild\N{SOFT HYPHEN}tafel")) == ["Bildtafel"]


def test_a_long_word_shrinks_before_it_breaks():
    assert texts(written("Donaudampfschifffahrtskapitän")) == ["Donaudampfschifffahrtskapitän"]


@pytest.mark.parametrize("size", [(3000, 400), (90, 700)])
def test_a_scan_keeps_its_proportions(tmp_path, size):
    Image.new("L", size).save(tmp_path / "scan.png")
    paper = Paper("en", PrintTheme())
    paper.picture(Rect(20, 20, 60, 70), tmp_path / "scan.png")
    rows, columns = np.nonzero(pixels(paper.finish(), 1, 4) < 0.5)
    scale = min(60 / size[0], 70 / size[1])
    assert (np.ptp(columns) / 4, np.ptp(rows) / 4) == pytest.approx(
        (size[0] * scale, size[1] * scale), abs=0.5
    )


def test_a_qr_code_is_drawn_the_right_way_round():
    address, paper = "https://example.org/cavagnole", Paper("en", PrintTheme())
    modules = np.array(segno.make_qr(address, error="M").matrix)
    paper.qr_code(Rect(10, 10, len(modules), len(modules)), address)
    middles = slice(42, 40 + 4 * len(modules), 4)
    assert ((pixels(paper.finish(), 1, 4)[middles, middles] < 0.5) == modules).all()
