"""A cache of textures for pictures and lines of text, each made at the size it is shown."""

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
    Size,
    composed_request,
    fitted_request,
)
from kiosk.ui.graphics.texture import FORMATS, BackdropBitmap, BackdropTexture, Bitmap, LazyBitmap, uploaded
from kiosk.ui.kit import text_layout
from kiosk.ui.kit.theme import Colour, Face

PICTURE_SCREENS, TEXT_SCREENS = 1, 2  # each cache holds this many screenfuls of pixels
MOST_KEPT = 1000
TILE_PIXELS = 4_000_000  # of a picture that is open for zooming

Schedule = Callable[[Hashable, Callable[[], object]], object]
RelatedPictures = Callable[[str], Sequence[str]]
MakeRequest = Callable[[], BitmapRequest]

log = logging.getLogger(__name__)


class _LruCache:
    """Keeps what was used last, up to a fixed amount, so that memory stays level for months."""

    def __init__(self, room: float) -> None:
        self.bitmaps: OrderedDict[Hashable, Bitmap] = OrderedDict()
        self._room = room

    def get(self, key: Hashable, make: Callable[[], Bitmap]) -> Bitmap:
        if bitmap := self.bitmaps.get(key):
            self.bitmaps.move_to_end(key)
            return bitmap
        bitmap = self.bitmaps[key] = make()
        self._room -= prod(bitmap.size)
        while len(self.bitmaps) > 1 and (self._room < 0 or len(self.bitmaps) > MOST_KEPT):
            self._room += prod(self.bitmaps.popitem(last=False)[1].size)
        return bitmap

    def evict_for(self, size: Size) -> Bitmap | None:
        """Takes out the oldest, if there is no room for another of this size."""
        if self._room >= prod(size) or not self.bitmaps:
            return None
        oldest = self.bitmaps.popitem(last=False)[1]
        self._room += prod(oldest.size)
        return oldest


