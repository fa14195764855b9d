"""The colours of a house style, by role. Five are chosen; the others follow unless they are written."""

from collections.abc import Callable, Iterator, Mapping
from math import dist
from typing import NamedTuple

TEXT_CONTRAST, SHAPE_CONTRAST = 7, 3
_WHITE, _BLACK = "#ffffff", "#000000"

ROLES = {
    "paper": "The background of texts",
    "ink": "Text on paper",
    "heading": "Headings on paper",
    "bar": "The background of the bar of buttons",
    "action": "The main button",
    "rule": "Frames, and the outline of a button, on paper",
    "bar_text": "Text on the bar",
    "bar_rule": "The outline of a button on the bar or a panel",
    "action_text": "Text on the main button",
    "panel": "A place on the board that pays once, the timeline and other small panels",
    "panel_text": "Text on a panel",
    "panel_heading": "What stands out on a panel",
    "card": "The face of a tableau or a playing card",
    "card_text": "Text on a card",
    "gain": "The mark of what a ball would bring",
    "debt": "The mark of what a ball would cost",
    "out": "The mark of a ball that would put you out",
    "neighbour": "The name of a neighbour",
    "double": "A place on the board that pays double",
    "jackpot": "A place on the board that pays more",
    "glow": "The light around the drawn tableau and a pressed button",
    "veil": "What dims the screen behind a dialog",
    "ground": "A plain background behind the reading screens, in place of the salon",
}
CHOSEN = ("paper", "ink", "heading", "bar", "action")

PACKAGED = {
    "paper": "#f7eed8",
    "ink": "#22160e",
    "heading": "#841c14",
    "bar": "#1a110a",
    "action": "#e6c26a",
    "rule": "#4a3626",
    "bar_text": "#f7eed8",
    "bar_rule": "#b08d45",
    "action_text": "#22160e",
    "panel": "#35200f",
    "panel_text": "#f7eed8",
    "panel_heading": "#f6d985",
    "card": "#f7eed8",
    "card_text": "#22160e",
    "gain": "#14503a",
    "debt": "#e4d5b0",
    "out": "#1a110a",
    "neighbour": "#14304d",
    "double": "#1c416b",
    "jackpot": "#841c14",
    "glow": "#ffd83d",
    "veil": "#0d241c",
}


class Pair(NamedTuple):
    """Two roles of which one lies on the other."""

    front: str
    behind: str
    needed: float = TEXT_CONTRAST


_PAIRS = (
    Pair("ink", "paper"),
    Pair("heading", "paper"),
    Pair("bar_text", "bar"),
    Pair("action_text", "action"),
    Pair("panel_text", "panel"),
    Pair("panel_heading", "panel"),
    Pair("card_text", "card"),
    Pair("rule", "paper", SHAPE_CONTRAST),
    Pair("bar_rule", "bar", SHAPE_CONTRAST),
)
# The text on these has no role of its own: it is whichever of paper, ink, white and black can be read.
_MARKS = ("gain", "debt", "out", "neighbour", "double", "jackpot", "ground")


def luminance(code: str) -> float:
    return relative_luminance(*(byte / 255 for byte in bytes.fromhex(code[1:])))


def relative_luminance(*channels: float) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    """As WCAG 2 defines it: from 1 for two equal colours to 21 for black and white."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_alike(one: str, other: str) -> bool:
    return _distance(one, other) < 80


def _distance(one: str, other: str) -> float:
    return dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))


def mixed(one: str, other: str, share: float) -> str:
    """`one`, with that share of `other` in it."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def legible(ground: str, *candidates: str, needed: float = TEXT_CONTRAST) -> str:
    """The first of `candidates` that can be read on `ground`, or else the better of white and black."""
    plain = max((_WHITE, _BLACK), key=lambda code: contrast(code, ground))
    return next((candidate for candidate in candidates if contrast(candidate, ground) >= needed), plain)


def deepened(code: str, against: str, needed: float = TEXT_CONTRAST) -> str:
    """`code`, made just so much darker or lighter that it stands out against the other."""
    shades = (mixed(code, legible(against), step / 20) for step in range(20))
    return legible(against, *shades, needed=needed)


