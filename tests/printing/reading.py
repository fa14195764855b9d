"""Reads a PDF back with Poppler, as a printer would see it."""

import re
import subprocess
from html import unescape
from io import BytesIO
from itertools import combinations

import numpy as np
from PIL import Image

from kiosk.geometry import Rect

POINTS_PER_MM = 72 / 25.4


def poppler(tool, document, *options):
    return subprocess.run([tool, *options], input=document, capture_output=True, check=True).stdout


def texts(document):
    """Each page's text, in the order in which it was written."""
    pages = poppler("pdftotext", document, "-raw", "-", "-").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def words(document):
    """For each page, every word and its box."""
    pages = poppler("pdftotext", document, "-bbox", "-", "-").decode().split("<page ")[1:]
    pattern = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>'
    return [[_word(*found) for found in re.findall(pattern, page)] for page in pages]


def _word(*found):
    left, top, right, bottom = (float(edge) / POINTS_PER_MM for edge in found[:4])
    line = Rect(left, top, right - left, bottom - top)
    return unescape(found[4]), line.inset(0, line.h / 5)  # the letters fill less than the line


def pixels(document, page, per_mm):
    """A page in shades of grey, from 0 for black to 1 for white."""
    image = poppler(
        "pdftoppm", document, "-gray", "-f", str(page), "-l", str(page), "-r", str(25.4 * per_mm), "-"
    )
    return np.asarray(Image.open(BytesIO(image))) / 255


def lies_in(inner, outer, slack=0.05):
    margins = (
        inner.x - outer.x,
        inner.y - outer.y,
        outer.right - inner.right,
        outer.bottom - inner.bottom,
    )
    return min(margins) > -slack


def collisions(page):
    return [
        (word, other)
        for (word, one), (other, two) in combinations(page, 2)
        if min(one.right, two.right) - max(one.x, two.x) > 0.05
        and min(one.bottom, two.bottom) - max(one.y, two.y) > 0.05
    ]
