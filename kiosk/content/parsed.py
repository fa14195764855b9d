"""Every part of a content folder, each read on its own and as far as it could be."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from kiosk import paths
from kiosk.content.listing import Listing
from kiosk.content.model import Hotspot
from kiosk.content.readers import media_files
from kiosk.content.readers.attachments import Attachments
from kiosk.content.readers.credits import read_credits
from kiosk.content.readers.exhibit import read_exhibit
from kiosk.content.readers.facts import read_endings, read_facts
from kiosk.content.readers.font_files import find_fonts
from kiosk.content.readers.history import read_chapters
from kiosk.content.readers.hotspots import read_hotspots
from kiosk.content.readers.languages import read_languages
from kiosk.content.readers.sounds import sounds_in_use
from kiosk.content.readers.theme import read_style
from kiosk.content.readers.variants import read_variants
from kiosk.content.released_files import released_as
from kiosk.game.variant import TABLEAUS
from kiosk.problems import Problems
from kiosk.storage.cache import file_hash
from kiosk.yamlfile import Node, read

DOCUMENTS = ("exhibit.yaml", "variants.yaml", "history.yaml")
OPTIONAL_DOCUMENTS = ("theme.yaml", "credits.yaml", "hotspots.yaml", "facts.yaml")


class ParsedContent:
    """Keeps the documents too, so that a later check can point at a line in them."""

    def __init__(self, listing: Listing, problems: Problems) -> None:
        self.listing = listing
        required = [listing.document(name, problems) for name in DOCUMENTS]
        optional = [self._optional(name, problems) for name in OPTIONAL_DOCUMENTS]
        self.exhibit_yaml, self.variants_yaml, self.history_yaml = required
        self.theme_yaml, self.credits_yaml, self.hotspots_yaml, self.facts_yaml = optional
        self.fonts = find_fonts(listing, problems)
        self.style = read_style(self.theme_yaml, self.fonts)
        self.variants = read_variants(self.variants_yaml)
        self.chapters = read_chapters(self.history_yaml, self.variants)
        self.shown = {f"tableaus/{tableau}" for tableau in TABLEAUS}  # the pictures that can be zoomed
        self.shown |= {page.picture for chapter in self.chapters for page in chapter.pages}
        self.languages, self.partly_read = read_languages(listing, problems)
        self.exhibit = read_exhibit(self.exhibit_yaml, self.languages, self.variants)
        self.pictures = media_files.find(listing, "pictures", problems)
        self.sounds = media_files.find(listing, "sounds", problems)
        self.attachments = Attachments(listing, problems)
        self.fallback_fonts = tuple(filter(None, self.fonts.values()))
        self.unused: set[str] = set()  # files that nothing needs, known once the parts have been compared
        packaged = Listing.of(paths.PACKAGED_CONTENT)
        self._packaged_texts, _ = read_languages(packaged, Problems())
        self.packaged_pictures = {
            name: packaged.files[file]
            for name, file in media_files.find(packaged, "pictures", Problems()).items()
            if name != "logo" and not self.is_orphan(name)
        }
        sounds = media_files.find(packaged, "sounds", Problems())
        self._packaged_sounds = {name: packaged.files[file] for name, file in sounds.items()}
        self.own_pictures = frozenset(name for name in self.shown if not self._is_ours(name))
        self.hotspots = self._hotspots()
        self.credits = read_credits(self.credits_yaml, self.exhibit.default_language)
        facts = (
            self.facts_yaml if "facts.yaml" in listing.files else packaged.document("facts.yaml", Problems())
        )
        chapters = [chapter.id for chapter in self.chapters]
        self.facts = read_facts(facts, chapters, self._fact_lost_picture)
        self._mark_rewritten_facts(packaged)
        self.endings = read_endings(facts, chapters)

    def _optional(self, name: str, problems: Problems) -> Node:
        if name in self.listing.files:
            return self.listing.document(name, problems)
        return Node({}, "", self.listing.folder / name, None, problems)

    def sounds_in_use(self, files: Mapping[str, Path]) -> dict[str, Path]:
        """The file that plays for each effect, given the `files` of the folder that are usable."""
        own = {name: files[file] for name, file in self.sounds.items() if file in files}
        return sounds_in_use(own, self._packaged_sounds, self.own_pictures, self.exhibit.sounds_off)

    def is_orphan(self, picture: str) -> bool:
        """Whether this is the picture of a chapter or a page that has been removed."""
        return picture.startswith(("chapters/", "pages/")) and picture not in self.shown

    def fact_rewritten_in(self, tableau: int | str) -> list[str]:
        """The languages in which the museum has put its own line of history in the place of ours."""
        key, codes = f"fact.{tableau}", []
        for code, texts in self.languages.items():
            own, ours = texts.get(key), self._packaged_texts.get(code, {}).get(key)
            if own and ours and own.forms != ours.forms and not own.is_null:
                codes.append(code)
        return codes

    def _mark_rewritten_facts(self, packaged: Listing) -> None:
        rewritten = {tableau: self.fact_rewritten_in(tableau) for tableau in self.facts}
        if not any(rewritten.values()):
            return
        supplied = read_facts(packaged.document("facts.yaml", Problems()), (), lambda _: False)
        for tableau, fact in self.facts.items():
            if codes := rewritten[tableau]:
                ours = supplied[tableau].sources if tableau in supplied else ()
                own = tuple(source for source in fact.sources if source not in ours)
                self.facts[tableau] = replace(fact, rewritten_in=tuple(codes), own_sources=own)

    def _fact_lost_picture(self, tableau: int) -> bool:
        is_replaced = f"tableaus/{tableau}" in self.own_pictures
        return is_replaced and not self.fact_rewritten_in(tableau)

    def _is_ours(self, picture: str) -> bool:
        try:
            own, ours = self.listing.files[self.pictures[picture]], self.packaged_pictures[picture]
            # The sizes only spare a start the hashing of a museum's large scans.
            is_same = own.stat().st_size == ours.stat().st_size and file_hash(own) == file_hash(ours)
            return is_same or f"pictures/{picture}" in released_as(own)
        except (KeyError, OSError):
            return picture in self.packaged_pictures and picture not in self.pictures

    def _hotspots(self) -> dict[str, tuple[Hotspot, ...]]:
        """Our hotspots go when our picture does: on another, they would point at nothing."""
        found = read_hotspots(self.hotspots_yaml)
        gone = {name for name in found if name in self.own_pictures or name not in self.shown}
        ours = read_hotspots(read(paths.PACKAGED_CONTENT / "hotspots.yaml", Problems())) if gone else {}
        return found | {
            name: tuple(spot for spot in found[name] if spot not in ours.get(name, ())) for name in gone
        }
