"""Which of CLDR's plural forms a language uses for a count."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

FORMS = ("zero", "one", "two", "few", "many", "other")

Rule = Callable[[int], str]


def _one_or_other(count: int) -> str:
    return "one" if count == 1 else "other"


def _french(count: int) -> str:
    return "one" if count < 2 else "other" if count % 1_000_000 else "many"


# Babel's data is slow to load and stays in memory, so the packaged languages do without it.
_BUILT_IN: dict[str, Rule] = {"nl": _one_or_other, "de": _one_or_other, "en": _one_or_other, "fr": _french}


def form(language: str, count: int) -> str:
    """A language that CLDR does not know counts as English does."""
    return (rule(language) or _one_or_other)(abs(count))


@cache
def rule(language: str) -> Rule | None:
    if language in _BUILT_IN:
        return _BUILT_IN[language]
    locale = locale_of(language)
    return locale.plural_form if locale else None


def locale_of(language: str) -> "Locale | None":
    """What CLDR knows of a language, or of the one that it is a variety of."""
    from babel import Locale, UnknownLocaleError

    for code in (language.replace("-", "_"), language.replace("-", "_").partition("_")[0]):
        try:
            return Locale.parse(code)
        except (UnknownLocaleError, ValueError):
            continue
    return None


@cache
def everyday_forms(language: str) -> tuple[str, ...]:
    """The forms that counts of jetons, balls and players can need."""
    used = {form(language, count) for count in range(200)}
    return tuple(name for name in FORMS if name in used)
