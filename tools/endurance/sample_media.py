"""Sample media that the packaged content lacks: a film with captions, and a scan that needs tiles."""

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from PIL import Image

from kiosk.content import load

FILM_SECONDS, FRAME_RATE, SOUND_RATE = 3, 25, 48000
SCAN = (4200, 2800)


def add_sample_media(folder: Path) -> None:
    """Both go to the first chapters, which most readers reach."""
    content = load(folder)
    filmed, scanned = (chapter.id for chapter in content.chapters[:2])
    (films := folder / "films/chapters").mkdir(parents=True)
    _make_film(films / f"{filmed}.mp4")
    for language in content.languages:
        (films / f"{filmed}.{language}.vtt").write_text("WEBVTT\n\n00:00.500 --> 00:02.000\nCavagnole\n")
    picture = content.picture(f"chapters/{scanned}")
    with Image.open(picture) as image:
        scan = image.convert("RGB").resize(SCAN, Image.Resampling.NEAREST)
    scan.save(picture)


def _make_film(path: Path) -> None:
    """A fade from black, over a hum."""
    with av.open(path, "w") as file:
        picture = file.add_stream("libx264", FRAME_RATE)
        picture.width, picture.height = 320, 180
        sound = file.add_stream("aac", SOUND_RATE, layout="mono")
        for grey in range(FILM_SECONDS * FRAME_RATE):
            rows = np.full((picture.height, picture.width, 3), 3 * grey, np.uint8)
            file.mux(picture.encode(av.VideoFrame.from_ndarray(rows, "rgb24")))
        samples = np.sin(np.arange(FILM_SECONDS * SOUND_RATE, dtype="f4") / 20) / 4
        hum = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
        hum.rate, hum.pts, hum.time_base = SOUND_RATE, 0, Fraction(1, SOUND_RATE)
        file.mux([*picture.encode(), *sound.encode(hum), *sound.encode()])
