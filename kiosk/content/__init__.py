"""Reads and checks a content folder into typed, immutable values. docs/curator.md describes the folder."""

from kiosk.content.live.watcher import LiveContent
from kiosk.content.loading import ContentError, check, load
from kiosk.content.model import Chapter, Content, Source
from kiosk.content.readers.variants import load_variants
from kiosk.content.words import Words

__all__ = [
    "Chapter",
    "Content",
    "ContentError",
    "LiveContent",
    "Source",
    "Words",
    "check",
    "load",
    "load_variants",
]
