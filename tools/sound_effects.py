"""Synthesise the sound effects: python -m tools.sound_effects [--out DIR]

Each is built from struck objects (a few decaying partials) and filtered noise, in a small room. The seed is
fixed, so a run gives the same sounds again.
"""

import argparse
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import signal

from kiosk.paths import PACKAGED_CONTENT

RATE = 22_050
SEED = 1735
# The loudest tenth of a second of each effect, and the limit for any sample, in dB below full scale.
LOUDNESS, CEILING = -24, -9

Samples = NDArray[np.float64]
# The partials of an object: frequency as a multiple of its pitch, strength, and share of its ringing time.
Partials = Sequence[tuple[float, float, float]]

WOOD: Partials = ((1, 1, 1), (1.58, 0.55, 0.7), (2.37, 0.3, 0.5), (3.4, 0.12, 0.35))
BRASS: Partials = ((1, 1, 1), (1.006, 0.5, 0.9), (1.73, 0.45, 0.7), (2.33, 0.2, 0.5))  # a free disc
MUSIC_BOX: Partials = ((1, 1, 1), (2, 0.22, 0.55), (3, 0.07, 0.35), (6.27, 0.04, 0.1))


def bag(random: Generator) -> Samples:
    """Three shakes of a linen bag, with the balls knocking inside."""
    track = _silence(0.95)
    for start, force in ((0, 0.85), (0.24, 1), (0.48, 0.7)):
        _mix(track, start, _noise(random, 0.28, 500, 3200) * _swell(0.28) * 0.11 * force)
        for moment in random.triangular(0.02, 0.1, 0.26, 11):
            knock = _strike(random.uniform(750, 1500), WOOD, 0.009)
            _mix(track, start + moment, knock * force * random.uniform(0.2, 0.7))
    return _band(track, 150, 3800)


def ball(random: Generator) -> Samples:
    """A ball drops on the baize, bounces lower and lower, and rolls to rest."""
    track = _silence(0.8)
    start, gap, force = 0.0, 0.16, 1.0
    for _ in range(6):
        _mix(track, start, _strike(random.uniform(640, 670), WOOD, 0.016) * force)
        _mix(track, start, _strike(240, WOOD, 0.028) * force * 0.55)
        start, gap, force = start + gap, gap * 0.64, force * 0.6
    _mix(track, 0.3, _noise(random, 0.42, 220, 750) * _swell(0.42) * 0.035)
    return track


def jetons(random: Generator) -> Samples:
    """A few brass jetons slide on to a pile."""
    track = _silence(0.7)
    for start, force in ((0, 0.8), (0.075, 0.55), (0.135, 1), (0.225, 0.6), (0.29, 0.4)):
        pitch = random.uniform(1900, 2700)
        _mix(track, start, _strike(pitch, BRASS, 0.05) * force)
        _mix(track, start + random.uniform(0.018, 0.03), _strike(pitch, BRASS, 0.03) * force * 0.3)
        _mix(track, start, _strike(random.uniform(480, 620), WOOD, 0.008) * force * 0.6)
    return _band(track, 150, 5200)


def win(random: Generator) -> Samples:
    """A music box runs up a chord of G major."""
    track = _silence(1.7)
    notes = ((0, -2, 0.7), (0.12, 2, 0.7), (0.24, 5, 0.8), (0.4, 10, 1), (0.41, 2, 0.4), (0.42, -14, 0.45))
    for start, semitones, force in notes:
        pitch = 440 * 2 ** (semitones / 12) * random.uniform(0.9995, 1.0005)
        _mix(track, start, _strike(pitch, MUSIC_BOX, 0.3 if start > 0.3 else 0.18, attack=0.004) * force)
    return track


def clink(random: Generator) -> Samples:
    """One jeton lands on a stack."""
    track, pitch = _silence(0.12), random.uniform(2200, 2400)
    _mix(track, 0, _strike(pitch, BRASS, 0.028))
    _mix(track, 0.022, _strike(pitch, BRASS, 0.02) * 0.25)
    _mix(track, 0, _strike(540, WOOD, 0.008) * 0.6)
    return _band(track, 150, 5200)


def claim(random: Generator) -> Samples:
    """A fingertip taps a board."""
    track = _silence(0.2)
    _mix(track, 0, _strike(random.uniform(380, 400), WOOD, 0.022, attack=0.003))
    _mix(track, 0, _strike(190, WOOD, 0.03, attack=0.003) * 0.5)
    return track


def ruin(random: Generator) -> Samples:
    """The music box steps down a chord of E minor, and slows."""
    track = _silence(1.4)
    for start, semitones, force in ((0, 2, 0.8), (0.2, -2, 0.7), (0.46, -5, 0.7), (0.47, -17, 0.35)):
        pitch = 440 * 2 ** (semitones / 12) * random.uniform(0.9995, 1.0005)
        _mix(track, start, _strike(pitch, MUSIC_BOX, 0.26, attack=0.012) * force)
    return track


EFFECTS: dict[str, Callable[[Generator], Samples]] = {
    effect.__name__: effect for effect in (bag, ball, jetons, win, clink, claim, ruin)
}
# In dB below LOUDNESS. These come many times to a ball.
SOFTER = {"clink": 3, "claim": 3}


def render(name: str) -> NDArray[np.int16]:
    """The finished effect: in its room, faded at both ends, and as loud as the others."""
    random = np.random.default_rng([SEED, *name.encode()])
    dry = EFFECTS[name](random)
    room = _noise(random, 0.3, 250, 4000) * np.exp(-_times(0.3) / 0.05)
    track = dry + 0.18 * signal.fftconvolve(dry, room / np.linalg.norm(room))[: len(dry)]
    end = len(track) - 1
    track *= np.interp(np.arange(len(track)), (0, 0.001 * RATE, 0.8 * end, end), (0, 1, 1, 0))
    window = RATE // 10
    loudest = np.sqrt(np.convolve(track**2, np.ones(window) / window).max())
    gain = min(
        10 ** ((LOUDNESS - SOFTER.get(name, 0)) / 20) / loudest, 10 ** (CEILING / 20) / np.abs(track).max()
    )
    return np.asarray(np.round(track * gain * 32767), dtype=np.int16)


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _silence(seconds: float) -> Samples:
    return np.zeros_like(_times(seconds))


def _swell(seconds: float) -> Samples:
    return np.sin(np.pi * _times(seconds) / seconds) ** 2


def _strike(pitch: float, partials: Partials, ring: float, attack: float = 0.0007) -> Samples:
    times = _times(9 * ring)
    sound = np.zeros_like(times)
    for multiple, strength, share in partials:
        sound += strength * np.sin(2 * np.pi * pitch * multiple * times) * np.exp(-times / (ring * share))
    sound *= 1 - np.exp(-times / attack)
    return sound


def _band(track: Samples, low: float, high: float) -> Samples:
    return np.asarray(signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), track))


def _noise(random: Generator, seconds: float, low: float, high: float) -> Samples:
    noise = _band(random.standard_normal(len(_times(seconds))), low, high)
    return noise / float(noise.std())


def _mix(track: Samples, start: float, sound: Samples) -> None:
    rest = track[round(start * RATE) :]
    rest[: len(sound)] += sound[: len(rest)]


def write_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in EFFECTS:
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", "not compressed"))
            file.writeframes(render(name).tobytes())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=PACKAGED_CONTENT / "sounds", metavar="DIR")
    write_all(parser.parse_args().out)
