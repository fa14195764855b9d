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
from kiosk.pack.pictures import fitted
from kiosk.ui.kit import lettering
from kiosk.ui.kit.theme import Face

FORMATS = {"LA": "luminance_alpha", "RGB": "rgb", "RGBA": "rgba"}
SCREENS_KEPT = 2.6  # the cache holds this many screenfuls of pixels
MOST_KEPT = 700

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Print:
    """A texture. For text, `offset` leads from the start of the baseline to its top left."""

    texture: Any
    size: tuple[int, int]
    offset: tuple[int, int] = (0, 0)


class Textures:
    """Keeps what was used last, up to a fixed amount, so that memory stays level for months."""

    def __init__(self, screen: tuple[int, int]) -> None:
        self._kept: OrderedDict[Hashable, Print] = OrderedDict()
        self._room = SCREENS_KEPT * screen[0] * screen[1]
        self._used = 0

    def __len__(self) -> int:
        return len(self._kept)

    def clear(self) -> None:
        self._kept.clear()
        self._used = 0

    def picture(self, path: Path, size: tuple[int, int]) -> Print:
        """Fitted inside `size`. Resampled here rather than by the card, so hatching does not shimmer."""
        return self.made(_picture, path, size)

    def text(self, line: str, face: Face, pixels: int) -> Print:
        return self._keep((line, face, pixels), lambda: _upload(*lettering.ink(line, face, pixels)))

    def made(self, make: Callable[..., Image.Image], *arguments: Hashable) -> Print:
        return self._keep((make, arguments), lambda: _upload(make(*arguments)))

    def _keep(self, key: Hashable, make: Callable[[], Print]) -> Print:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        made = self._kept[key] = make()
        self._used += made.size[0] * made.size[1]
        while len(self._kept) > 1 and (self._used > self._room or len(self._kept) > MOST_KEPT):
            _, old = self._kept.popitem(last=False)
            self._used -= old.size[0] * old.size[1]
        return made


def _picture(path: Path, size: tuple[int, int]) -> Image.Image:
    try:
        return fitted(path, size)
    except (OSError, KioskError) as error:
        log.warning("Showing blank paper for %s: %s", path, error)
        return Image.new("RGB", size, "#e9dcbc")


def _upload(image: Image.Image, offset: tuple[int, int] = (0, 0)) -> Print:
    texture = Texture.create(size=image.size, colorfmt=FORMATS[image.mode])
    texture.blit_buffer(image.tobytes(), colorfmt=FORMATS[image.mode])
    texture.flip_vertical()
    return Print(texture, image.size, offset)
