"""A picture at any magnification: from its tiles if it has them, and otherwise from the picture itself."""

import logging
from contextlib import suppress
from functools import lru_cache, partial
from itertools import product
from math import ceil, floor, log2
from pathlib import Path

from PIL import Image

from kiosk.pack import Pack
from kiosk.pack.pyramid import TILE, Pyramid, TileKey, level_count
from kiosk.pack.tiling import Tiles
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.patches import Stamp
from kiosk.ui.kit.placing import Placing
from kiosk.ui.kit.textures import Print
from kiosk.ui.kit.theme import UNTINTED
from kiosk.ui.parts.viewport import Viewport
from kiosk.visit.lens import Lens

MOST_TILES = 90  # in view at once: fewer than `Textures` keeps
TILES_A_FRAME = 8

log = logging.getLogger(__name__)


@lru_cache(maxsize=1)
def _files(pack: Pack, name: str) -> tuple[Path, tuple[int, int], Tiles]:
    path = pack.picture(name)
    with Image.open(path) as image:
        return path, image.size, Tiles.of(path)


@lru_cache(maxsize=1)
def _opened(tiles: Tiles, _is_there: bool) -> Pyramid | None:
    return tiles.open()


class CloseUp:
    """One picture on one page, in `rect`."""

    def __init__(self, page: Page, name: str, rect: Rect) -> None:
        self._page, self._name, self._textures = page, name, page.medium.textures
        self._path, size, self.tiles = _files(page.pack, name)
        self._pyramid = _opened(self.tiles, self.tiles.archive.exists())
        self.viewport = Viewport(rect, self._pyramid.size if self._pyramid else size, page.unit)

    def draw(self, lens: Lens) -> None:
        with self._page.group(Placing(clip=self.viewport.rect)):
            self._page.follow(partial(self._fetch, lens), self._lay)

    def _fetch(self, lens: Lens, now: float) -> tuple[Rect, tuple[TileKey, ...]]:
        """Where the picture lies, and the tiles there are for that. A few more are read each time."""
        place = self.viewport.place(lens.at(now))
        wanted = self._in_view(place, self._level(place))
        lacking = [key for key in wanted if not self._textures.has_tile((self._path, key))]
        for key in [key for key in wanted if key not in lacking] + lacking[:TILES_A_FRAME]:
            self._tile(key)  # those that are here first, so that the new ones push out others
        return place, tuple(key for key in wanted if key not in lacking[TILES_A_FRAME:])

    def _lay(self, fetched: tuple[Rect, tuple[TileKey, ...]]) -> None:
        (place, keys), whole = fetched, self.viewport.whole
        level = self._level(place)
        if not keys or len(keys) < len(self._in_view(place, level)):
            is_fitted = self._pyramid or place.w <= whole.w + 1
            self._stretch(
                self._page.print_of(self._name, whole.w, whole.h) if is_fitted else self._full(), place
            )
            coarser = self._in_view(place, level + 1)
            keys = (*(key for key in coarser if self._textures.has_tile((self._path, key))), *keys)
        for key in keys:
            self._stretch(self._tile(key), self._part(place, key))

    def _level(self, place: Rect) -> int:
        """The one whose pixels are nearest in size to the screen's."""
        level = max(round(log2(self.viewport.size[0] / (place.w * self._page.unit))), 0)
        while len(self._in_view(place, level)) > MOST_TILES:
            level += 1
        return level

    def _in_view(self, place: Rect, level: int) -> list[TileKey]:
        view = self.viewport.rect
        if not self._pyramid or level >= level_count(self._pyramid.size) or place == self.viewport.whole:
            return []
        side = (TILE << level) * place.w / self._pyramid.size[0]
        columns, rows = (
            range(
                max(floor(start / side), 0),
                min(ceil((start + length) / side), ceil(pixels / (TILE << level))),
            )
            for start, length, pixels in zip(
                (view.x - place.x, view.y - place.y), (view.w, view.h), self._pyramid.size, strict=True
            )
        )
        return [TileKey(level, column, row) for row, column in product(rows, columns)]

    def _part(self, place: Rect, key: TileKey) -> Rect:
        (w, h), side = self.viewport.size, TILE << key.level
        x, y = key.column * side, key.row * side
        return place.part(x / w, y / h, min(side, w - x) / w, min(side, h - y) / h)

    def _tile(self, key: TileKey) -> Print:
        return self._textures.tile((self._path, key), partial(self._read, key))

    def _read(self, key: TileKey) -> Image.Image:
        """A damaged tile is cut from the reduced picture, and its archive is made again at the next start."""
        assert self._pyramid
        try:
            return self._pyramid.tile(key)
        except Exception as error:
            log.warning("A tile of %s is damaged: %r", self._name, error)
            with suppress(OSError):
                self.tiles.archive.unlink()
        with Image.open(self._path) as image:
            x, y, w, h = self._part(Rect(0, 0, *image.size), key)
            return image.crop((int(x), int(y), ceil(x + w), ceil(y + h))).convert("RGB")

    def _full(self) -> Print:
        from kiosk.pack.pictures import fitted

        return self._textures.tile(self._path, partial(fitted, self._path, self.viewport.size))

    def _stretch(self, made: Print, rect: Rect) -> None:
        self._page.patches.append(Stamp(self._page.placed(rect), UNTINTED, made))
