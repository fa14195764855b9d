"""Reads and checks a content folder into typed, immutable values. docs/editing-files.md describes it."""

from kiosk.content.loading import check, load
from kiosk.content.model import Content
from kiosk.content.words import Words

__all__ = ["Content", "Words", "check", "load"]
