"""The attendant's guide on one page, for the desk. Buttons and faults are named by the panel's own texts."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.content import Content
from kiosk.faults import Fault
from kiosk.geometry import Rect
from kiosk.printing.pdf.canvas import TextTooLongError
from kiosk.printing.pdf.paragraphs import (
    BODY,
    BRASS,
    CREAM,
    FAINT,
    HEADING,
    INK,
    RED,
    WHITE,
    TextBlock,
    apparent_scale,
)
from kiosk.printing.pdf.sheet import Sheet

# What the page calls each page and button of the panel, with its text under `staff`.
PANEL_NAMES = {
    "ok": "pin.enter",
    "close": "close",
    "health": "health.title",
    "out": "health.out",
    "visitors": "visitors.title",
    "volume": "setting.volume",
    "test_sound": "visitors.test_sound",
    "hours": "hours.title",
    "stay_open": "stay_open.title",
    "dates": "dates.title",
    "box": "box.title",
    "connection": "connection.title",
    "enrol": "balls.title",
    "stick": "stick.title",
    "export": "job.export_statistics",
    "back_up": "job.back_up",
    "restore": "job.restore",
    "upkeep": "upkeep.title",
    "clock": "clock.title",
    "touch": "touch.title",
    "restart": "restart.title",
}
# Each task, with the page and the button that lead to it.
TASKS = {
    "morning": ("health",),
    "out": ("health", "out"),
    "volume": ("visitors", "volume"),
    "evening": ("hours", "stay_open"),
    "holiday": ("dates",),
    "ball": ("box", "enrol"),
    "statistics": ("stick", "export"),
    "back_up": ("stick", "back_up"),
    "clock": ("upkeep", "clock"),
    "restart": ("upkeep", "restart"),
}
# In the page's own words: what Health cannot report, and the box's faults, which have many titles there.
SYMPTOMS = ("dark", "frozen", "touch", "pin", "box", "port")

_TEXT = replace(BODY, size=11, before=2.5)
_PART = replace(HEADING, size=14)
_BUTTON = replace(BODY, size=10, centred=True)
_TABLE_SIZES = (10, 9.5, 9, 8.5, 8)  # in points: the first at which the faults fit is used
_BOTTOM = 286
_TASK_HEIGHT, _ROW_PADDING, _SYMPTOM_WIDTH, _GUTTER = 5.8, 1.1, 74, 3

Row = tuple[str, str]


def attendants_page(content: Content, language: str) -> bytes:
    """An A4 PDF, made from the content alone: it cannot hold the PIN. Raises `TextTooLongError`."""
    sheet = _AttendantSheet(content, language)
    sheet.draw()
    return sheet.finish()


class _AttendantSheet(Sheet):
    def __init__(self, content: Content, language: str) -> None:
        super().__init__(content, language)
        self.refuses_tiny_type = True
        self.names = {name: self.words(f"staff.{key}") for name, key in PANEL_NAMES.items()}
        self.canvas.setTitle(self.say("title"))
        self.canvas.setSubject(self.say("lead"))
        self.canvas.setViewerPreference("PrintScaling", "AppDefault")

    def say(self, key: str) -> str:
        return self.words(f"attendant.{key}", **self.names)

    def draw(self) -> None:
        with self.page(self.say("title"), has_foot=False):
            rest = self.head(self.say("title"), self.say("lead"))
            top = rest.y - 5
            opening, rest = rest._replace(y=top, h=_BOTTOM - top).cut_top(28, 4)
            tasks, rest = rest.cut_top(7 + len(TASKS) * _TASK_HEIGHT, 5)
            call, faults = rest.cut_bottom(12, 2.5)
            self._opening(opening)
            self._tasks(self._part(tasks, "daily"))
            self._faults(self._part(faults, "wrong"))
            self._whom_to_call(call)

    def _part(self, box: Rect, key: str) -> Rect:
        heading, rest = box.cut_top(7)
        self.write(heading, TextBlock(self.say(f"part.{key}"), _PART))
        self.line(rest.at(0, 0), rest.at(1, 0), BRASS)
        return rest

    def _opening(self, box: Rect) -> None:
        picture, words = box.cut_left(48, 7)
        self._screen(picture)
        steps = (self.say(f"open.{key}") for key in ("hold", "pin", "close"))
        self.write(
            words,
            TextBlock(self.say("part.open"), _PART),
            *(TextBlock(step, _TEXT, number) for number, step in enumerate(steps, 1)),
            middle=True,
        )

    def _screen(self, box: Rect) -> None:
        """The kiosk's screen, with the first step's number in both top corners."""
        glass = box.inset(0.6).fit(16 / 9)
        self.fill(glass, CREAM)
        self.frame(glass, INK, 3, 0.8)
        self.cutout(glass.inset(10, 2.5), "objects/bag")
        for across in (0, 1):
            spot = glass.inset(1.4).aligned(8, 8, across, 0)
            self.disc(spot, RED)
            self.disc(spot.inset(1), RED, filled=True)
            self.figure(spot, "1", 14, WHITE)

    def _tasks(self, box: Rect) -> None:
        for (task, names), row in zip(TASKS.items(), box.moved(0, 0.8).grid(1, len(TASKS)), strict=True):
            words, buttons = row.cut_left(_SYMPTOM_WIDTH, _GUTTER)
            self.write(words, TextBlock(self.say(f"task.{task}"), replace(_TEXT, size=10.5)), middle=True)
            tab, button = buttons.inset(0, 0.45).cut_left(36, 7)
            self._button(tab, names[0])
            if names[1:]:
                self.arrow((tab.right + 1.2, row.centre[1]), (button.x - 1.2, row.centre[1]), BRASS)
                self._button(button, names[1])

    def _button(self, box: Rect, name: str) -> None:
        self.fill(box, CREAM)
        self.frame(box, BRASS, 0.4)
        self.write(box.inset(1, 0), TextBlock(self.names[name], _BUTTON), middle=True)

    def _fault_rows(self) -> list[Row]:
        """A fault for which the page has no short remedy gets the panel's."""
        words = self.words
        rows = [(self.say(f"symptom.{key}"), self.say(f"remedy.{key}")) for key in SYMPTOMS]
        rows.append((words("staff.box_fault.tags.title"), self.say("remedy.tags")))
        others = (kind for kind in Fault if kind is not Fault.BOX)
        for kind in sorted(others, key=lambda kind: not kind.startswith("box")):
            is_short = words.has(f"attendant.remedy.{kind}")
            remedy = self.say(f"remedy.{kind}") if is_short else words(f"staff.fault.{kind}.text")
            rows.append((words(f"staff.fault.{kind}.title"), remedy))
        return rows

    def _faults(self, box: Rect) -> None:
        rows = self._fault_rows()
        size, heights = self._table_size(rows, box)
        spare = (box.h - sum(heights)) / len(rows)
        for row, height in zip(rows, heights, strict=True):
            line, box = box.cut_top(height + spare)
            for block, cell in zip(_blocks(row, size), line.cut_left(_SYMPTOM_WIDTH, _GUTTER), strict=True):
                self.write(cell, block, middle=True)
            if row is not rows[-1]:
                self.line(line.at(0, 1), line.at(1, 1), FAINT, 0.3)

    def _table_size(self, rows: Sequence[Row], box: Rect) -> tuple[float, list[float]]:
        """One size of type for all rows, and the height of each."""
        widths = [cell.w for cell in box.cut_left(_SYMPTOM_WIDTH, _GUTTER)]
        for size in (each / apparent_scale(self.theme.roman) for each in _TABLE_SIZES):
            heights = [max(map(self.height_of, _blocks(row, size), widths)) + _ROW_PADDING for row in rows]
            if sum(heights) <= box.h:
                return size, heights
        raise TextTooLongError(max((text for row in rows for text in row), key=len))

    def _whom_to_call(self, box: Rect) -> None:
        self.frame(box, RED, 0.8, 1.5)
        inner = box.inset(4, 2.5)
        for key, place in zip(("call", "phone"), inner.cut_left(inner.w * 0.6, 4), strict=True):
            label, blank = place.cut_left(36 if key == "call" else 22, 1)
            self.write(label, TextBlock(self.say(key), replace(_PART, size=12)), middle=True)
            self.line(blank.at(0, 1), blank.at(1, 1), INK, 0.4)


def _blocks(row: Row, size: float) -> tuple[TextBlock, TextBlock]:
    symptom, remedy = row
    return TextBlock(symptom, replace(BODY, size=size, colour=RED)), TextBlock(
        remedy, replace(BODY, size=size)
    )