def _softened(code: str, ground: str, share: float) -> str:
    return deepened(mixed(code, ground, share), ground, SHAPE_CONTRAST)


def _panel(bar: str) -> str:
    """A shade off the bar, unless that leaves too little contrast for text."""
    shade = mixed(bar, legible(bar), 0.08)
    return shade if contrast(shade, legible(shade)) >= TEXT_CONTRAST + 2 else bar


def _jackpot(heading: str, double: str) -> str:
    """The headings' colour, if white can be read on it and it is not mistaken for the other badge."""
    is_suitable = contrast(heading, _WHITE) >= TEXT_CONTRAST and not is_alike(heading, double)
    return heading if is_suitable else PACKAGED["jackpot"]


# In order: a role, the roles that it follows, and how.
_DERIVED: tuple[tuple[str, tuple[str, ...], Callable[..., str]], ...] = (
    ("rule", ("ink", "paper"), lambda ink, paper: _softened(ink, paper, 0.25)),
    ("bar_text", ("bar", "paper", "ink"), legible),
    ("bar_rule", ("bar_text", "bar"), lambda text, bar: _softened(text, bar, 0.4)),
    ("action_text", ("action", "ink", "paper"), legible),
    ("panel", ("bar",), _panel),
    ("panel_text", ("panel", "bar_text", "paper", "ink"), legible),
    ("panel_heading", ("panel", "action", "heading", "panel_text"), legible),
    ("card", ("paper",), lambda paper: paper if luminance(paper) > 0.7 else PACKAGED["card"]),
    ("card_text", ("card", "ink", "paper"), legible),
    ("debt", ("card", "card_text"), lambda card, text: deepened(mixed(card, text, 0.12), text)),
    ("out", ("card_text", "card"), deepened),
    ("jackpot", ("heading", "double"), _jackpot),
    ("glow", ("action",), lambda action: action if luminance(action) > 0.45 else PACKAGED["glow"]),
    ("veil", ("bar",), lambda bar: deepened(bar, _WHITE, 16)),
)


def resolve(written: Mapping[str, str]) -> dict[str, str]:
    """A colour for every role, but for `ground` only if it is written. Each is of the form "#rrggbb"."""
    colours = {**PACKAGED, **written}
    for role, follows, derive in _DERIVED:
        if role not in written and any(colours[other] != PACKAGED[other] for other in follows):
            colours[role] = derive(*(colours[other] for other in follows))
    return colours


def too_close(written: Mapping[str, str]) -> Iterator[tuple[Pair, float]]:
    """Each pair that cannot be told apart, with its contrast. What merely follows from one is left out."""
    colours = resolve(written)
    pairs = [pair for pair in _PAIRS if {pair.front, pair.behind} & {*written}]
    if {"action", "bar"} <= written.keys():
        pairs.append(Pair("action", "bar", SHAPE_CONTRAST))
    for pair in pairs:
        if (ratio := contrast(colours[pair.front], colours[pair.behind])) < pair.needed:
            yield pair, ratio
    for role in filter(written.__contains__, _MARKS):
        if (ratio := contrast(legible(colours[role]), colours[role])) < TEXT_CONTRAST:
            yield Pair("text", role), ratio


def nearest_passing(written: Mapping[str, str], role: str) -> str:
    """The nearest lighter or darker shade of a role that is in no pair that is `too_close`; empty if none is.

    If the others leave no such shade, it is the nearest that mends one of its pairs and spoils none.
    """
    failing = {pair for pair, _ in too_close(written)}
    own = {pair for pair in failing if role in pair[:2]}
    shades = (mixed(written[role], end, step / 255) for step in range(256) for end in (_BLACK, _WHITE))
    second_best = ""
    for shade in sorted(set(shades), key=lambda shade: (_distance(shade, written[role]), shade)):
        left = {pair for pair, _ in too_close({**written, role: shade})}
        if left <= failing - own:
            return shade
        if left < failing:
            second_best = second_best or shade
    return second_best
