"""Every part of a content folder, each read on its own and as far as it could be."""

from kiosk import places
from kiosk.documents import Node, Problems
from kiosk.pack import media
from kiosk.pack.chapters import read_chapters
from kiosk.pack.exhibit import read_exhibit
from kiosk.pack.house_fonts import find_fonts
from kiosk.pack.house_style import read_style
from kiosk.pack.languages import read_languages
from kiosk.pack.listing import Listing
from kiosk.pack.variants import read_variants

DOCUMENTS = ("exhibit.yaml", "variants.yaml", "history.yaml")
OPTIONAL_DOCUMENTS = ("theme.yaml", "credits.yaml", "hotspots.yaml")


class Draft:
    """Keeps the documents too, so that a later check can point at a line in them."""

    def __init__(self, listing: Listing, problems: Problems) -> None:
        self.listing = listing
        self.settings, self.rules, self.history = (listing.document(name, problems) for name in DOCUMENTS)
        self.theme, self.labels, self.marks = (self._optional(name, problems) for name in OPTIONAL_DOCUMENTS)
        self.fonts = find_fonts(listing, problems)
        self.style = read_style(self.theme, self.fonts)
        self.variants = read_variants(self.rules)
        self.chapters = read_chapters(self.history, self.variants)
        self.languages, self.partly_read = read_languages(listing, problems)
        self.exhibit = read_exhibit(self.settings, self.languages, self.variants)
        self.pictures = media.find(listing, "pictures", problems)
        self.sounds = media.find(listing, "sounds", problems)
        self.spare_fonts = tuple(filter(None, self.fonts.values()))
        self.unused: set[str] = set()  # files that nothing needs, known once the parts have been compared
        packaged = Listing.of(places.PACKAGED_CONTENT)
        self.spare_pictures = {
            name: packaged.files[file]
            for name, file in media.find(packaged, "pictures", Problems()).items()
            if name != "logo" and not self.is_of_no_chapter(name)
        }

    def _optional(self, name: str, problems: Problems) -> Node:
        if name in self.listing.files:
            return self.listing.document(name, problems)
        return Node({}, "", self.listing.folder / name, None, problems)

    def is_of_no_chapter(self, picture: str) -> bool:
        """Whether this is the picture of a chapter that has been removed."""
        return picture.startswith("chapters/") and all(
            picture != f"chapters/{each.id}" for each in self.chapters
        )
