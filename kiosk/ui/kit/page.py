"""A page: one state of one screen, drawn once and replaced whole when anything changes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps

from kiosk.content import Content, Words
from kiosk.geometry import Point, Rect
from kiosk.text.line_breaks import SOFT_HYPHEN, as_shown, one_line
from kiosk.ui.graphics import shapes
from kiosk.ui.graphics.primitives import Blit, Fill, NinePatch, PixelBox, Polyline
from kiosk.ui.graphics.texture import Bitmap
from kiosk.ui.graphics.texture_cache import TextureCache
from kiosk.ui.kit import text_layout
from kiosk.ui.kit.page_tree import PageTree
from kiosk.ui.kit.theme import BLACK, WHITE, Colour, Face, Style, Theme, faded
from kiosk.ui.kit.transform import Transform
from kiosk.ui.kit.widgets import Action, FeaturedPicture, Text

CAPITAL_HEIGHT = 0.64  # of both typefaces, in ems
TALL_SCRIPT = 0.14  # ems more between lines of Arabic or Chinese
WIDEST_TEXTURE = 2048  # that every graphics chip can take
DIRECTIONAL_ICONS = ("left", "right", "arrow")  # the icons that follow the direction of reading


@dataclass(frozen=True)
class DrawContext:
    """All that a page is drawn with."""

    pixels: tuple[int, int]
    textures: TextureCache
    content: Content
    words: Words
    theme: Theme
    text_scale: float
    text_pages: Mapping[str, int]  # which text page of each overflowing text is open
    turn_text_page: Callable[[str, int], None]
    now: float = 0


class Page(PageTree):
    """Shapes, pictures and text go into the group that is open: see `PageTree`."""

    def __init__(self, draw_context: DrawContext) -> None:
        super().__init__(draw_context.pixels, draw_context.now, mirrored=draw_context.words.rtl)
        self.draw_context, self._textures = draw_context, draw_context.textures
        self.words, self.theme, self.content = draw_context.words, draw_context.theme, draw_context.content
        self.portrait = self.rect.h > self.rect.w
        self.large = draw_context.text_scale > 1
        self.script: list[str] = []  # what speech says of this page
        self.extra_script: list[str] = []  # and what it adds when asked to repeat
        self.recording: tuple[Path, str] | None = None  # heard in place of the script, and what follows it
        self.inset_recordings: list[Path] = []
        self.is_for_staff = False  # it holds the PIN pad or the staff panel, so no screenshot may show it
        self.film = ""  # the name of the one that it shows
        self.on_tap_anywhere: Action | None = None  # a tap that hits no control
        self.swipe: Callable[[int], object] | None = None  # with 1 for the next page, -1 for the previous
        self.tray: Rect | None = None  # where low-reach mode repeats the controls
        self.text_pages: dict[str, int] = {}  # how many text pages each overflowing text has
        self.overflows: list[Rect] = []  # what was too tall even for a text page of its own

    @contextmanager
    def inset(self, key: str, area: Rect, angle: int = 0, **changes: Any) -> Iterator["Page"]:
        """A page of its own that fills `area`, turned by quarters, with any `changes` to the draw context.

        Its controls, drag areas, text pages and shared elements become ours, as `key.name`. Not its speech.
        """
        prefix, outer = f"{key}.", self.draw_context
        own = {
            name.removeprefix(prefix): at for name, at in outer.text_pages.items() if name.startswith(prefix)
        }

        def turn(name: str, at: int) -> None:
            outer.turn_text_page(prefix + name, at)

        inner = Page(replace(outer, now=self.now, text_pages=own, turn_text_page=turn, **changes))
        inner.rect = Rect(0, 0, *((area.h, area.w) if angle % 180 else (area.w, area.h)))
        inner.portrait = inner.rect.h > inner.rect.w
        yield inner
        area, angle = self.mirror(area), -angle if self.mirrored else angle
        (x, y), (to_x, to_y) = inner.rect.centre, area.centre
        transform = Transform((to_x - x, to_y - y), angle=angle, clip=area)
        with self.unmirrored(), self.group(transform, inner.rect.centre) as group:
            matrix = self._attach(inner, prefix, group)
        self.text_pages |= {prefix + name: count for name, count in inner.text_pages.items()}
        self.overflows += map(matrix.bounds, inner.overflows)
        self.inset_recordings += inner.recordings

    @property
    def recordings(self) -> list[Path]:
        """All that this page and its insets offer."""
        return [self.recording[0], *self.inset_recordings] if self.recording else self.inset_recordings

    def type_size(self, points: float) -> float:
        """In pixels, but not whole ones: rounded up, a long line would outgrow its width."""
        return max(round(points * self.unit, 1), 1)

    def _box(self, rect: Rect) -> PixelBox:
        return self.pixel_box(self.mirror(rect))

    # Shapes

    def box(self, rect: Rect, colour: Colour, radius: float = 0, stroke: float = 0) -> None:
        """Filled, or with `stroke` only outlined, on the inside."""
        if radius or stroke:
            corner = self.pixels(max(radius, stroke))
            line = max(round(stroke * self.unit * 2) / 2, 1) if stroke else 0
            shape = self._textures.generated(shapes.rounded, corner, line)
            self.primitives.append(NinePatch(self._box(rect), colour, bool(stroke), shape))
        else:
            self.primitives.append(Fill(self._box(rect), colour))

    def frame(self, rect: Rect, colour: Colour, stroke: float = 1.5) -> None:
        """An outline with square corners."""
        (x, y, w, h), line = self._box(rect), self.pixels(stroke)
        sides = (x, y, w, line), (x, y + h - line, w, line), (x, y, line, h), (x + w - line, y, line, h)
        self.primitives += [Fill(side, colour) for side in sides]

    def shadow(self, rect: Rect, spread: float = 12, colour: Colour | None = None) -> None:
        """Under something opaque. With a colour, a halo around it."""
        halo = rect.inset(-spread * 1.3) if colour else rect.inset(-spread).moved(spread / 4, spread / 2)
        shape = self._textures.generated(shapes.shadow, self.pixels(spread))
        self.primitives.append(NinePatch(self._box(halo), colour or faded(BLACK, 0.55), True, shape))

    def disc(self, rect: Rect, colour: Colour, stroke: float = 0) -> None:
        line = round(stroke * self.unit, 1)
        self.blit(self._textures.generated(shapes.disc, self.pixels(rect.w), line), rect, colour)

    def icon(self, name: str, rect: Rect, colour: Colour) -> None:
        shape = _mirrored_icon if self.mirrored and name in DIRECTIONAL_ICONS else shapes.icon
        self.blit(self._textures.generated(shape, name, self.pixels(min(rect.w, rect.h))), rect, colour)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        on_screen = [self.to_pixels(self.mirror_point(point)) for point in points]
        self.primitives.append(Polyline.through(on_screen, colour, max(width * self.unit / 2, 0.6)))

    # Pictures

    def picture_bitmap(self, name: str, w: float, h: float) -> Bitmap:
        return self._textures.named(self.content, name, (self.pixels(w), self.pixels(h)))

    def picture(self, name: str, rect: Rect, tint: Colour = WHITE) -> Rect:
        """A picture from the content, fitted inside `rect`. Returns what it covers."""
        return self.blit(self.picture_bitmap(name, rect.w, rect.h), rect, tint)

    def feature(self, name: str, rect: Rect, tint: Colour = WHITE) -> Rect:
        """As `picture`, for one on which nothing may lie."""
        covered, blit = self.picture(name, rect, tint), self.primitives[-1]
        assert isinstance(blit, Blit)
        self.featured.append(FeaturedPicture(name, self.mirror(covered), blit, self._open))
        return covered

    def blit(self, bitmap: Bitmap, rect: Rect, tint: Colour = WHITE) -> Rect:
        """Centred on `rect`, pixel for pixel."""
        covered = rect.aligned(bitmap.size[0] / self.unit, bitmap.size[1] / self.unit)
        self.primitives.append(Blit((*self._box(covered)[:2], *bitmap.size), tint, bitmap))
        return covered

    def backdrop(self, name: str) -> None:
        """Fills the screen. A picture of cloth or wood bears stretching, and a quarter turn."""
        if not self.theme.textured:
            self.box(self.rect, BLACK)
            return
        across, down = sorted((min(side, WIDEST_TEXTURE) for side in self.draw_context.pixels), reverse=True)
        bitmap = self._textures.named(self.content, name, (across, down), fills=True)
        self.primitives.append(Blit(self.pixel_box(self.rect), WHITE, bitmap, self.portrait))

    # Text

    def points(self, style: Style) -> float:
        """The size of a style for this visitor."""
        return style.size * self.draw_context.text_scale * self.theme.type_scale

    def line_height(self, style: Style) -> float:
        leading = style.leading + TALL_SCRIPT if self.words.is_tall else style.leading
        return style.size * self.draw_context.text_scale * leading

    def face(self, style: Style) -> Face:
        face, fallbacks = self.theme.face(style), self.content.fonts
        if not fallbacks:
            return face
        return text_layout.font_stack(face, fallbacks, self.words, bold=style.bold, italic=style.italic)

    def text_width(self, text: str, style: Style) -> float:
        """On one line."""
        return text_layout.width(text, self.face(style)) * self.points(style)

    def wrap(self, text: str, style: Style, width: float, *, even: bool = False) -> tuple[str, ...]:
        breaker = text_layout.balanced if even else text_layout.wrap
        return breaker(text, self.face(style), self._ems(width, style))

    def _ems(self, width: float, style: Style) -> float:
        return round(width / self.points(style), 2) + 0.01

    def fixed(self, size: float, *, bold: bool = True, italic: bool = False) -> Style:
        """For what is printed on an object, such as a ball's number: it grows with the object alone."""
        return Style(size / self.draw_context.text_scale, bold and not italic, italic)

    def shrunk(self, text: str, style: Style, width: float, least: float = 0.7) -> Style:
        """`style`, or a smaller one if that makes `text` fit. Sizes go in steps, to open few fonts."""
        share = max(width / max(self.text_width(text, style), 1) // 0.05 * 0.05, least)
        return style if share >= 1 else replace(style, size=style.size * share)

    def text_bitmap(self, text: str, style: Style) -> Bitmap:
        return self._textures.text(text, self.face(style), self.type_size(self.points(style)))

    def label(self, text: str, room: Rect, style: Style, colour: Colour, align: float = 0.5) -> None:
        """One line, with its capitals centred on the height of `room`. `align` 0 is the start, 1 the end."""
        if not as_shown(text).strip() or style.size <= 0:
            return
        text = text_layout.cut_short(text, self.face(style), self._ems(max(self.rect.w, room.w), style))
        room, align = self.mirror(room), 1 - align if self.mirrored else align
        bitmap, points = self.text_bitmap(text, style), self.points(style)
        start = room.x + (room.w - self.text_width(text, style)) * align
        baseline = self._baseline(room, style)
        x, y = (round(value) for value in self.to_pixels((start, baseline)))
        pos = (x + bitmap.offset[0], y - bitmap.offset[1] - bitmap.size[1])
        w, h = bitmap.size
        rect = Rect(*self.from_pixels((pos[0], pos[1] + h)), w / self.unit, h / self.unit)
        face, box = text_layout.face_for_text(self.face(style), text), (*pos, w, h)
        self.primitives.append(Blit(box, colour, bitmap))
        self._open.texts.append(Text(text, rect, room, face, points, colour, box))

    def label_inside(self, text: str, ground: Rect, style: Style, colour: Colour, align: float = 0.5) -> None:
        """One line on a small ground, shrunk until it stays inside, accents and descenders too."""
        text = one_line(text)
        if not as_shown(text).strip():
            return
        style = self.shrunk(text, style, ground.w, 0.3)
        if (height := self.text_bitmap(text, style).size[1] / self.unit) > ground.h:
            style = replace(style, size=style.size * (ground.h / height // 0.05 * 0.05))
        bitmap = self.text_bitmap(text, style)
        top = self._baseline(ground, style) + bitmap.offset[1] / self.unit
        nudge = max(ground.y - top, 0) + min(ground.bottom - top - bitmap.size[1] / self.unit, 0)
        self.label(text, ground.moved(0, nudge), style, colour, align)

    def _baseline(self, room: Rect, style: Style) -> float:
        return room.centre[1] + self.points(style) * (CAPITAL_HEIGHT / 2 - 0.03)

    def lines(
        self, lines: Sequence[str], room: Rect, style: Style, colour: Colour, align: float = 0.5
    ) -> None:
        """A few lines, centred on the height of `room`."""
        block = room.aligned(room.w, self.line_height(style) * len(lines))
        for line, row in zip(lines, block.grid(1, len(lines)), strict=True):
            self.label(line, row, style, colour, align)

    def fitted(self, text: str, room: Rect, style: Style, colour: Colour, align: float = 0.5) -> None:
        """Lines as large as `style` if they fit `room`; else smaller, and at last without line breaks."""
        for wording, share in product(dict.fromkeys((text, one_line(text))), (1, 0.9, 0.8, 0.7, 0.6)):
            smaller = replace(style, size=style.size * share)
            lines = self.wrap(wording, smaller, room.w, even=True)
            whole_words = text_layout.breaks_well(wording, self.face(smaller), self._ems(room.w, smaller))
            if whole_words and len(lines) * self.line_height(smaller) <= room.h + 1:
                break
        if len(lines) * self.line_height(smaller) > room.h + 1:
            self.overflows.append(room)
        self.lines(lines, room, smaller, colour, align)

    def say(self, *sentences: str) -> None:
        self.script.extend(sentence.replace(SOFT_HYPHEN, "") for sentence in sentences if sentence)

    def veil(self) -> None:
        """Dim all that was drawn so far, and put it out of use."""
        self.box(self.rect, faded(self.theme.veil, 0.8 if self.theme.textured else 1))
        self._freeze()
        self.script, self.extra_script = [], []
        self.recording, self.film, self.tray = None, "", None
        self.on_tap_anywhere, self.swipe, self.text_pages = None, None, {}


def _mirrored_icon(name: str, side: int) -> Image.Image:
    return ImageOps.mirror(shapes.icon(name, side))
