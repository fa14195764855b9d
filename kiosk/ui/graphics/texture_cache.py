"""Pictures and lines of text on the graphics card, each made at the very size it is shown."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import prod
from pathlib import Path

from PIL import Image

from kiosk.content import Content
from kiosk.errors import KioskError
from kiosk.media.conversion_cache import prepared
from kiosk.ui.graphics.bitmap_cache import (
    Band,
    BitmapCache,
    BitmapRequest,
    PixelFormat,
    Pixels,
    composing,
    fitting,
)
from kiosk.ui.graphics.texture import FORMATS, BackdropBitmap, BackdropTexture, Bitmap, LazyBitmap, uploaded
from kiosk.ui.kit import text_layout
from kiosk.ui.kit.theme import Face

PICTURE_SCREENS, INK_SCREENS = 1, 2  # each cache holds this many screenfuls of pixels
MOST_KEPT = 1000
TILE_PIXELS = 4_000_000  # of a picture that is open for zooming

Later = Callable[[Hashable, Callable[[], object]], object]

log = logging.getLogger(__name__)


class _Cache:
    """Keeps what was used last, up to a fixed amount, so that memory stays level for months."""

    def __init__(self, room: float) -> None:
        self.kept: OrderedDict[Hashable, Bitmap] = OrderedDict()
        self._room = room

    def get(self, key: Hashable, make: Callable[[], Bitmap]) -> Bitmap:
        if made := self.kept.get(key):
            self.kept.move_to_end(key)
            return made
        made = self.kept[key] = make()
        self._room -= prod(made.size)
        while len(self.kept) > 1 and (self._room < 0 or len(self.kept) > MOST_KEPT):
            self._room += prod(self.kept.popitem(last=False)[1].size)
        return made

    def give_way(self, size: tuple[int, int]) -> Bitmap | None:
        """Takes out the oldest, if there is no room for another of this size."""
        if self._room >= prod(size) or not self.kept:
            return None
        oldest = self.kept.popitem(last=False)[1]
        self._room += prod(oldest.size)
        return oldest


class TextureCache:
    """Pictures are kept apart from text and shapes, which one large plate would otherwise push out."""

    def __init__(self, screen: tuple[int, int]) -> None:
        self._screenful = max(prod(screen), 1920 * 1080)
        self._shelf = BitmapCache()
        self.clear()

    def __len__(self) -> int:
        """How many textures it holds."""
        kept = (*self._pictures.kept.values(), *self._backdrops.kept.values(), *self._inks.kept.values())
        return sum(vars(each).get("texture") is not None for each in (*kept, self._frame))

    def clear(self) -> None:
        self._pictures = _Cache(PICTURE_SCREENS * self._screenful)
        self._backdrops, self._frame = _Cache(0), BackdropTexture()
        self.drop_tiles()
        self._inks = _Cache(INK_SCREENS * self._screenful)

    def picture(self, path: Path, size: tuple[int, int]) -> Bitmap:
        """Fitted inside `size`. Resampled here rather than by the card, so hatching does not shimmer."""
        return self._shelved((path, size), size, lambda: fitting(path, size))

    def named(self, content: Content, name: str, size: tuple[int, int], *, fills: bool = False) -> Bitmap:
        """A picture from the content, without a look at its file if it is here. `clear` for new content.

        One that `fills` the screen is a backdrop, of which a page has one at most.
        """
        return self._shelved(
            (name, size), size, lambda: fitting(_file(content, name), size, prepared), fills=fills
        )

    def composed(
        self,
        make: Callable[..., Image.Image],
        content: Content,
        names: Sequence[str],
        size: tuple[int, int],
        *recipe: Hashable,
    ) -> Bitmap:
        """A backdrop that `make(files, size, *recipe)` puts together from these pictures of the content."""

        def order() -> BitmapRequest:
            return composing(make, {name: _file(content, name) for name in names}, size, *recipe)

        return self._shelved((make, size, recipe), size, order, fills=True)

    def foreseen(self, later: Later, kin: Callable[[str], Sequence[str]], *, inks: bool) -> "TextureCache":
        """For a page that is never shown. It has `later` stock the shelf with each picture and its `kin`."""
        return (_Foreseen if inks else _Inkless)(self, later, kin)

    def tile(self, key: Hashable, read: Callable[[], Image.Image]) -> Bitmap:
        """A new tile takes over the texture of the oldest: a driver is slow to free those it has drawn."""

        def upload() -> Bitmap:
            pixels = Pixels.of(read())
            if (old := self._tiles.give_way(pixels.size)) and old.size == pixels.size and old.is_solid:
                old.texture.blit_buffer(pixels.data, colorfmt=FORMATS[pixels.mode])
                return replace(old, is_solid=pixels.mode == "RGBX")
            return uploaded(pixels)

        return self._tiles.get(key, upload)

    def has_tile(self, key: Hashable) -> bool:
        return key in self._tiles.kept

    def drop_tiles(self) -> None:
        self._tiles = _Cache(TILE_PIXELS)

    def text(self, line: str, face: Face, pixels: float) -> Bitmap:
        def inked() -> Bitmap:
            image, offset = text_layout.ink(line, face, pixels)
            return uploaded(Pixels.of(image), offset)

        return self._inks.get((line, face, pixels), inked)

    def made(self, make: Callable[..., Image.Image], *arguments: Hashable) -> Bitmap:
        return self._inks.get((make, arguments), lambda: uploaded(Pixels.of(make(*arguments))))

    def _shelved(
        self, key: Hashable, size: tuple[int, int], order: Callable[[], BitmapRequest], *, fills: bool = False
    ) -> Bitmap:
        def promised() -> Bitmap:
            try:
                if not (shape := self._shelf.stock(ordered := order())):
                    return uploaded(self._shelf.take(ordered))
            except (OSError, KioskError) as error:
                return uploaded(_blank_paper(key, size, error))
            bands = partial(_bands, self._shelf, ordered, shape)
            return BackdropBitmap(shape, bands, self._frame) if fills else LazyBitmap(shape, bands)

        return (self._backdrops if fills else self._pictures).get(key, promised)


class _Foreseen(TextureCache):
    """Type and shapes are made for real, and stay at hand."""

    def __init__(self, real: TextureCache, later: Later, kin: Callable[[str], Sequence[str]]) -> None:
        vars(self).update(vars(real))
        self._later, self._kin = later, kin

    def named(self, content: Content, name: str, size: tuple[int, int], *, fills: bool = False) -> Bitmap:
        for each in self._kin(name):
            super().named(content, each, size)
        return Bitmap(None, size)

    def _shelved(
        self, key: Hashable, size: tuple[int, int], order: Callable[[], BitmapRequest], *, fills: bool = False
    ) -> Bitmap:
        self._later(key, lambda: self._shelf.stock(order()))
        return Bitmap(None, size)


class _Inkless(_Foreseen):
    def text(self, line: str, face: Face, pixels: float) -> Bitmap:
        return Bitmap(None, (1, 1))

    def made(self, make: Callable[..., Image.Image], *arguments: Hashable) -> Bitmap:
        return Bitmap(None, (1, 1))


def _file(content: Content, name: str) -> Path:
    """As it is. Whether it must be `prepared` takes opening it, so that waits until it is needed."""
    return content.pictures.get(name) or content.picture(name)


def _bands(shelf: BitmapCache, order: BitmapRequest, shape: PixelFormat) -> Iterator[Band]:
    try:
        yield from shelf.bands(order, shape)
    except (OSError, KioskError) as error:
        yield 0, _blank_paper(order.name, shape.size, error)


def _blank_paper(key: Hashable, size: tuple[int, int], error: Exception) -> Pixels:
    log.warning("Showing blank paper for %s: %s", key, error)
    return Pixels.of(Image.new("RGB", size, "#e9dcbc"))
