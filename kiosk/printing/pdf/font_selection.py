"""Chooses the fonts of a passage, and whether it must be shaped."""

from pathlib import Path
from string import printable
from typing import TYPE_CHECKING

from kiosk.content import Pack, fonts
from kiosk.printing.pdf.paragraphs import ITALIC, ROMAN, Passage
from kiosk.printing.pdf.theme import Livery
from kiosk.text.bidi import LEFTWARD
from kiosk.text.line_breaks import SOFT_HYPHEN

if TYPE_CHECKING:
    from kiosk.printing.pdf.shaping import Hand, ShapedParagraph


class Compositor:
    def __init__(self, pack: Pack, language: str, livery: Livery) -> None:
        self._pack, self._words, style = pack, pack.languages[language], pack.style
        self._files: dict[str, tuple[Path | None, int]] = {
            livery.heading: (style.heading_font, 700),
            livery.roman: (style.text_font, 400),
            livery.italic: (style.italic_font, 400),
            ROMAN: (fonts.GARAMOND, 400),
            ITALIC: (fonts.GARAMOND_ITALIC, 400),
        }
        self._hands: dict[str, Hand] = {}

    def shaped(self, passage: Passage, size: float, *, is_too_wide: bool) -> "ShapedParagraph | None":
        """None for a passage that ReportLab can set by itself."""
        text, name = passage.text, passage.style.font
        path, weight = self._files[name]
        assert path is not None  # or the livery would name one of ours
        is_leftward = self._words.leftward
        is_plain = not (is_leftward or LEFTWARD.search(text) or fonts.missing(text, path))
        if is_plain and not (is_too_wide and SOFT_HYPHEN in text):
            return None

        from kiosk.printing.pdf.shaping import Fount, Hand, ShapedParagraph

        if name not in self._hands:
            words = self._words
            lacking = fonts.missing("".join(words.characters), path)
            spares = fonts.ranked(self._pack.fonts, lacking, weight, italic=False)
            founts = Fount(path, weight, name), *(Fount(each, weight) for each in spares)
            characters = self._pack.characters | set(printable)
            ours = Fount(fonts.GARAMOND, 400, ROMAN)
            self._hands[name] = Hand((*founts, ours), words.code, words.leftward, characters)
        return ShapedParagraph(passage, size, self._hands[name])