class TextureCache:
    """Pictures are kept apart from text and shapes, which one large plate would otherwise push out."""

    is_preloading = False

    def __init__(self, screen: Size) -> None:
        self._screenful = max(prod(screen), 1920 * 1080)
        self._disk_cache = BitmapCache(self._screenful)
        self.clear()

    def __len__(self) -> int:
        """How many textures it holds."""
        caches = self._pictures, self._backdrops, self._texts_and_shapes
        bitmaps = [bitmap for cache in caches for bitmap in cache.bitmaps.values()]
        return sum(vars(each).get("texture") is not None for each in (*bitmaps, self._backdrop_texture))

    def clear(self) -> None:
        self._pictures = _LruCache(PICTURE_SCREENS * self._screenful)
        self._backdrops, self._backdrop_texture = _LruCache(0), BackdropTexture()
        self._zoomed, self._tiles = 0, _LruCache(0)
        self._texts_and_shapes = _LruCache(TEXT_SCREENS * self._screenful)

    def logo(self, path: Path, size: Size, paper: Colour) -> Bitmap:
        """On its plate, which fits inside `size`."""

        def request() -> BitmapRequest:
            from kiosk.media.images.logo import logo_plate

            name = f"{fitted_request(path, size).name}-logo{code}"
            return BitmapRequest(name, lambda: logo_plate(path, size, f"#{code}"))

        code = bytes(round(255 * channel) for channel in paper[:3]).hex()
        return self._from_disk_cache((path, size, code), size, request)

    def named(self, content: Content, name: str, size: Size, *, fills: bool = False) -> Bitmap:
        """A picture from the content, without a look at its file if it is here. `clear` for new content.

        It is resampled here rather than by the card, so hatching does not shimmer.
        One that `fills` the screen is a backdrop, of which a page has one at most.
        """
        return self._from_disk_cache(
            (name, size), size, lambda: fitted_request(_file(content, name), size, prepared), fills=fills
        )

    def uncached(self, content: Content, name: str, size: Size) -> Bitmap:
        """As `named`, for a picture that shows for a moment: its texture goes when its page lets go of it."""
        return self._from_disk_cache(
            (name, size), size, lambda: fitted_request(_file(content, name), size, prepared), keeps=False
        )

    def composed(
        self,
        make: Callable[..., Image.Image],
        content: Content,
        names: Sequence[str],
        size: Size,
        *args: Hashable,
    ) -> Bitmap:
        """A backdrop that `make(files, size, *args)` puts together from these pictures of the content."""

        def request() -> BitmapRequest:
            return composed_request(make, {name: _file(content, name) for name in names}, size, *args)

        return self._from_disk_cache((make, size, args), size, request, fills=True)

    def for_preloading(self, schedule: Schedule, related: RelatedPictures) -> "TextureCache":
        """For a page that is never shown. It will `schedule` caching each picture, and `related` ones."""
        return _PreloadCache(self, schedule, related)

    def tile(self, key: Hashable, read: Callable[[], Image.Image]) -> Bitmap:
        """A new tile takes over the texture of the oldest: a driver is slow to free those it has drawn."""

        def upload() -> Bitmap:
            pixels = Pixels.of(read())
            old = self._tiles.evict_for(pixels.size)
            if old and old.size == pixels.size and old.is_solid:
                old.texture.blit_buffer(pixels.data, colorfmt=FORMATS[pixels.mode])
                return replace(old, is_solid=pixels.mode == "RGBX")
            return uploaded(pixels)

        return self._tiles.get(key, upload)

    def keep_tiles_for(self, pictures: int) -> None:
        """So many are open for zooming at once. When that changes, all tiles are dropped."""
        if pictures != self._zoomed:
            self._zoomed, self._tiles = pictures, _LruCache(TILE_PIXELS * pictures)

    def has_tile(self, key: Hashable) -> bool:
        return key in self._tiles.bitmaps

    def text(self, line: str, face: Face, pixels: float) -> Bitmap:
        def render() -> Bitmap:
            image, offset = text_layout.render_line(line, face, pixels)
            return uploaded(Pixels.of(image), offset)

        return self._texts_and_shapes.get((line, face, pixels), render)

    def generated(self, make: Callable[..., Image.Image], *args: Hashable) -> Bitmap:
        return self._texts_and_shapes.get((make, args), lambda: uploaded(Pixels.of(make(*args))))

    def _from_disk_cache(
        self, key: Hashable, size: Size, make: MakeRequest, *, fills: bool = False, keeps: bool = True
    ) -> Bitmap:
        def lazy_bitmap() -> Bitmap:
            try:
                request = make()
                pixel_format = self._disk_cache.ensure(request)
                if pixel_format is None:
                    return uploaded(self._disk_cache.remake(request))
            except (OSError, KioskError) as error:
                return uploaded(_placeholder(key, size, error))
            bands = partial(_bands, self._disk_cache, request, pixel_format)
            if fills:
                return BackdropBitmap(pixel_format, bands, self._backdrop_texture)
            return LazyBitmap(pixel_format, bands)

        cache = self._backdrops if fills else self._pictures
        return cache.get(key, lazy_bitmap) if keeps else lazy_bitmap()


class _PreloadCache(TextureCache):
    """It makes no textures. Pictures go to the disk cache."""

    is_preloading = True

    def __init__(self, real: TextureCache, schedule: Schedule, related: RelatedPictures) -> None:
        vars(self).update(vars(real))
        self._schedule, self._related = schedule, related

    def named(self, content: Content, name: str, size: Size, *, fills: bool = False) -> Bitmap:
        for each in self._related(name):
            super().named(content, each, size)
        return Bitmap(None, size)

    def _from_disk_cache(
        self, key: Hashable, size: Size, make: MakeRequest, *, fills: bool = False, keeps: bool = True
    ) -> Bitmap:
        self._schedule(key, lambda: self._disk_cache.ensure(make()))
        return Bitmap(None, size)

    def text(self, line: str, face: Face, pixels: float) -> Bitmap:
        return Bitmap(None, (1, 1))

    def generated(self, make: Callable[..., Image.Image], *args: Hashable) -> Bitmap:
        return Bitmap(None, (1, 1))


def _file(content: Content, name: str) -> Path:
    """As it is. Whether it must be `prepared` takes opening it, so that waits until it is needed."""
    return content.pictures.get(name) or content.picture(name)


def _bands(cache: BitmapCache, request: BitmapRequest, pixel_format: PixelFormat) -> Iterator[Band]:
    try:
        yield from cache.bands(request, pixel_format)
    except (OSError, KioskError) as error:
        yield 0, _placeholder(request.name, pixel_format.size, error)


def _placeholder(key: Hashable, size: Size, error: Exception) -> Pixels:
    log.warning("Showing blank paper for %s: %s", key, error)
    return Pixels.of(Image.new("RGB", size, "#e9dcbc"))
