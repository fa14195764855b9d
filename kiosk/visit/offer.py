"""What visitors are offered: the content, narrowed by the staff's settings."""

from dataclasses import dataclass
from typing import Self

from kiosk.content import Pack
from kiosk.game.variant import OWN_RULES, Variant
from kiosk.settings.model import Settings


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
        """Whether a new game may be dealt under these rules. The desk is no way round to hidden ones."""
        if variant.name != OWN_RULES:
            return variant in self.variants
        alike = [other for other in self.pack.variants.values() if _rules(other) == _rules(variant)]
        return not alike or any(other in self.variants for other in alike)

    def can_show(self, variant: Variant) -> bool:
        """Whether the content still has the words for a round that was dealt under these rules."""
        return variant.name in (*self.pack.variants, OWN_RULES)


def _rules(variant: Variant) -> tuple[object, ...]:
    return variant.points, variant.settles, variant.stakes, variant.look


def _narrow(
    known: tuple[str, ...], wanted: tuple[str, ...] | None, chosen: str | None, usual: str
) -> tuple[str, tuple[str, ...]]:
    """The default and the offered names. The default is always offered."""
    offered = [name for name in known if name in (wanted or ())] or list(known)
    default = next(name for name in (chosen, usual if usual in offered else offered[0]) if name in known)
    return str(default), tuple(name for name in known if name in offered or name == default)
