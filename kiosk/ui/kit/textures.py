"""Pictures and lines of text on the graphics card, each made at the very size it is shown."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kivy.graphics.texture import Texture
from PIL import Image

from kiosk.errors import KioskError
from kiosk.pack import Pack
from kiosk.ui.kit import lettering
from kiosk.ui.kit.shelf import Pixels, Shelf
from kiosk.ui.kit.theme import Face

FORMATS = {"LA": "luminance_alpha", "RGB": "rgb", "RGBA": "rgba"}
SCREENS_KEPT = 2.6  # the cache holds this many screenfuls of pixels
MOST_KEPT = 700

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Print:
    """A texture. For text, `offset` leads from the start of the baseline to its top left."""

    texture: Any
    size: tuple[int, int]
    offset: tuple[int, int] = (0, 0)

    def soften(self) -> None:
        """Call this before stretching or turning it. Pixel for pixel it looks the same, but costs more."""
        self.texture.mag_filter = self.texture.min_filter = "linear"


class Textures:
    """Keeps what was used last, up to a fixed amount, so that memory stays level for months."""

    def __init__(self, screen: tuple[int, int]) -> None:
        self._kept: OrderedDict[Hashable, Print] = OrderedDict()
        self._shelf = Shelf()
        self._room = SCREENS_KEPT * screen[0] * screen[1]
        self._used = 0

    def __len__(self) -> int:
        return len(self._kept)

    def clear(self) -> None:
        self._kept.clear()
        self._used = 0

    def picture(self, path: Path, size: tuple[int, int]) -> Print:
        """Fitted inside `size`. Resampled here rather than by the card, so hatching does not shimmer."""
        return self._keep((path, size), lambda: self._fitted(path, size))

    def named(self, pack: Pack, name: str, size: tuple[int, int]) -> Print:
        """A picture from the content, without a look at its file if it is here. `clear` for a new pack."""
        return self._keep((name, size), lambda: self._fitted(pack.picture(name), size))

    def text(self, line: str, face: Face, pixels: int) -> Print:
        def inked() -> Print:
            image, offset = lettering.ink(line, face, pixels)
            return _upload(Pixels.of(image), offset)

        return self._keep((line, face, pixels), inked)

    def made(self, make: Callable[..., Image.Image], *arguments: Hashable) -> Print:
        return self._keep((make, arguments), lambda: _upload(Pixels.of(make(*arguments))))

    def _fitted(self, path: Path, size: tuple[int, int]) -> Print:
        try:
            return _upload(self._shelf.fitted(path, size))
        except (OSError, KioskError) as error:
            log.warning("Showing blank paper for %s: %s", path, error)
            return _upload(Pixels.of(Image.new("RGB", size, "#e9dcbc")))

    def _keep(self, key: Hashable, make: Callable[[], Print]) -> Print:
        if made := self._kept.get(key):
            self._kept.move_to_end(key)
            return made
        made = self._kept[key] = make()
        self._used += made.size[0] * made.size[1]
        while len(self._kept) > 1 and (self._used > self._room or len(self._kept) > MOST_KEPT):
            _, old = self._kept.popitem(last=False)
            self._used -= old.size[0] * old.size[1]
        return made


def _upload(pixels: Pixels, offset: tuple[int, int] = (0, 0)) -> Print:
    texture = Texture.create(size=pixels.size, colorfmt=FORMATS[pixels.mode])
    texture.mag_filter = texture.min_filter = "nearest"
    texture.blit_buffer(pixels.data, colorfmt=FORMATS[pixels.mode])
    texture.flip_vertical()
    return Print(texture, pixels.size, offset)
