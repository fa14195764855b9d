import wave

import numpy as np
import pytest

from kiosk.paths import PACKAGED_CONTENT
from tools.sound_effects import RATE, write_all

NAMES = ["bag", "ball", "jetons", "win", "clink", "claim", "ruin"]


def read(folder, name):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767


def test_the_packaged_sounds_are_what_the_tool_makes(tmp_path):
    write_all(tmp_path)
    for name in NAMES:  # processors may round the last bit differently
        assert read(tmp_path, name) == pytest.approx(read(PACKAGED_CONTENT / "sounds", name), abs=1e-4)


@pytest.mark.parametrize("name", NAMES)
def test_an_effect_is_short_soft_prompt_and_free_of_clicks(name):
    samples = read(PACKAGED_CONTENT / "sounds", name)
    shortest, longest = (0.1, 0.25) if name in ("clink", "claim") else (0.3, 2)
    assert shortest < len(samples) / RATE < longest
    assert 0.1 < np.abs(samples).max() < 0.36
    assert np.argmax(np.abs(samples) > 0.01) / RATE < 0.07
    assert samples[0] == samples[-1] == 0
    assert abs(samples.mean()) < 0.001
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert power[np.fft.rfftfreq(len(samples), 1 / RATE) > 6000].sum() < 0.01 * power.sum()
