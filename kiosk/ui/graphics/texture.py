"""Textures of pictures, shapes and lines of text, uploaded at once or when first painted."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kivy.graphics.texture import Texture

from kiosk.ui.graphics.bitmap_cache import Band, PixelFormat, Pixels, Size

FORMATS = {"LA": "luminance_alpha", "RGBX": "rgba", "RGBA": "rgba"}

Bands = Callable[[], Iterable[Band]]


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A texture. For text, `offset` leads from the start of the baseline to its top left."""

    texture: Any
    size: Size
    offset: tuple[int, int] = (0, 0)
    is_solid: bool = False

    @property
    def uv_extent(self) -> tuple[float, float]:
        """The share of its texture that it covers, across and down."""
        return 1, 1

    def use_linear_filter(self) -> None:
        """Call this before stretching or turning it. Pixel for pixel it looks the same, but costs more."""
        self.texture.mag_filter = self.texture.min_filter = "linear"


def uploaded(pixels: Pixels, offset: tuple[int, int] = (0, 0)) -> Bitmap:
    texture = _filled(_blank(pixels.mode, pixels.size), [(0, pixels)])
    return Bitmap(texture, pixels.size, offset, pixels.mode == "RGBX")


class LazyBitmap(Bitmap):
    """Laying a page out takes only its size. Its pixels are read when it is first painted."""

    def __init__(self, pixel_format: PixelFormat, bands: Bands) -> None:
        vars(self).update(size=pixel_format.size, is_solid=pixel_format.mode == "RGBX")
        self._format, self._bands = pixel_format, bands

    @cached_property
    def texture(self) -> Any:
        return _filled(_blank(*self._format), self._bands())


class BackdropBitmap(LazyBitmap):
    """A backdrop. It is read anew whenever another backdrop has used the `shared` texture."""

    def __init__(self, pixel_format: PixelFormat, bands: Bands, shared: "BackdropTexture") -> None:
        super().__init__(pixel_format, bands)
        self._shared, self._is_linear = shared, False

    @property
    def texture(self) -> Any:
        return self._shared.load(self._format, self._bands, exactly=self._is_linear)

    @property
    def uv_extent(self) -> tuple[float, float]:
        return self.size[0] / self.texture.width, self.size[1] / self.texture.height

    def use_linear_filter(self) -> None:
        self._is_linear = True  # at its edges, what lies beside it in a larger texture would show
        super().use_linear_filter()


class BackdropTexture:
    """The one texture that all backdrops share. Filling it takes a fraction of the time of making one.

    A page has one backdrop, and an old page lives on as pixels in a buffer, so two are never wanted at once.
    """

    def __init__(self) -> None:
        self.texture: Any = None
        self._loaded: Bands | None = None

    def load(self, pixel_format: PixelFormat, bands: Bands, *, exactly: bool) -> Any:
        room = self.texture.size if self.texture else (0, 0)
        is_too_small = room[0] < pixel_format.size[0] or room[1] < pixel_format.size[1]
        if is_too_small or (exactly and room != pixel_format.size):
            self.texture, self._loaded = _blank(*pixel_format), None
        if bands is not self._loaded:
            self._loaded = None
            _filled(self.texture, bands())
            self._loaded = bands
        return self.texture


def _blank(mode: str, size: Size) -> Any:
    texture = Texture.create(size=size, colorfmt=FORMATS[mode])
    texture.flip_vertical()
    return texture


def _filled(texture: Any, bands: Iterable[Band]) -> Any:
    texture.mag_filter = texture.min_filter = "nearest"
    for top, band in bands:
        texture.blit_buffer(band.data, band.size, FORMATS[band.mode], (0, top))
    return texture
