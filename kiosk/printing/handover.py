"""The handover report: the doctor's results, the inventory, the checks by hand, and the licences.

It is for technicians, so it is in English, as the doctor is.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kiosk.content import Content
from kiosk.geometry import Rect
from kiosk.media.images.logo import logo_plate
from kiosk.printing.pdf.paragraphs import (
    BODY,
    BRASS,
    CREAM,
    FAINT,
    GREEN,
    GREY,
    HEADING,
    INK,
    ITALIC,
    LABEL,
    NOTE,
    RED,
    TextBlock,
)
from kiosk.printing.pdf.sheet import FOOT, TYPE_AREA, Sheet

TEXT = replace(BODY, size=10.5, before=0)
ASIDE = replace(TEXT, font=ITALIC)
FINE = replace(TEXT, size=9)
SIGNERS = ("Installed and tested by", "Accepted for the museum by")
LICENCES_NOTE = (
    "The licences are as each package declares them. A library inside a package has its own: av, for one, "
    "carries FFmpeg under the LGPL, and x264 and x265 under the GPL. The texts are in each Python package’s "
    ".dist-info folder and in /usr/share/doc. Only the system packages that the kiosk calls on are listed."
)
_OUTCOME_COLOURS = {"passed": GREEN, "warning": BRASS, "FAILED": RED}  # the others have an empty ring
_TALLEST_ROW = 60


class ResultRow(NamedTuple):
    check: str
    outcome: str
    message: str
    remedy: str


class Software(NamedTuple):
    name: str
    version: str
    licence: str
    libraries: tuple[str, ...] = ()


@dataclass(frozen=True)
class Handover:
    name: str
    when: str
    verdict: str
    tally: str
    has_failed: bool
    results: Sequence[ResultRow]
    inventory: Mapping[str, str]  # an empty value gets a line to write on
    by_hand: Sequence[str]
    software: Mapping[str, Sequence[Software]]


def handover_report(content: Content, handover: Handover) -> bytes:
    """The bytes of an A4 PDF."""
    report = _HandoverSheet(content, handover)
    report.results()
    report.inventory()
    report.checks_by_hand()
    report.licences()
    return report.finish()


class _HandoverSheet(Sheet):
    """Rows are as tall as their text, and go on over the page."""

    def __init__(self, content: Content, handover: Handover) -> None:
        super().__init__(content, "en" if "en" in content.languages else content.default_language)
        self.theme = replace(self.theme, colours={})  # a house style could turn a failure green
        self._handover, self._rest = handover, TYPE_AREA
        self.canvas.setTitle(f"Handover report: {handover.name}")
        self.canvas.setSubject("")

    def results(self) -> None:
        handover = self._handover
        if logo := self.content.logo:
            self.picture(TYPE_AREA.aligned(30, 14, 0, 0).moved(0, -1), logo, logo_plate)
        lead = " · ".join(filter(None, ("Cavagnole", self.content.museum, handover.name, handover.when)))
        self._begin("Handover report", lead)
        box = self._take(19, gap=4)
        self.fill(box, CREAM)
        self.frame(box, BRASS)
        verdict = replace(HEADING, size=18, centred=True, colour=RED if handover.has_failed else GREEN)
        blocks = TextBlock(handover.verdict, verdict), TextBlock(handover.tally, replace(LABEL, before=1))
        self.write(box.inset(3, 1), *blocks, middle=True)
        for row in handover.results:
            colour = _OUTCOME_COLOURS.get(row.outcome)
            outcome = TextBlock(row.outcome, replace(TEXT, colour=RED if colour is RED else INK))
            remedy = [TextBlock(row.remedy, ASIDE)] if row.remedy else []
            check = TextBlock(row.check, replace(TEXT, size=11.5))
            cells = self._row(
                (22, [check]), (2, []), (22, [outcome]), (0, [TextBlock(row.message, TEXT), *remedy])
            )
            self.disc(
                Rect.around((cells[1].x + 1, cells[1].y + 2.5), 2.4), colour or GREY, filled=bool(colour)
            )
        self._end()

    def inventory(self) -> None:
        self._begin("Inventory", "What the machine says of itself. Fill in the rest by hand.")
        for label, value in self._handover.inventory.items():
            self._row((42, [TextBlock(label, ASIDE)]), (0, [TextBlock(value, TEXT)]), padding=2.4)
        self._heading("Remarks, and what remains to be done", keep=12)
        while self._rest.h >= 9:
            self._rule(self._take(9).bottom)
        self._end()

    def checks_by_hand(self) -> None:
        self._begin(
            "Checks on site", "Tick each one as you try it. Strike out what this kiosk does not have."
        )
        for text in self._handover.by_hand:
            tick, _ = self._row((6, []), (0, [TextBlock(text, replace(TEXT, size=11.5))]), padding=2.4)
            self.frame(Rect(tick.x, tick.y + 0.4, 4.2, 4.2), INK, 0.6)
        self._heading("Acceptance", keep=62)
        statement = "We have read the results and the remarks in this report, and have made the checks above."
        self.write(self._take(8), TextBlock(statement, ASIDE))
        for signer, column in zip(SIGNERS, self._take(54).grid(2, gap=12), strict=True):
            title, lines = column.cut_top(6)
            self.write(title, TextBlock(signer, replace(TEXT, size=12)))
            for label, space in zip(("Name", "Date", "Signature"), lines.grid(1, 3), strict=True):
                self.line((space.x, space.bottom - 4.5), (space.right, space.bottom - 4.5), INK, 0.4)
                self.write(space.cut_bottom(4)[0], TextBlock(label, replace(ASIDE, size=9)))
        self._end()

    def licences(self) -> None:
        self._begin("Versions and licences", "The software that is installed on this machine.")
        self._row((0, [TextBlock(LICENCES_NOTE, replace(ASIDE, size=9.5))]))
        for heading, packages in self._handover.software.items():
            self._heading(heading, keep=12)
            for package in packages:
                inside = f"Inside: {', '.join(package.libraries)}."
                terms = [TextBlock(package.licence, FINE)]
                terms += [TextBlock(inside, replace(ASIDE, size=8.5))] if package.libraries else []
                name, version = (TextBlock(text, FINE) for text in (package.name, package.version))
                self._row((48, [name]), (36, [version]), (0, terms), padding=0.45)
        self._end()

    def _begin(self, title: str, lead: str) -> None:
        self.bookmark(title)
        self._rest = self.head(title, lead, margin=32)

    def _end(self) -> None:
        handover = self._handover
        foot = f"Handover report · {handover.name} · {handover.when} · page {self.canvas.getPageNumber()}"
        self.write(FOOT, TextBlock(foot, replace(NOTE, size=9)))
        self.canvas.showPage()
        self._rest = TYPE_AREA

    def _take(self, height: float, gap: float = 0) -> Rect:
        if height > self._rest.h:
            self._end()
        taken, self._rest = self._rest.cut_top(height, gap)
        return taken

    def _heading(self, text: str, keep: float) -> None:
        """`keep` mm of what follows stay on its page."""
        if self._rest.h < 12 + keep:
            self._end()
        self.write(self._take(12).cut_bottom(7.5)[0], TextBlock(text, replace(HEADING, size=15)))

    def _row(self, *columns: tuple[float, Iterable[TextBlock]], padding: float = 1.2) -> list[Rect]:
        """Each column has a width and its text. The last takes the room that is left. Returns the cells."""
        widths = [width for width, _ in columns[:-1]]
        widths.append(TYPE_AREA.w - sum(widths) - 2 * len(widths))
        texts = [
            [block for block in blocks if block.text] or [TextBlock("\u00a0", TEXT)] for _, blocks in columns
        ]
        heights = (
            sum(self.height_of(block, w) for block in text) for w, text in zip(widths, texts, strict=True)
        )
        row = self._take(min(max(heights), _TALLEST_ROW) + 2 * padding)
        self._rule(row.bottom)
        cells, rest = [], Rect(row.x, row.y + padding, row.w, row.h - padding)
        for width, text in zip(widths, texts, strict=True):
            cell, rest = rest.cut_left(width, 2)
            self.write(cell, *text)
            cells.append(cell)
        return cells

    def _rule(self, y: float) -> None:
        self.line((TYPE_AREA.x, y), (TYPE_AREA.right, y), FAINT, 0.4)
