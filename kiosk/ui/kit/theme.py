"""Colours, typefaces and sizes, named by role."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from kiosk.content import Content, fonts, palette
from kiosk.content.model import HouseStyle

Colour = tuple[float, float, float, float]

TARGET = 88  # the least side of anything touchable
TIGHT_TARGET = 84  # on the cloth, where there is no room for more
GAP = 16
MARGIN = 24


def colour(code: str, alpha: float = 1) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255, alpha


def faded(solid: Colour, alpha: float) -> Colour:
    return (*solid[:3], alpha)


def greyed(brightness: float) -> Colour:
    """A tint that dims a picture."""
    return brightness, brightness, brightness, 1


@dataclass(frozen=True)
class Face:
    path: Path
    weight: int | None = None  # of a variable font


@dataclass(frozen=True)
class Style:
    """`size` is in page units at 100%."""

    size: float
    bold: bool = False
    italic: bool = False
    leading: float = 1.22


TITLE = Style(62, bold=True, leading=1.1)
HEADING = Style(45, bold=True, leading=1.12)
STORY = Style(40, leading=1.25)
BODY = Style(35)
STRONG = Style(35, bold=True)
NOTE = Style(30, italic=True)
LABEL = Style(33, leading=1.05)
PRIMARY_LABEL = Style(41, bold=True, leading=1.05)


@dataclass(frozen=True)
class Surface:
    """A ground, and the colours that can be read on it."""

    ground: Colour
    text: Colour
    accent: Colour
    line: Colour


WHITE, BLACK = colour("ffffff"), colour("000000")
UNTINTED, SHADE = WHITE, BLACK  # for a picture as it is; for shadows, dark edges and a screen that is off
_YELLOW = colour("ffe600")
_ON_BLACK = Surface(BLACK, WHITE, _YELLOW, WHITE)
_ON_WHITE = Surface(WHITE, BLACK, BLACK, BLACK)


@dataclass(frozen=True)
class Theme:
    paper: Surface
    panel: Surface
    bar: Surface
    action: Surface  # the primary button
    glow: Colour  # the drawn tableau
    loss: Colour  # on a panel
    neighbour: Surface
    badges: tuple[Colour, Colour]  # a place that pays double, and one that pays more
    veil: Colour
    regular: Face
    bold: Face
    italic: Face
    type_scale: float = 1  # evens out how large two typefaces look
    textured: bool = True
    card: Surface = _ON_WHITE  # the face of a tableau or a playing card
    gain: Surface = Surface(_YELLOW, BLACK, BLACK, BLACK)  # these three say what a ball would do
    debt: Surface = _ON_WHITE
    out: Surface = _ON_BLACK
    cloth: Surface = _ON_BLACK  # for text on the picture of the baize, which is dark in every theme
    cloth_loss: Colour = WHITE  # on that cloth, the arrow of what a visitor pays
    badge_texts: tuple[Colour, Colour] = (WHITE, WHITE)
    ground: Colour | None = None  # in place of the salon, behind the reading screens
    backdrop: Surface = _ON_BLACK  # for what is drawn straight on that ground, or on the dimmed salon
    film: Surface = _ON_BLACK  # around a film, and under its captions
    dark_text: Colour = BLACK  # on a picture that is light in every theme: a ball, the cartouche
    grain: Colour = BLACK  # the streaks in the wood of the bar
    sheen: Colour = WHITE  # the light on the primary button
    light_ground: Colour = WHITE  # behind a logo that is made for light paper

    def face(self, style: Style) -> Face:
        if style.bold:
            return self.bold
        return self.italic if style.italic else self.regular


_ROMAN, _BOLD = Face(fonts.GARAMOND, 460), Face(fonts.GARAMOND, 620)
_ITALIC = Face(fonts.GARAMOND_ITALIC, 480)
_BAIZE = "#1c4638"  # at its lightest
_SAMPLE = "Het zakje gaat rond: tirez la boule 7, and the winner takes eight Jetons."


def theme_of(content: Content, contrast: bool = False) -> Theme:
    """The museum's house style, unless the visitor has asked for high contrast."""
    return HIGH_CONTRAST if contrast else _house_theme(content.style)


