"""Texts that were read without a remark, kept in the user's cache folder. Parsing them is slow.

Each `slot` holds one language. The folder may be emptied, damaged, full or read-only at any time.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

from platformdirs import user_cache_path

import kiosk
from kiosk.content.words import Message
from kiosk.storage.atomic import write_atomically
from kiosk.storage.file_stamp import stamp

_READERS = ("yamlfile/*.py", "text/line_breaks.py", "content/readers/languages.py", "content/text_cache.py")


def recall(slot: str, edition: str, code: str, files: Mapping[str, Path]) -> dict[str, Message] | None:
    """The texts of these `files`, by their names, if they are still that `edition`."""
    with suppress(OSError):
        head, _, body = _place(slot).read_bytes().partition(b"\n")
        if head == _head(edition, body):
            return {
                key: Message(code, forms, is_plural, files[name], line, is_null)
                for key, forms, is_plural, name, line, is_null in json.loads(body)
            }
    return None


def remember(slot: str, edition: str, texts: Mapping[str, Message]) -> None:
    rows = [
        (key, dict(text.forms), text.is_plural, text.file.name, text.line, text.is_null)
        for key, text in texts.items()
    ]
    body = json.dumps(rows).encode()
    with suppress(OSError):
        write_atomically(_place(slot), _head(edition, body) + b"\n" + body)


def _place(slot: str) -> Path:
    return user_cache_path("cavagnole") / "texts-1" / slot


def _head(edition: str, body: bytes) -> bytes:
    return f"{_program()} {edition} {crc32(body)}".encode()


@cache
def _program() -> int:
    """Changes with an upgrade, which may read the same files otherwise."""
    sources = (file for pattern in _READERS for file in Path(kiosk.__file__).parent.glob(pattern))
    return crc32("".join(sorted(map(stamp, sources))).encode())
