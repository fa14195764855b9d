"""Reads and checks a content folder into typed, immutable values. See docs/staff/editing-files.md."""

from kiosk.content.loading import check, load
from kiosk.content.model import Content
from kiosk.content.words import Words

__all__ = ["Content", "Words", "check", "load"]
