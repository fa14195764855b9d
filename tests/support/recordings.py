"""Sound as recorders and editors write it, and as the kiosk will play it."""

from fractions import Fraction
from io import BytesIO

import av
import numpy as np
import soundfile

from kiosk.media import audio
from tests.support.sound_card import RATE


class Pipe(BytesIO):
    """A writer cannot go back in it, to state the length."""

    def seekable(self):
        return False


def encoded(samples, kind, codec, rate=48000, *, file=None, title="", **options):
    """`samples` are by sample and channel, or mono."""
    file = BytesIO() if file is None else file
    with av.open(file, "w", kind, options=options) as container:
        container.metadata["title"] = title
        stream = add_track(container, samples, codec, rate)
        write_track(container, stream, samples)
    return file.getvalue()


def add_track(container, samples, codec, rate=48000):
    return container.add_stream(codec, rate, layout=f"{samples[0].size}c")


def write_track(container, stream, samples):
    codec = stream.codec_context
    frame = av.AudioFrame.from_ndarray(samples.astype("f4").reshape(1, -1), "flt", codec.layout.name)
    frame.rate, frame.pts, frame.time_base = codec.rate, 0, Fraction(1, codec.rate)
    container.mux([*stream.encode(frame), *stream.encode()])


def played(path, data=None):
    """A recording's samples, by sample and side."""
    if data is not None:
        path.write_bytes(data)
    audio.convert_recording(path, path.with_name("played.flac"))
    return soundfile.read(path.with_name("played.flac"))[0]


def strength(samples, pitch):
    """The amplitude of that pitch, on the louder side."""
    wave = np.exp(-2j * np.pi * pitch * np.arange(len(samples)) / RATE)
    return 2 * np.abs(wave @ samples).max() / len(samples)