@lru_cache(maxsize=2)
def _house_theme(style: HouseStyle) -> Theme:
    codes = style.colours

    def surface(*roles: str) -> Surface:
        return Surface(*(colour(codes.get(role, role)) for role in roles))

    def text_on(ground: str, *preferred: str) -> str:
        return palette.legible(ground, *preferred, codes["paper"], codes["ink"])

    def mark(role: str) -> Surface:
        text = text_on(codes[role])
        return surface(role, text, text, role)

    text, heading = _house_face(style.text_font, 400), _house_face(style.heading_font, 700)
    regular, bold = text or _ROMAN, heading or _BOLD
    sky = palette.deepened("#c4e6f8", codes["neighbour"])
    is_action_light = palette.luminance(codes["action"]) > palette.luminance(codes["action_text"])
    return Theme(
        paper=surface("paper", "ink", "heading", "rule"),
        panel=surface("panel", "panel_text", "panel_heading", "bar_rule"),
        bar=surface("bar", "bar_text", text_on(codes["bar"], codes["action"]), "bar_rule"),
        action=surface("action", "action_text", "action_text", _action_outline(codes)),
        glow=colour(codes["glow"]),
        loss=colour(palette.legible(codes["panel"], "#ffb9a8", "#841c14", codes["panel_text"])),
        neighbour=surface("neighbour", text_on(codes["neighbour"]), sky, sky),
        badges=(colour(codes["double"]), colour(codes["jackpot"])),
        veil=colour(codes["veil"]),
        regular=regular,
        bold=bold,
        italic=_house_face(style.italic_font, 400) or _ITALIC,
        type_scale=min(_type_scale(regular, _ROMAN), _type_scale(bold, _BOLD)),
        card=surface(
            "card", "card_text", text_on(codes["card"], codes["heading"], codes["jackpot"]), "card_text"
        ),
        gain=mark("gain"),
        debt=mark("debt"),
        out=mark("out"),
        cloth=_surface_on(_BAIZE, codes),
        cloth_loss=colour("#ff9d8a"),
        backdrop=_surface_on(codes.get("ground", _BAIZE), codes),
        dark_text=colour(palette.legible(palette.PACKAGED["card"], codes["card_text"], needed=15)),
        light_ground=colour(codes["card"] if palette.luminance(codes["card"]) > 0.7 else "#ffffff"),
        badge_texts=(
            colour(text_on(codes["double"], codes["glow"])),
            colour(text_on(codes["jackpot"], codes["glow"])),
        ),
        ground=colour(codes["ground"]) if "ground" in codes else None,
        grain=_grain(codes),
        sheen=faded(WHITE, 0.5) if is_action_light else faded(BLACK, 0.2),
    )


def _grain(codes: Mapping[str, str]) -> Colour:
    """Mahogany on our own bar. A museum's colour is only faintly streaked, so that it stays theirs."""
    if codes["bar"] == palette.PACKAGED["bar"]:
        return colour("#8f4a20", 0.62)
    return colour(codes["bar_text"], 0.08)


def _action_outline(codes: Mapping[str, str]) -> str:
    """A highlight round the primary button, or a firm outline where it would be lost on the bar."""
    highlight = palette.mixed(codes["action"], "#ffffff", 0.4)
    return palette.legible(codes["bar"], highlight, codes["action"], needed=palette.SHAPE_CONTRAST)


def _surface_on(ground: str, codes: Mapping[str, str]) -> Surface:
    text = palette.legible(ground, codes["paper"], codes["ink"], needed=9)  # with a margin for a texture
    accent = palette.legible(ground, codes["heading"], codes["panel_heading"], codes["action"], text)
    return Surface(colour(ground), colour(text), colour(accent), colour(palette.mixed(accent, ground, 0.3)))


def _house_face(path: Path | None, weight: int) -> Face | None:
    if path is None:
        return None
    return Face(path, weight if fonts.has_weights(path) else None)


def _type_scale(face: Face, ours: Face) -> float:
    """The scale at which a line is hardly longer than in Garamond, for which the screens are laid out."""
    if face == ours:
        return 1
    room, needed = (fonts.line_length(_SAMPLE, each.path, each.weight) for each in (ours, face))
    return round(min(max(1.1 * room / max(needed, 1), 0.6), 1), 2)


PERIOD = _house_theme(HouseStyle())

HIGH_CONTRAST = Theme(
    paper=_ON_BLACK,
    panel=_ON_BLACK,
    bar=_ON_BLACK,
    action=Surface(_YELLOW, BLACK, BLACK, _YELLOW),
    glow=_YELLOW,
    loss=WHITE,
    neighbour=Surface(BLACK, WHITE, colour("66e0ff"), colour("66e0ff")),
    badges=(colour("002a80"), colour("800000")),
    veil=BLACK,
    regular=Face(fonts.HYPERLEGIBLE),
    bold=Face(fonts.HYPERLEGIBLE_BOLD),
    italic=Face(fonts.HYPERLEGIBLE),
    type_scale=0.9,
    textured=False,
)
