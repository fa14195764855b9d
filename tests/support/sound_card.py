"""A sound card that writes what it plays to a file, and tones to play on it."""

import numpy as np
import pytest
import soundfile

from kiosk.playback.mixer import CARD

RATE = 44100


def tone(pitch, seconds, rate=RATE):
    return 0.3 * np.sin(2 * np.pi * pitch * np.arange(int(seconds * rate)) / rate)


def save_tone(path, pitch=440, seconds=0.3, rate=RATE, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, tone(pitch, seconds, rate), rate, **options)
    return path


class CardOutput:
    def __init__(self, path):
        self.path = path

    @property
    def samples(self):
        data = self.path.read_bytes() if self.path.exists() else b""
        return np.frombuffer(data[: len(data) // 4 * 4], "<i2")[::2] / 2**15

    def has(self, *pitches):
        """Whether these sounded together, in some twentieth of a second."""
        samples, length = self.samples, RATE // 20
        levels = np.abs(np.fft.rfft(samples[: len(samples) // length * length].reshape(-1, length))) / length
        return bool((levels[:, [pitch // 20 for pitch in pitches]] > 0.03).all(axis=1).any())


@pytest.fixture
def card_output(tmp_path, monkeypatch):
    CARD.release()
    (tmp_path / "card").mkdir()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "card/out"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    yield CardOutput(tmp_path / "card/out")
    CARD.release()
