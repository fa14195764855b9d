"""The two oval tables. Cream text is written straight on them, so they have a ceiling of brightness."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from tools.engraver import Picture, Plate, Shape, along, mix, oval, union
from tools.engraver.catalogue import Drawing
from tools.engraver.kit.rooms import GOLD
from tools.engraver.objects.surfaces import TablePicture, nap, planks
from tools.engraver.salon._light import Pool

SIZE = (2000, 1000)
RIM = 3.6
CANDLELIGHT = Pool(100, 42, 72, 40, 0.42)


@dataclass(frozen=True)
class TableTop(Picture):
    """`draw` draws the rim, which is laid over a `surface` in these two colours."""

    surface: Drawing = nap
    lightest: str = "#000"
    darkest: str = "#000"

    def render(self, seed: int = 0) -> Image.Image:
        surface = TablePicture(
            self.file, self.surface, self.size, lightest=self.lightest, darkest=self.darkest
        )
        light = 1 - CANDLELIGHT.strength + CANDLELIGHT.cover(self.size, self.unit)
        top = Image.fromarray((np.asarray(surface.render(seed)) * light).round().astype(np.uint8))
        inner = Image.new("L", self.size)
        ImageDraw.Draw(inner).ellipse((18, 18, self.size[0] - 18, self.size[1] - 18), 255)
        top.putalpha(inner)
        return Image.alpha_composite(top, super().render(seed))


def band(start: float, end: float) -> Shape:
    """A ring of the table, between two distances from its edge."""
    turn = np.exp(1j * np.linspace(0, 2 * np.pi, 480, endpoint=False))

    def ellipse(inset: float) -> Shape:
        return oval(0, 0, 1).warped(lambda _: (100 - inset) * turn.real + 1j * (50 - inset) * turn.imag)

    return (ellipse(start) - ellipse(end)).at(100, 50)


def rim(p: Plate, wood: str) -> None:
    with p.inside(p.part(band(0, RIM), wood, 0.16, relief=0.8, angle=0, shadow=0, pitch=0.7)):
        p.mottle(band(0, RIM), 0.04, 9, 0.35)
        p.wash(band(1, 1.6), mix(wood, "#ffd8a8", 0.55), 0.7, 0.3)


def mahogany(p: Plate) -> None:
    rim(p, "#682814")
    p.flat(band(RIM - 0.8, RIM), "#40180c", 0.2, edge=0.5)
    nails = union(oval(x, y, 0.36) for x, y, _ in along(band(RIM - 0.45, RIM), 330))
    p.flat(nails, mix(GOLD, "#6a4010", 0.25), 0, edge=0.3)


def oak(p: Plate) -> None:
    rim(p, "#54341c")


tables = [
    TableTop(
        "salon/table.webp", mahogany, SIZE, cutout=True, quality=90, lightest="#1e5537", darkest="#16472f"
    ),
    TableTop(
        "salon/kitchen-table.webp",
        oak,
        SIZE,
        cutout=True,
        surface=planks,
        lightest="#5e3e24",
        darkest="#1c1008",
    ),
]
