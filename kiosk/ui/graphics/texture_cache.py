"""Pictures and lines of text on the graphics card, each made at the very size it is shown."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import prod
from pathlib import Path

from PIL import Image

from kiosk.content import Pack
from kiosk.errors import KioskError
from kiosk.media.conversion_cache import prepared
from kiosk.ui.graphics.bitmap_cache import Band, Order, Pixels, Shape, Shelf, composing, fitting
from kiosk.ui.graphics.texture import FORMATS, Deferred, PaintFrame, Print, Scenic, uploaded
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
        self.kept: OrderedDict[Hashable, Print] = OrderedDict()
        self._room = room

    def get(self, key: Hashable, make: Callable[[], Print]) -> Print:
        if made := self.kept.get(key):
            self.kept.move_to_end(key)
            return made
        made = self.kept[key] = make()
        self._room -= prod(made.size)
        while len(self.kept) > 1 and (self._room < 0 or len(self.kept) > MOST_KEPT):
            self._room += prod(self.kept.popitem(last=False)[1].size)
        return made

    def give_way(self, size: tuple[int, int]) -> Print | None:
        """Takes out the oldest, if there is no room for another of this size."""
        if self._room >= prod(size) or not self.kept:
            return None
        oldest = self.kept.popitem(last=False)[1]
        self._room += prod(oldest.size)
        return oldest


class Textures:
    """Pictures are kept apart from text and shapes, which one large plate would otherwise push out."""

    def __init__(self, screen: tuple[int, int]) -> None:
        self._screenful = max(prod(screen), 1920 * 1080)
        self._shelf = Shelf()
        self.clear()

    def __len__(self) -> int:
        """How many textures it holds."""
        kept = (*self._pictures.kept.values(), *self._backdrops.kept.values(), *self._inks.kept.values())
        return sum(vars(each).get("texture") is not None for each in (*kept, self._frame))

    def clear(self) -> None:
        self._pictures = _Cache(PICTURE_SCREENS * self._screenful)
        self._backdrops, self._frame = _Cache(0), PaintFrame()
        self.drop_tiles()
        self._inks = _Cache(INK_SCREENS * self._screenful)

    def picture(self, path: Path, size: tuple[int, int]) -> Print:
        """Fitted inside `size`. Resampled here rather than by the card, so hatching does not shimmer."""
        return self._shelved((path, size), size, lambda: fitting(path, size))

    def named(self, pack: Pack, name: str, size: tuple[int, int], *, fills: bool = False) -> Print:
        """A picture from the content, without a look at its file if it is here. `clear` for a new pack.

        One that `fills` the screen is a backdrop, of which a page has one at most.
        """
        return self._shelved(
            (name, size), size, lambda: fitting(_file(pack, name), size, prepared), fills=fills
        )

    def composed(
        self,
        make: Callable[..., Image.Image],
        pack: Pack,
        names: Sequence[str],
        size: tuple[int, int],
        *recipe: Hashable,
    ) -> Print:
        """A backdrop that `make(files, size, *recipe)` puts together from these pictures of the content."""

        def order() -> Order:
            return composing(make, {name: _file(pack, name) for name in names}, size, *recipe)

        return self._shelved((make, size, recipe), size, order, fills=True)

    def foreseen(self, later: Later, kin: Callable[[str], Sequence[str]], *, inks: bool) -> "Textures":
        """For a page that is never shown. It has `later` stock the shelf with each picture and its `kin`."""
        return (_Foreseen if inks else _Inkless)(self, later, kin)

    def tile(self, key: Hashable, read: Callable[[], Image.Image]) -> Print:
        """A new tile takes over the texture of the oldest: a driver is slow to free those it has drawn."""

        def upload() -> Print:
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

    def text(self, line: str, face: Face, pixels: float) -> Print:
        def inked() -> Print:
            image, offset = text_layout.ink(line, face, pixels)
            return uploaded(Pixels.of(image), offset)

        return self._inks.get((line, face, pixels), inked)

    def made(self, make: Callable[..., Image.Image], *arguments: Hashable) -> Print:
        return self._inks.get((make, arguments), lambda: uploaded(Pixels.of(make(*arguments))))

    def _shelved(
        self, key: Hashable, size: tuple[int, int], order: Callable[[], Order], *, fills: bool = False
    ) -> Print:
        def promised() -> Print:
            try:
                if not (shape := self._shelf.stock(ordered := order())):
                    return uploaded(self._shelf.take(ordered))
            except (OSError, KioskError) as error:
                return uploaded(_blank_paper(key, size, error))
            bands = partial(_bands, self._shelf, ordered, shape)
            return Scenic(shape, bands, self._frame) if fills else Deferred(shape, bands)

        return (self._backdrops if fills else self._pictures).get(key, promised)


class _Foreseen(Textures):
    """Type and shapes are made for real, and stay at hand."""

    def __init__(self, real: Textures, later: Later, kin: Callable[[str], Sequence[str]]) -> None:
        vars(self).update(vars(real))
        self._later, self._kin = later, kin

    def named(self, pack: Pack, name: str, size: tuple[int, int], *, fills: bool = False) -> Print:
        for each in self._kin(name):
            super().named(pack, each, size)
        return Print(None, size)

    def _shelved(
        self, key: Hashable, size: tuple[int, int], order: Callable[[], Order], *, fills: bool = False
    ) -> Print:
        self._later(key, lambda: self._shelf.stock(order()))
        return Print(None, size)


class _Inkless(_Foreseen):
    def text(self, line: str, face: Face, pixels: float) -> Print:
        return Print(None, (1, 1))

    def made(self, make: Callable[..., Image.Image], *arguments: Hashable) -> Print:
        return Print(None, (1, 1))


def _file(pack: Pack, name: str) -> Path:
    """As it is. Whether it must be `prepared` takes opening it, so that waits until it is needed."""
    return pack.pictures.get(name) or pack.picture(name)


def _bands(shelf: Shelf, order: Order, shape: Shape) -> Iterator[Band]:
    try:
        yield from shelf.bands(order, shape)
    except (OSError, KioskError) as error:
        yield 0, _blank_paper(order.name, shape.size, error)


def _blank_paper(key: Hashable, size: tuple[int, int], error: Exception) -> Pixels:
    log.warning("Showing blank paper for %s: %s", key, error)
    return Pixels.of(Image.new("RGB", size, "#e9dcbc"))
