"""What is on the graphics card: a picture, a shape or a line of text, or the promise of a picture."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from operator import lt
from typing import Any

from kivy.graphics.texture import Texture

from kiosk.ui.graphics.bitmap_cache import Band, PixelFormat, Pixels

FORMATS = {"LA": "luminance_alpha", "RGBX": "rgba", "RGBA": "rgba"}

Bands = Callable[[], Iterable[Band]]


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A texture. For text, `offset` leads from the start of the baseline to its top left."""

    texture: Any
    size: tuple[int, int]
    offset: tuple[int, int] = (0, 0)
    is_solid: bool = False

    @property
    def reach(self) -> tuple[float, float]:
        """The share of its texture that it covers, across and down."""
        return 1, 1

    def soften(self) -> None:
        """Call this before stretching or turning it. Pixel for pixel it looks the same, but costs more."""
        self.texture.mag_filter = self.texture.min_filter = "linear"


def uploaded(pixels: Pixels, offset: tuple[int, int] = (0, 0)) -> Bitmap:
    texture = _filled(_blank(pixels.mode, pixels.size), [(0, pixels)])
    return Bitmap(texture, pixels.size, offset, pixels.mode == "RGBX")


class LazyBitmap(Bitmap):
    """Laying a page out takes only its size. Its pixels are read when it is first painted."""

    def __init__(self, shape: PixelFormat, bands: Bands) -> None:
        vars(self).update(size=shape.size, is_solid=shape.mode == "RGBX")
        self._shape, self._bands = shape, bands

    @cached_property
    def texture(self) -> Any:
        return _filled(_blank(*self._shape), self._bands())


class BackdropBitmap(LazyBitmap):
    """A backdrop. It has no texture of its own, and is read anew whenever another has been on the `frame`."""

    def __init__(self, shape: PixelFormat, bands: Bands, frame: "BackdropTexture") -> None:
        super().__init__(shape, bands)
        self._frame, self._is_soft = frame, False

    @property
    def texture(self) -> Any:
        return self._frame.holding(self._shape, self._bands, exactly=self._is_soft)

    @property
    def reach(self) -> tuple[float, float]:
        return self.size[0] / self.texture.width, self.size[1] / self.texture.height

    def soften(self) -> None:
        self._is_soft = True  # at its edges, what lies beside it in a larger texture would show
        super().soften()


class BackdropTexture:
    """The one texture that backdrops take turns on. Filling it takes a fraction of the time of making one.

    A page has one backdrop, and an old page lives on as pixels in a buffer, so two are never wanted at once.
    """

    def __init__(self) -> None:
        self.texture: Any = None
        self._held: Bands | None = None

    def holding(self, shape: PixelFormat, bands: Bands, *, exactly: bool) -> Any:
        room = self.texture.size if self.texture else (0, 0)
        if room != shape.size and (exactly or any(map(lt, room, shape.size))):
            self.texture, self._held = _blank(*shape), None
        if bands is not self._held:
            self._held = None
            _filled(self.texture, bands())
            self._held = bands
        return self.texture


def _blank(mode: str, size: tuple[int, int]) -> Any:
    texture = Texture.create(size=size, colorfmt=FORMATS[mode])
    texture.flip_vertical()
    return texture


def _filled(texture: Any, bands: Iterable[Band]) -> Any:
    texture.mag_filter = texture.min_filter = "nearest"
    for top, band in bands:
        texture.blit_buffer(band.data, band.size, FORMATS[band.mode], (0, top))
    return texture
