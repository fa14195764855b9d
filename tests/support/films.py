"""Films and recordings for the tests. A film is red, then green, then blue, and its pitch rises with them."""

from fractions import Fraction

import av
import numpy as np

from tests.support.recordings import add_track, write_track
from tests.support.sound_card import tone

COLOURS, PITCHES = ((220, 30, 30), (30, 200, 30), (30, 30, 220)), (400, 800, 1200)
CODECS = {".mp4": ("libx264", "aac"), ".webm": ("libvpx", "libopus"), ".m4a": (None, "aac")}
CAPTIONS = "WEBVTT\n\n00:00.000 --> 00:01.000\n{} one\n\n00:01.000 --> 00:02.000\n<i>two</i> &amp; a half\n"


def save_film(path, part=1, size=(160, 90), *, has_sound=True, rotation=0, **options):
    """Three parts of `part` seconds each. The top left corner is white."""
    path.parent.mkdir(parents=True, exist_ok=True)
    picture_codec, sound_codec = CODECS[path.suffix]
    with av.open(path, "w", options=options) as file:
        picture = file.add_stream(picture_codec, 25, width=size[0], height=size[1]) if picture_codec else None
        sound = file.add_stream(sound_codec, 48000, layout="mono") if has_sound else None
        if rotation:
            picture.set_display_rotation(rotation)
        if picture:
            for index in range(75 * part):
                rows = np.full((size[1], size[0], 3), COLOURS[index // (25 * part)], np.uint8)
                rows[:20, :20] = 255
                file.mux(picture.encode(av.VideoFrame.from_ndarray(rows, "rgb24")))
            file.mux(picture.encode())
        if sound:
            samples = np.concatenate([tone(pitch, part, 48000) for pitch in PITCHES]).astype("f4") * 2
            frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
            frame.rate, frame.pts, frame.time_base = 48000, 0, Fraction(1, 48000)
            file.mux([*sound.encode(frame), *sound.encode()])
    return path


def save_still_film(path, rows, frames=range(25), *, tracks=(), colours="ITU601", x264=""):
    """One picture. `frames` below zero are trimmed off; `tracks` are pairs of a language and samples."""
    with av.open(path, "w") as file:
        height, width, _ = rows.shape
        picture = file.add_stream("libx264", 25, {"x264-params": x264}, width=width, height=height)
        streams = [add_track(file, samples, "aac") for _, samples in tracks]
        for stream, (language, _) in zip(streams, tracks, strict=True):
            stream.metadata["language"] = language
        planes = av.VideoFrame.from_ndarray(rows, "rgb24").reformat(format="yuv420p", dst_colorspace=colours)
        for index in frames:
            frame = av.VideoFrame.from_ndarray(planes.to_ndarray(), "yuv420p")
            frame.pts = index
            file.mux(picture.encode(frame))
        file.mux(picture.encode())
        for stream, (_, samples) in zip(streams, tracks, strict=True):
            write_track(file, stream, samples)
    return path
