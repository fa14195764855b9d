"""Writes decoded sound in 16 bits, at an even loudness and without clipping."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from kiosk.media.ffmpeg import filtered
from kiosk.media.sound_decoder import RATE

_LOUDNESS = -16  # LUFS, about that of the speech
_WEIGHTING = ("highpass=f=38", "highshelf=f=1500:g=4", f"asetnsamples=n={RATE // 10}:p=0")
_MAX_GAIN = 36  # decibels
_SOURCE = f"abuffer=sample_rate={RATE}:sample_fmt=flt:channel_layout=stereo"
_LIMITER = "alimiter=limit=0.9:level=false:latency=true"
_CODECS = {"wav": "pcm_s16le", "flac": "flac"}


def write_levelled(target: Path, decode: Callable[[], Iterable[Any]]) -> None:
    """As FLAC. It is decoded twice, to measure it and to write it: hours of sound are too much to hold."""
    import numpy as np

    # After EBU R 128. FFmpeg's own meter fails on a single word, and far above full scale.
    frames = filtered(_SOURCE, _frames(decode()), *_WEIGHTING)
    powers = np.array([2 * np.square(frame.to_ndarray(), dtype="f8").mean() for frame in frames])
    power = powers[powers >= powers.mean() / 10].mean()  # without the pauses
    gain = min(_LOUDNESS + 0.7 - 10 * np.log10(power), _MAX_GAIN) if power > 0 else 0
    write_sound(target, "flac", decode(), gain)


def write_sound(target: Path, kind: str, blocks: Iterable[Any], gain: float = 0) -> None:
    """`blocks` are those of `stereo_blocks`, and `gain` is in decibels."""
    import av

    with target.open("wb") as file, av.open(file, "w", kind) as container:
        stream: Any = container.add_stream(_CODECS[kind], RATE, layout="stereo", format="s16")
        for frame in filtered(_SOURCE, _frames(blocks), f"volume={gain}dB", _LIMITER):
            container.mux(stream.encode(frame))
        container.mux(stream.encode())


def _frames(blocks: Iterable[Any]) -> Iterator[Any]:
    import av

    done = 0
    for block in blocks:
        frame = av.AudioFrame.from_ndarray(block.reshape(1, -1), "flt", "stereo")
        frame.rate, frame.pts = RATE, done
        done += len(block)
        yield frame
