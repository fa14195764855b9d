"""Finds where on a page each text and picture of the content lies."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate

from kiosk.geometry import Rect
from kiosk.studio.preview.messages import Region
from kiosk.ui.graphics.primitives import Blit
from kiosk.ui.graphics.texture import Bitmap
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Text

Span = tuple[int, int]  # of letters, in all the lines of a page one after another

SHORTEST_PART = 8  # letters by which a line is known as part of a text that continues on another page
BACKDROP = 0.9  # a picture that covers this share of the page is no target for a click


def text_regions(page: Page, wordings: Iterable[tuple[str, str]]) -> tuple[list[Region], set[str]]:
    """From each subject's wording. Also gives all that can be read, such as a name inside a sentence."""
    lines = [line for line in page.texts if _letters(line.text)]
    letters = [_letters(line.text) for line in lines]
    starts = [0, *accumulate(map(len, letters))]
    word_edges = {
        start + length
        for line, start in zip(lines, starts, strict=False)
        for length in (0, *accumulate(len(_letters(word)) for word in line.text.replace("’", " ").split()))
    }
    stream, found = "".join(letters), dict[Span, tuple[str, str]]()
    shown, unfound = set[str](), list[tuple[str, str]]()
    for subject, wording in dict.fromkeys(wordings):
        spans = [span for span in _occurrences(stream, _letters(wording)) if word_edges.issuperset(span)]
        for span in spans:
            found.setdefault(span, (subject, wording))
            shown.add(subject)
        if not spans:
            unfound.append((subject, wording))
    for part, start in zip(letters, starts, strict=False):
        span = start, start + len(part)
        if len(part) >= SHORTEST_PART and not any(_encloses(other, span) for other in found):
            holders = [each for each in unfound if part in _letters(each[1])]
            if holders:
                found[span] = min(holders, key=lambda each: len(each[1]))
                shown.add(found[span][0])
    regions = [
        Region(
            subject, _shares(page, _part_of(page, line, (begin - start) / size, (end - start) / size)), text
        )
        for (begin, end), (subject, text) in sorted(found.items())
        if not any(other != (begin, end) and _encloses(other, (begin, end)) for other in found)
        for line, start, size in zip(lines, starts, map(len, letters), strict=False)
        if begin < start + size and start < end
    ]
    return regions, shown


def picture_regions(page: Page, names: Mapping[Bitmap, Sequence[str]]) -> tuple[list[Region], set[str]]:
    """Back to front. Also gives all that shows, with the backdrop."""
    regions, shown = [], set[str]()
    for item in page.draw_items(page.now):
        for blit in item.run.primitives:
            if not (isinstance(blit, Blit) and blit.bitmap in names):
                continue
            x, y, w, h = blit.box
            rect = item.world.seen(Rect(*page.from_pixels((x, y + h)), w / page.unit, h / page.unit))
            subjects = [f"pictures/{name}" for name in names[blit.bitmap]]
            shown.update(subjects if rect else ())
            if rect and len(subjects) == 1 and rect.w * rect.h < page.rect.w * page.rect.h * BACKDROP:
                regions.append(Region(subjects[0], _shares(page, rect)))
    return regions, shown


def _letters(text: str) -> str:
    """What stays the same however a text is broken into lines, or begun with a capital."""
    return "".join(filter(str.isalnum, text.casefold()))


def _occurrences(stream: str, letters: str) -> Iterator[Span]:
    at = stream.find(letters) if letters else -1
    while at >= 0:
        yield at, at + len(letters)
        at = stream.find(letters, at + 1)


def _encloses(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _part_of(page: Page, line: Text, begin: float, end: float) -> Rect:
    """Roughly where these shares of its letters lie. A line that is turned is not divided."""
    if line.angle or page.mirrored:
        return line.rect.inset(-6)
    begin, end = max(begin, 0), min(end, 1)
    return line.rect.part(begin, 0, end - begin, 1).inset(-6)


def _shares(page: Page, rect: Rect) -> tuple[float, float, float, float]:
    x, y = max(rect.x, 0), max(rect.y, 0)
    w, h = min(rect.right, page.rect.w) - x, min(rect.bottom, page.rect.h) - y
    return x / page.rect.w, y / page.rect.h, w / page.rect.w, h / page.rect.h
