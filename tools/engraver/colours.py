"""Parses and mixes colours, which are written as in CSS: "#c8452f"."""

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor


def rgb(colour: str) -> NDArray[np.float32]:
    return np.array([channel / 255 for channel in ImageColor.getrgb(colour)[:3]], np.float32)


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a `share` (0 to 1) of `other` mixed in."""
    blend = np.clip(rgb(colour) * (1 - share) + rgb(other) * share, 0, 1)
    return "#" + "".join(f"{round(float(channel) * 255):02x}" for channel in blend)
