"""Points and rectangles on the page, in millimetres from its top left corner."""

from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True)
class PaperRect:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @staticmethod
    def around(centre: Point, width: float, height: float) -> "PaperRect":
        return PaperRect(centre[0] - width / 2, centre[1] - height / 2, width, height)

    def inset(self, across: float, down: float | None = None) -> "PaperRect":
        down = across if down is None else down
        return PaperRect.around(self.centre, self.width - 2 * across, self.height - 2 * down)

    def split_top(self, height: float, gap: float = 0) -> tuple["PaperRect", "PaperRect"]:
        """The top `height`, and what is left below a gap."""
        rest = PaperRect(self.left, self.top + height + gap, self.width, self.height - height - gap)
        return PaperRect(self.left, self.top, self.width, height), rest

    def split_left(self, width: float, gap: float = 0) -> tuple["PaperRect", "PaperRect"]:
        """The left `width`, and what is left beyond a gap."""
        rest = PaperRect(self.left + width + gap, self.top, self.width - width - gap, self.height)
        return PaperRect(self.left, self.top, width, self.height), rest

    def cells(self, columns: int, rows: int = 1, gap: float = 0) -> list["PaperRect"]:
        """Equal parts, in reading order."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            PaperRect(self.left + column * across, self.top + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]


PAGE = PaperRect(0, 0, 210, 297)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
