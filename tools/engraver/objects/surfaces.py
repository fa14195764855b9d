"""The two table tops. Cream text is written straight on them, so they have a ceiling of brightness."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageOps

from tools.engraver import Picture, Plate, box, curve, line, mix, oval, union

SCREEN = (1920, 1080)


@dataclass(frozen=True)
class TablePicture(Picture):
    """Printed in one colour, which falls off towards the edges."""

    lightest: str = "#000"
    darkest: str = "#000"

    def render(self, seed: int = 0) -> Image.Image:
        grey = np.asarray(ImageOps.autocontrast(super().render(seed).convert("L"), 0.2)) / 255
        y, x = np.ogrid[-1 : 1 : self.size[1] * 1j, -1 : 1 : self.size[0] * 1j]
        toned = Image.fromarray((grey * 255).astype(np.uint8))
        colour = np.asarray(ImageOps.colorize(toned, self.darkest, self.lightest))
        lamp = 1 - 0.24 * (x**2 + y**2)
        return Image.fromarray((colour * lamp[..., None]).round().astype(np.uint8))


def nap(plate: Plate) -> None:
    cloth = plate.flat(box(0, 0, plate.width, plate.height), "#999", -0.16, edge=0)
    for across, down in ((0.13, 0.13), (0.35, 0.12), (0.12, 0.35)):
        plate.mottle(cloth, 0.04, across, down)


def planks(plate: Plate, wood: str = "#c89a62", width: float = 21.6) -> None:
    """Boards running across the whole plate, their grain parting round a knot."""
    random = plate.random
    for top in np.arange(-width / 2, plate.height, width):
        board = box(-1, top, plate.width + 2, width)
        plate.flat(board, mix(wood, "#6d4520", random.uniform(0, 0.22)), -0.03, edge=0)
        knot_x, knot_y = random.uniform(0, plate.width), top + width * random.uniform(0.3, 0.7)
        x, phase = np.arange(-4, plate.width + 6, 2.0), random.uniform(0, 6)
        grain = []
        for level in np.arange(top - 2, top + width + 2, 0.8):
            y = level + random.uniform(-0.3, 0.3) + 0.8 * np.sin(x / 17 + phase + level * 0.13)
            y += np.sign(y - knot_y).mean() * 2 * np.exp(-(((x - knot_x) / 7) ** 2) - abs(level - knot_y) / 4)
            grain.append(curve(zip(x, y, strict=True)))
        with plate.inside(board), plate.far(0.75):
            plate.mottle(board, 0.03, 30, 0.5)
            plate.ink(union(grain), 0.8)
            plate.ink(union(oval(knot_x, knot_y, ring * 2.2, ring) for ring in (0.3, 0.7, 1.2)))
        plate.ink(line([(-1, top + 0.15), (plate.width + 1, top + 0.15)]), 2.4, taper=False)


baize = TablePicture("objects/baize.jpg", nap, SCREEN, quality=88, lightest="#174535", darkest="#103629")
kitchen = TablePicture(
    "objects/kitchen.jpg", planks, SCREEN, quality=88, lightest="#4c321e", darkest="#160c06"
)
