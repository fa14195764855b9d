"""Reads and checks a content folder into typed, immutable values. docs/curator.md describes the folder."""

from kiosk.documents import Problem
from kiosk.pack.live import LiveContent
from kiosk.pack.loading import ContentError, check, load
from kiosk.pack.model import Chapter, Pack, Source
from kiosk.pack.variants import load_variants
from kiosk.pack.words import Words

__all__ = [
    "Chapter",
    "ContentError",
    "LiveContent",
    "Pack",
    "Problem",
    "Source",
    "Words",
    "check",
    "load",
    "load_variants",
]
