"""Translations of the studio's own interface. They are no part of the content: a visitor never sees them."""

from functools import cache
from pathlib import Path

import yaml
from flask import request

from kiosk.errors import KioskError
from kiosk.problems.wording import fill

LANGUAGES = {"en": "English", "nl": "Nederlands", "fr": "Français", "de": "Deutsch"}  # as in words.yaml
COOKIE = "cavagnole-studio-language"


class StudioError(KioskError):
    """A request that the studio refuses. It is shown in the curator's language."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(vocabulary()[key][0].format(**values))
        self.key, self.values = key, values


@cache
def vocabulary() -> dict[str, list[str]]:
    return dict(yaml.load(Path(__file__).with_name("words.yaml").read_bytes(), yaml.BaseLoader))


def language() -> str:
    """The one that was chosen, or else the browser's."""
    chosen = request.cookies.get(COOKIE, "")
    return chosen if chosen in LANGUAGES else request.accept_languages.best_match(LANGUAGES, "en")


def say(key: str, /, **values: object) -> str:
    return fill(vocabulary()[key][list(LANGUAGES).index(language())], values)


def name_for(group: str, name: str) -> str:
    """What the studio calls a role, a sound or a screen; its own name if it has no word for it."""
    return say(f"{group}.{name}") if f"{group}.{name}" in vocabulary() else name
