"""Takes the picture of an IIIF canvas at the best size that its server offers, with its credit."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import product
from math import ceil, sqrt
from pathlib import Path
from time import monotonic
from typing import Any
from uuid import uuid4

from PIL import Image

from kiosk.authoring.changeset import ChangeSet
from kiosk.authoring.iiif.download import DownloadError, Progress, download, download_json
from kiosk.authoring.iiif.manifest import Canvas, address_of, in_language, listed, number_in, size_of
from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.content.readers import media_files
from kiosk.errors import KioskError
from kiosk.media.errors import MediaError
from kiosk.media.images.decode import MAX_BYTES, MAX_PIXELS
from kiosk.problems import excerpt

MAX_TILES = 5000
PICTURE_SECONDS = 600  # in all
_MAX_TILE_BYTES = 30_000_000
_LONGEST_CREDIT = 300
_PICTURE = re.compile(
    r"logo|tableaus/([1-9]|1[0-2])|(chapters|pages|seats|people|salon|objects|cards)/[a-z0-9][a-z0-9_-]{0,79}"
)
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "GIF", "JPEG2000")  # those of IIIF
_EXTENSIONS = {"JPEG": ".jpg", "MPO": ".jpg", "TIFF": ".tif", "JPEG2000": ".jp2"}


def picture_name(written: str) -> str:
    """As in "tableaus/7". Raises `KioskError` for what is no place of a picture."""
    name = written.lower().removeprefix("pictures/")
    if not _PICTURE.fullmatch(name):
        raise KioskError(
            f"'{excerpt(written)}' names no picture. Write one such as tableaus/7 or chapters/genoa."
        )
    return name


def fetch_picture(canvas: Canvas, scratch: Path, progress: Progress | None = None) -> Path:
    """A file in `scratch` that the kiosk can show. Servers overpromise, so several are tried."""
    best, pixels, refusals = None, 0, []
    for promised, attempt in sorted(_candidates(canvas), key=lambda candidate: -candidate[0]):
        if best and promised <= pixels * 1.01:
            break
        try:
            attempt(file := scratch / uuid4().hex, progress)
            file, got = _recognised(file)
        except DownloadError as error:
            if not (error.is_refusal or best):
                raise
            refusals.append(error)
            continue
        if got > pixels:
            best, pixels = file, got
    if best is None:
        raise refusals[0] if refusals else KioskError("This canvas holds no picture. Choose another one.")
    try:
        media_files.verified(f"pictures/{best.name}", best)
    except MediaError as error:
        raise KioskError(f"The server’s picture cannot be used. {error.message}") from error
    return best


def place_picture(changes: ChangeSet, name: str, file: Path, canvas: Canvas, address: str) -> None:
    """The old picture is set aside, and its credit goes."""
    codes, credit = TranslationCatalogue(changes).codes, dict[str, object]()
    for part, by_language in canvas.credit.items():
        texts = {code: _shortened(in_language(by_language, code)) for code in codes}
        if any(texts.values()):
            credit[part] = texts if len(set(texts.values())) > 1 else texts[codes[0]]
    if len(address) <= _LONGEST_CREDIT:
        credit["source"] = address
    changes.set("credits.yaml", ["pictures", name], credit)
    changes.replace(f"pictures/{name}", file.suffix, file, keep=True)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_CREDIT else text[: _LONGEST_CREDIT - 1] + "…"


def _recognised(file: Path) -> tuple[Path, int]:
    """The file under the extension of what it really is, and its pixels."""
    try:
        with Image.open(file, formats=_FORMATS) as image:
            kind, pixels = str(image.format), image.width * image.height
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        cause = "What the server sent is no picture, or far too large a one. Ask the collection for the file."
        raise DownloadError("The picture", cause, is_refusal=True) from error
    if pixels > MAX_PIXELS:
        cause = f"It has over {MAX_PIXELS // 10**6} million pixels."
        raise DownloadError("The picture", cause, is_refusal=True)
    return file.rename(file.with_suffix(_EXTENSIONS.get(kind, f".{kind.lower()}"))), pixels


Attempt = Callable[[Path, Progress | None], None]


def _candidates(canvas: Canvas) -> Iterator[tuple[int, Attempt]]:
    """Each way to get the picture, with the pixels that it promises. Of equals, the first is tried first."""
    whole = canvas.size[0] * canvas.size[1] or 1
    if canvas.service:
        described = canvas.service
        with suppress(DownloadError):  # the manifest's own description must do
            described = described | download_json(f"{_base(canvas.service)}/info.json")
        service = _Service.of(_base(canvas.service), described, canvas.size)
        whole = service.width * service.height or whole
        yield from service.candidates()
    for address in filter(None, (canvas.picture, *canvas.originals)):
        yield min(whole, MAX_PIXELS // 2), partial(_whole_file, address)


def _base(service: dict[str, Any]) -> str:
    return address_of(service).removesuffix("/info.json").rstrip("/")


def _whole_file(address: str, target: Path, progress: Progress | None) -> None:
    with target.open("wb") as file:
        download(address, file, MAX_BYTES, PICTURE_SECONDS, progress)


@dataclass(frozen=True)
class _Service:
    """An image server, of version 1, 2 or 3."""

    base: str
    described: dict[str, Any]
    version: int
    width: int
    height: int

    @classmethod
    def of(cls, base: str, described: dict[str, Any], size: tuple[int, int]) -> "_Service":
        for extra in listed(described.get("profile")):  # where version 2 keeps its limits
            described = described | extra if isinstance(extra, dict) else described
        marks = " ".join(str(described.get(name)) for name in ("@context", "type", "@type", "profile"))
        stated = re.search(r"(?:image/|image-api/|ImageService)([123])", marks)
        version = int(stated[1]) if stated else 2
        return cls(base, described, version, *(size_of(described) if all(size_of(described)) else size))

    def candidates(self) -> Iterator[tuple[int, Attempt]]:
        whole, allowed = self.width * self.height or 1, self._allowed_width()
        is_static = "level0" in str(self.described.get("profile"))
        pixels = whole * allowed**2 // self.width**2 if self.width else whole
        sizes = [size_of(size) for size in listed(self.described.get("sizes")) if isinstance(size, dict)]
        if is_static:
            yield from self._listed_sizes(sizes)
        if whole <= MAX_PIXELS:
            for word in ("max",) if self.version == 3 else ("full", "max"):
                yield pixels, partial(_whole_file, self._address("full", word))
        if allowed and not is_static:
            yield pixels, partial(_whole_file, self._address("full", f"{allowed},"))
        if not is_static:
            yield from self._listed_sizes(sizes)
        for tiles in listed(self.described.get("tiles"))[:1]:
            if isinstance(tiles, dict) and number_in(tiles, "width") and self.width:
                factors = [factor for factor in listed(tiles.get("scaleFactors")) if isinstance(factor, int)]
                for factor in sorted(f for f in factors or [1] if f > 0 and whole <= MAX_PIXELS * f * f)[:1]:
                    # A server that scales on demand has said how large it wants its pictures to get.
                    promised = whole // factor**2 if is_static else min(pixels, whole // factor**2)
                    yield promised, partial(self._stitch, tiles, factor)

    def _listed_sizes(self, sizes: list[tuple[int, int]]) -> Iterator[tuple[int, Attempt]]:
        for width, height in sizes:
            if 0 < width * height <= MAX_PIXELS:
                for size in self._spellings(width, height):
                    yield width * height, partial(_whole_file, self._address("full", size))

    def _allowed_width(self) -> int:
        if not (self.width and self.height):
            return 0
        limit = number_in(self.described, "maxWidth")
        widest, tallest = limit or self.width, number_in(self.described, "maxHeight") or limit or self.height
        area = min(number_in(self.described, "maxArea") or MAX_PIXELS, MAX_PIXELS)
        ratio = self.width / self.height
        return int(min(self.width, widest, tallest * ratio + 1e-6, sqrt(area * ratio)))

    def _spellings(self, width: int, height: int) -> list[str]:
        """A server of plain files knows only one. The usual one for its version comes first."""
        both = [f"{width},{height}", f"{width},"]
        return both if self.version == 3 else both[::-1]

    def _address(self, region: str, size: str) -> str:
        kind = str(next(iter(listed(self.described.get("preferredFormats"))), "jpg"))
        quality = "native" if self.version == 1 else "default"
        return f"{self.base}/{region}/{size}/0/{quality}.{kind if kind in ('png', 'webp', 'tif') else 'jpg'}"

    def _stitch(self, tiles: dict[str, Any], factor: int, target: Path, progress: Progress | None) -> None:
        across = number_in(tiles, "width") * factor
        down = number_in(tiles, "height") * factor or across
        if ceil(self.width / across) * ceil(self.height / down) > MAX_TILES:
            raise DownloadError(self.base, f"The picture has more than {MAX_TILES} tiles.", is_refusal=True)
        corners = list(product(range(0, self.height, down), range(0, self.width, across)))
        deadline = monotonic() + PICTURE_SECONDS
        picture = Image.new("RGB", (ceil(self.width / factor), ceil(self.height / factor)))
        for done, (y, x) in enumerate(corners, 1):
            width, height = min(across, self.width - x), min(down, self.height - y)
            region = f"{x},{y},{width},{height}" if len(corners) > 1 else "full"
            tile = self._tile(region, ceil(width / factor), ceil(height / factor), deadline)
            picture.paste(tile, (x // factor, y // factor))
            if progress:
                progress(done, len(corners))
        picture.save(target, "JPEG", quality=95, subsampling=0)

    def _tile(self, region: str, width: int, height: int, deadline: float) -> Image.Image:
        for size in self._spellings(width, height):
            address, body = self._address(region, size), BytesIO()
            try:
                download(address, body, _MAX_TILE_BYTES, max(deadline - monotonic(), 0))
                tile = Image.open(body, formats=_FORMATS)
                if tile.width * tile.height <= 2 * (width + 1) * (height + 1):
                    return tile.convert("RGB")
            except DownloadError as error:
                if not error.is_refusal:
                    raise
            except (OSError, ValueError, Image.DecompressionBombError):
                break
        raise DownloadError(address, "This part of the picture is missing or damaged.", is_refusal=True)
