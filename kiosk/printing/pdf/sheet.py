"""A PDF canvas with the content and its texts, and the parts that several pages share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import IntEnum, auto

from reportlab.lib.colors import Color

from kiosk.content import Content
from kiosk.game.variant import Variant
from kiosk.geometry import Rect
from kiosk.printing.pdf.canvas import PAGE, Paper
from kiosk.printing.pdf.font_selection import FontSelector
from kiosk.printing.pdf.paragraphs import BRASS, GREEN, INK, LEAD, NOTE, RED, TITLE, TextBlock
from kiosk.printing.pdf.theme import print_theme
from kiosk.text.line_breaks import as_shown

# Office printers cannot reach the edge of the paper.
TYPE_AREA = Rect(18, 12, 174, 268)
FOOT = Rect(18, 283, 174, 5)


class BookletPage(IntEnum):
    """The page numbers, to which the texts refer."""

    RULES = auto()
    VERSIONS = auto()
    TABLEAUS = auto()
    OLD_BOARD = auto()
    NEW_BOARD = auto()
    CARDS = auto()
    SCORES = auto()


class Sheet(Paper):
    """`versions` are the old rules and the improved ones."""

    def __init__(self, content: Content, language: str) -> None:
        super().__init__(language, print_theme(content))
        self.shaper = FontSelector(content, language, self.theme).shaped
        self.content = content
        self.words = content.languages[language]
        self.versions = tuple(content.variants[name] for name in content.experiment)
        self.canvas.setTitle(self.text("title"))
        self.canvas.setSubject(self.text("subtitle"))
        self.canvas.setAuthor(content.museum)

    def text(self, key: str, **values: object) -> str:
        return self.words(f"print.{key}", **values)

    def name_of(self, variant: Variant) -> str:
        return self.words(f"variant.{variant.name}.name")

    def colour_of(self, variant: Variant) -> Color:
        return GREEN if variant == self.versions[-1] else RED

    def players(self, variant: Variant) -> str:
        *others, last = map(str, variant.players)
        sizes = self.text("either", first=", ".join(others), last=last) if others else last
        return self.text("players", sizes=sizes)

    def staking(self, variant: Variant) -> str:
        return self.text(f"stakes.{variant.stakes}")

    @contextmanager
    def page(self, title: str, *, has_foot: bool = True) -> Iterator[None]:
        """One page, with its bookmark and its foot."""
        number = self.canvas.getPageNumber()
        self.bookmark(title)
        yield
        if has_foot:
            self.write(FOOT, TextBlock(self.text("foot", page=number), replace(NOTE, size=9)))
        self.canvas.showPage()

    def bookmark(self, title: str) -> None:
        key = str(self.canvas.getPageNumber())
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(as_shown(title), key)

    def head(self, title: str, lead: str, colour: Color = RED, margin: float = 0) -> Rect:
        """`margin` stays free on both sides of the title. Returns the rest of the type area."""
        top, rest = TYPE_AREA.cut_top(12, 0)
        self.write(
            top.inset(margin, 0).moved(0, -1.5), TextBlock(title, replace(TITLE, colour=colour)), middle=True
        )
        self.ornament(rest.y + 1.5)
        below, rest = rest.cut_top(3.5)[1].cut_top(11, 4)
        self.write(below, TextBlock(lead, LEAD), middle=True)
        return rest

    def ornament(self, top: float) -> None:
        """A short rule with three dots."""
        middle = PAGE.centre[0]
        for way in (-1, 0, 1):
            self.line((middle + 5 * way, top), (middle + 32 * way, top), BRASS)
            size = 0.6 if way else 1.4
            self.disc(Rect.around((middle + 2.8 * way, top), size, size), BRASS, filled=True)

    def art(self, box: Rect, name: str) -> Rect:
        return self.picture(box, self.content.picture(name))

    def cutout(self, box: Rect, name: str, down: float = 0.5) -> Rect:
        return self.picture(box, self.content.picture(name), is_cutout=True, down=down)

    def plate(self, box: Rect, tableau: int) -> None:
        self.frame(self.art(box, f"tableaus/{tableau}"), INK, 0.6)
