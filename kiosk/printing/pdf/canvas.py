"""Drawing on A4: text that always fits its box, pictures, frames and cut marks."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import segno
from PIL import Image
from reportlab import rl_config
from reportlab.lib.colors import Color
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from kiosk.errors import KioskError
from kiosk.geometry import Point, Rect, arrowhead
from kiosk.media.images.reduce import fitted
from kiosk.printing.pdf.paragraphs import (
    GREY,
    INK,
    ROMAN,
    WHITE,
    Column,
    Shaper,
    TextBlock,
    fit,
    register_fonts,
)
from kiosk.printing.pdf.theme import PrintTheme

rl_config.useA85 = 0  # pictures go in as they are: spelling them in ASCII is slow, and a quarter larger

PAGE = Rect(0, 0, 210, 297)

_PIXELS_PER_MM = 16  # about 400 to the inch, which keeps an engraving's lines apart
_FIGURE_HEIGHT = 0.63  # of Garamond's numerals, as a share of the type size
_OTHER_FIGURES = 0.85  # most fonts have larger numerals, which would touch their frames

PictureReader = Callable[[Path, tuple[int, int]], Image.Image]


class TextTooLongError(KioskError):
    """A text that would have to be set too small to read."""

    def __init__(self, text: str) -> None:
        self.opening = " ".join(text.split())[:60]
        super().__init__(
            f"The sheet has no room for the text that begins '{self.opening}'. "
            "Shorten it or the texts beside it."
        )


class Paper:
    """Positions are in millimetres; type sizes and line weights are in points."""

    def __init__(self, language: str, theme: PrintTheme) -> None:
        register_fonts()
        self.theme = theme
        self.shaper: Shaper | None = None
        self.refuses_tiny_type = False
        self._images: dict[tuple[Path, tuple[int, int], bool], ImageReader] = {}
        self._file = BytesIO()
        size = (PAGE.w * mm, PAGE.h * mm)
        # Without a first font of ours, every page would also ask for Helvetica, which is not embedded.
        self.canvas = Canvas(self._file, size, initialFontName=self.theme.roman, lang=language)  # type: ignore[arg-type]
        self.canvas.setViewerPreference("PrintScaling", "None")

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def write(self, box: Rect, *blocks: TextBlock, middle: bool = False) -> list[Rect]:
        """Wrap and if need be shrink the blocks, from the top or in the `middle`. Returns their places."""
        column = self._fitted(box, blocks)
        if column.is_tiny and self.refuses_tiny_type:
            raise TextTooLongError(max((block.text for block in blocks), key=len))
        top = box.y + ((box.h - column.height / mm) / 2 if middle else 0)
        places = []
        for paragraph, height, depth in column.paragraphs:
            paragraph.drawOn(self.canvas, *_at((box.x, top + depth / mm)))
            places.append(Rect(box.x, top + (depth - height) / mm, box.w, height / mm))
        return places

    def is_legible(self, box: Rect, *blocks: TextBlock) -> bool:
        return not self._fitted(box, blocks).is_tiny

    def height_of(self, block: TextBlock, width: float) -> float:
        """At its own size, unless it is longer than several pages."""
        return self._fitted(Rect(0, 0, width, 4 * PAGE.h), [block]).height / mm

    def _fitted(self, box: Rect, blocks: Sequence[TextBlock]) -> Column:
        return fit([self.theme.applied_to(block) for block in blocks], box.w * mm, box.h * mm, self.shaper)

    @contextmanager
    def turned(self, centre: Point, degrees: float) -> Iterator[None]:
        x, y = _at(centre)
        self.canvas.saveState()
        self.canvas.translate(x, y)
        self.canvas.rotate(degrees)
        self.canvas.translate(-x, -y)
        yield
        self.canvas.restoreState()

    def figure(self, box: Rect, text: str, size: float, colour: Color = INK) -> None:
        """A number, in the very middle of the box."""
        size = min(size, box.w * mm / stringWidth(text, self.theme.figures, 1))
        if self.theme.figures != ROMAN:
            size *= _OTHER_FIGURES
        x, y = _at(box.centre)
        self.canvas.setFont(self.theme.figures, size)
        self.canvas.setFillColor(self.theme.colour(colour))
        self.canvas.drawCentredString(x, y - size * _FIGURE_HEIGHT / 2, text)

    def picture(
        self,
        box: Rect,
        path: Path,
        read: PictureReader = fitted,
        *,
        is_cutout: bool = False,
        down: float = 0.5,
    ) -> Rect:
        """The whole picture, as large as fits. Only a cutout stays transparent. Returns where it lies."""
        size = round(box.w * _PIXELS_PER_MM), round(box.h * _PIXELS_PER_MM)
        if (key := (path, size, is_cutout)) not in self._images:
            image = read(path, size).convert("RGBA")
            self._images[key] = ImageReader(image if is_cutout else _jpeg_on_white(image))
        width, height = self._images[key].getSize()
        place = box.aligned(width / _PIXELS_PER_MM, height / _PIXELS_PER_MM, down=down)
        self.canvas.drawImage(self._images[key], *_rectangle(place), mask="auto")
        return place

    def frame(self, box: Rect, colour: Color, weight: float = 0.5, radius: float = 0) -> None:
        self._set_stroke(colour, weight)
        self.canvas.roundRect(*_rectangle(box), radius * mm)

    def fill(self, box: Rect, colour: Color) -> None:
        self.canvas.setFillColor(self.theme.colour(colour))
        self.canvas.rect(*_rectangle(box), stroke=0, fill=1)

    def disc(self, box: Rect, colour: Color, *, filled: bool = False) -> None:
        self._set_stroke(colour, 0.9)
        self.canvas.setFillColor(self.theme.colour(colour) if filled else WHITE)
        self.canvas.circle(*_at(box.centre), min(box.w, box.h) / 2 * mm, fill=1)

    def line(self, start: Point, end: Point, colour: Color = INK, weight: float = 0.5) -> None:
        self._set_stroke(colour, weight)
        self.canvas.line(*_at(start), *_at(end))

    def dashed_line(self, start: Point, end: Point) -> None:
        self.canvas.setDash(3, 3)
        self.line(start, end, INK, 0.7)
        self.canvas.setDash([])

    def lozenge(self, box: Rect, colour: Color) -> None:
        outline = self.canvas.beginPath()
        outline.moveTo(*_at(box.at(0.5, 0)))
        for corner in ((1, 0.5), (0.5, 1), (0, 0.5)):
            outline.lineTo(*_at(box.at(*corner)))
        self.canvas.setFillColor(self.theme.colour(colour))
        self.canvas.drawPath(outline, stroke=0, fill=1)

    def arrow(self, start: Point, end: Point, colour: Color) -> None:
        self.line(start, end, colour, 1)
        left, _, right = arrowhead(start, end, 2.4, 0.45)
        for barb in (left, right):
            self.line(end, barb, colour, 1)

    def cut_lines(self, pieces: Sequence[Rect]) -> None:
        """For pieces that fill a rectangle: a faint outline for scissors, and marks outside for a cutter."""
        across = sorted({round(x, 3) for piece in pieces for x in (piece.x, piece.right)})
        down = sorted({round(y, 3) for piece in pieces for y in (piece.y, piece.bottom)})
        for piece in pieces:
            self.frame(piece, GREY, 0.25)
        # A mark only where a cut reaches that edge.
        for piece in pieces:
            for x in (round(piece.x, 3), round(piece.right, 3)):
                for y in (round(piece.y, 3), round(piece.bottom, 3)):
                    if y in (down[0], down[-1]):
                        way = -1 if y == down[0] else 1
                        self.line((x, y + way), (x, y + 4 * way), INK, 0.4)
                    if x in (across[0], across[-1]):
                        way = -1 if x == across[0] else 1
                        self.line((x + way, y), (x + 4 * way, y), INK, 0.4)

    def qr_code(self, box: Rect, address: str) -> None:
        """It needs white paper around it."""
        rows = segno.make_qr(address, error="M").matrix
        modules = self.canvas.beginPath()
        darks = (dark for row in rows for dark in row)
        for cell, dark in zip(box.grid(len(rows), len(rows)), darks, strict=True):
            if dark:
                modules.rect(*_rectangle(cell))
        self.canvas.setFillColor(INK)
        self.canvas.drawPath(modules, stroke=0, fill=1)

    def _set_stroke(self, colour: Color, weight: float) -> None:
        self.canvas.setStrokeColor(self.theme.colour(colour))
        self.canvas.setLineWidth(weight)
        self.canvas.setLineCap(1)


def _jpeg_on_white(image: Image.Image) -> BytesIO:
    on_white, jpeg = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image), BytesIO()
    on_white.convert("RGB").save(jpeg, "JPEG", quality=90)
    jpeg.seek(0)
    return jpeg


def _at(point: Point) -> Point:
    return point[0] * mm, (PAGE.h - point[1]) * mm


def _rectangle(box: Rect) -> tuple[float, float, float, float]:
    return *_at((box.x, box.bottom)), box.w * mm, box.h * mm
