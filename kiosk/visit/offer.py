"""What visitors are offered: the content, narrowed by the staff's settings."""

from dataclasses import dataclass
from typing import Self

from kiosk.game.variant import OWN_RULES, Variant
from kiosk.pack import Pack
from kiosk.station.settings import Settings


@dataclass(frozen=True)
class Offer:
    pack: Pack
    settings: Settings
    language: str
    languages: tuple[str, ...]
    variant: Variant
    variants: tuple[Variant, ...]
    players: int

    @classmethod
    def of(cls, pack: Pack, settings: Settings) -> Self:
        """A setting that names something the content no longer has is passed over."""
        language, languages = _narrow(
            tuple(pack.languages), settings.languages, settings.language, pack.default_language
        )
        variant, variants = _narrow(
            tuple(pack.variants), settings.variants, settings.variant, pack.default_variant
        )
        return cls(
            pack,
            settings,
            language,
            languages,
            pack.variants[variant],
            tuple(pack.variants[name] for name in variants),
            settings.players or pack.default_players,
        )

    def allows(self, variant: Variant) -> bool:
        """Whether a new game may be dealt under these rules."""
        return variant in self.variants or variant.name == OWN_RULES

    def can_show(self, variant: Variant) -> bool:
        """Whether the content still has the words for a round that was dealt under these rules."""
        return variant.name in (*self.pack.variants, OWN_RULES)


def _narrow(
    known: tuple[str, ...], wanted: tuple[str, ...] | None, chosen: str | None, usual: str
) -> tuple[str, tuple[str, ...]]:
    """The default and the offered names. The default is always offered."""
    offered = [name for name in known if name in (wanted or ())] or list(known)
    default = next(name for name in (chosen, usual if usual in offered else offered[0]) if name in known)
    return str(default), tuple(name for name in known if name in offered or name == default)
