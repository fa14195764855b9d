"""Pictures and lines of text on the graphics card, each made at the very size it is shown."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from math import prod
from pathlib import Path
from typing import Any

from kivy.graphics.texture import Texture
from PIL import Image

from kiosk.errors import KioskError
from kiosk.pack import Pack
from kiosk.ui.kit import lettering
from kiosk.ui.kit.shelf import Order, Pixels, Shelf, composing, fitting
from kiosk.ui.kit.theme import Face

FORMATS = {"LA": "luminance_alpha", "RGBX": "rgba", "RGBA": "rgba"}
PICTURE_SCREENS, INK_SCREENS = 2, 2.5  # each cache holds this many screenfuls of pixels
MOST_KEPT = 1000
TILE_PIXELS = 4_000_000  # of a picture that is open for zooming

Later = Callable[[Hashable, Callable[[], object]], object]

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Print:
    """A texture. For text, `offset` leads from the start of the baseline to its top left."""

    texture: Any
    size: tuple[int, int]
    offset: tuple[int, int] = (0, 0)
    is_solid: bool = False

    def soften(self) -> None:
        """Call this before stretching or turning it. Pixel for pixel it looks the same, but costs more."""
        self.texture.mag_filter = self.texture.min_filter = "linear"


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
        return len(self._pictures.kept) + len(self._inks.kept)

    def clear(self) -> None:
        self._pictures = _Cache(PICTURE_SCREENS * self._screenful)
        self.drop_tiles()
        self._files: dict[str, Path] = {}
        self._inks = _Cache(INK_SCREENS * self._screenful)

    def picture(self, path: Path, size: tuple[int, int]) -> Print:
        """Fitted inside `size`. Resampled here rather than by the card, so hatching does not shimmer."""
        return self._shelved((path, size), size, lambda: fitting(path, size))

    def named(self, pack: Pack, name: str, size: tuple[int, int]) -> Print:
        """A picture from the content, without a look at its file if it is here. `clear` for a new pack."""
        return self._shelved((name, size), size, lambda: fitting(self._file(pack, name), size))

    def composed(
        self,
        make: Callable[..., Image.Image],
        pack: Pack,
        names: Sequence[str],
        size: tuple[int, int],
        *recipe: Hashable,
    ) -> Print:
        """What `make(files, size, *recipe)` puts together from these pictures of the content."""

        def order() -> Order:
            return composing(make, {name: self._file(pack, name) for name in names}, size, *recipe)

        return self._shelved((make, size, recipe), size, order)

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
            return _upload(pixels)

        return self._tiles.get(key, upload)

    def has_tile(self, key: Hashable) -> bool:
        return key in self._tiles.kept

    def drop_tiles(self) -> None:
        self._tiles = _Cache(TILE_PIXELS)

    def text(self, line: str, face: Face, pixels: float) -> Print:
        def inked() -> Print:
            image, offset = lettering.ink(line, face, pixels)
            return _upload(Pixels.of(image), offset)

        return self._inks.get((line, face, pixels), inked)

    def made(self, make: Callable[..., Image.Image], *arguments: Hashable) -> Print:
        return self._inks.get((make, arguments), lambda: _upload(Pixels.of(make(*arguments))))

    def _file(self, pack: Pack, name: str) -> Path:
        """Asking the pack opens the picture, and decodes it if it is a scan."""
        if name not in self._files or not self._files[name].exists():
            self._files[name] = pack.picture(name)
        return self._files[name]

    def _shelved(self, key: Hashable, size: tuple[int, int], order: Callable[[], Order]) -> Print:
        def upload() -> Print:
            try:
                return _upload(self._shelf.take(order()))
            except (OSError, KioskError) as error:
                log.warning("Showing blank paper for %s: %s", key, error)
                return _upload(Pixels.of(Image.new("RGB", size, "#e9dcbc")))

        return self._pictures.get(key, upload)


class _Foreseen(Textures):
    """Type and shapes are made for real, and stay at hand."""

    def __init__(self, real: Textures, later: Later, kin: Callable[[str], Sequence[str]]) -> None:
        vars(self).update(vars(real))
        self._later, self._kin = later, kin

    def named(self, pack: Pack, name: str, size: tuple[int, int]) -> Print:
        for each in self._kin(name):
            super().named(pack, each, size)
        return Print(None, size)

    def _shelved(self, key: Hashable, size: tuple[int, int], order: Callable[[], Order]) -> Print:
        self._later(key, lambda: self._shelf.stock(order()))
        return Print(None, size)


class _Inkless(_Foreseen):
    def text(self, line: str, face: Face, pixels: float) -> Print:
        return Print(None, (1, 1))

    def made(self, make: Callable[..., Image.Image], *arguments: Hashable) -> Print:
        return Print(None, (1, 1))


def _upload(pixels: Pixels, offset: tuple[int, int] = (0, 0)) -> Print:
    texture = Texture.create(size=pixels.size, colorfmt=FORMATS[pixels.mode])
    texture.mag_filter = texture.min_filter = "nearest"
    texture.blit_buffer(pixels.data, colorfmt=FORMATS[pixels.mode])
    texture.flip_vertical()
    return Print(texture, pixels.size, offset, pixels.mode == "RGBX")
