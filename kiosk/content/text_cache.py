"""Caches texts that were read without a problem, in the user's cache folder. Parsing them is slow.

Each `slot` holds one language. The folder may be emptied, damaged, full or read-only at any time.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

import kiosk
from kiosk.content.words import Message
from kiosk.media.conversion_cache import cache_folder
from kiosk.storage.atomic import write_atomically
from kiosk.storage.file_stamp import stamp

_FOLDER = "texts-1"
_READERS = ("yamlfile/*.py", "text/line_breaks.py", "content/readers/languages.py", "content/text_cache.py")


def load(slot: str, checksum: str, code: str, files: Mapping[str, Path]) -> dict[str, Message] | None:
    """The texts of these `files`, by their names, if they still have that `checksum`."""
    with suppress(OSError):
        header, _, body = (cache_folder(_FOLDER) / slot).read_bytes().partition(b"\n")
        if header == _header(checksum, body):
            return {
                key: Message(code, forms, is_plural, files[name], line, is_null)
                for key, forms, is_plural, name, line, is_null in json.loads(body)
            }
    return None


def save(slot: str, checksum: str, texts: Mapping[str, Message]) -> None:
    rows = [
        (key, dict(text.forms), text.is_plural, text.file.name, text.line, text.is_null)
        for key, text in texts.items()
    ]
    body = json.dumps(rows).encode()
    with suppress(OSError):
        write_atomically(cache_folder(_FOLDER) / slot, _header(checksum, body) + b"\n" + body)


def _header(checksum: str, body: bytes) -> bytes:
    return f"{_code_version()} {checksum} {crc32(body)}".encode()


@cache
def _code_version() -> int:
    """Changes with an upgrade, which may read the same files otherwise."""
    sources = (file for pattern in _READERS for file in Path(kiosk.__file__).parent.glob(pattern))
    return crc32("".join(sorted(map(stamp, sources))).encode())
