"""Draws the kiosk's pictures in the manner of hand-coloured engravings. See docs/developers/pictures.md."""

from tools.engraver.catalogue import Picture, picture
from tools.engraver.colours import mix
from tools.engraver.plate import Plate
from tools.engraver.shapes import Shape, along, blob, box, curve, leaf, limb, line, oval, path, poly, union

__all__ = [
    "Picture", "Plate", "Shape", "along", "blob", "box", "curve", "leaf", "limb", "line", "mix", "oval",
    "path", "picture", "poly", "union",
]  # fmt: skip
