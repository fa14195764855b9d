"""Recordings come out equally loud, and nothing clips."""

import numpy as np
import pytest
import soundfile

from kiosk.media import audio
from tests.support.recordings import played, strength
from tests.support.sound_card import RATE, tone

pytestmark = pytest.mark.dependency_api

VOICE = tone(1000, 2)
LEVEL = 10 ** (-16 / 20)  # the amplitude of this tone at -16 LUFS


def as_played(folder, samples):
    soundfile.write(folder / "a.wav", samples, RATE, "FLOAT")
    return played(folder / "a.wav")


@pytest.mark.parametrize(
    "samples",
    [VOICE, VOICE * 20, VOICE / 50, np.c_[VOICE, VOICE], np.outer(VOICE, [0, 0, 1, 0, 0, 0])],
    ids=["mono", "hot", "soft", "stereo", "one of six"],
)
def test_the_level_is_even_and_the_tone_is_pure(tmp_path, samples):
    result = as_played(tmp_path, samples)
    assert np.abs(result[:, 0] - VOICE / 0.3 * LEVEL).max() < 0.01


def test_a_knock_neither_clips_nor_keeps_the_voice_soft(tmp_path):
    samples = VOICE / 10
    samples[RATE] = 1
    result = as_played(tmp_path, samples)
    assert np.abs(result).max() < 0.91
    assert strength(result, 1000) == pytest.approx(LEVEL, rel=0.1)


def test_pauses_do_not_make_the_voice_louder(tmp_path):
    result = as_played(tmp_path, np.r_[VOICE, np.zeros(8 * RATE)])
    assert strength(result[:RATE], 1000) == pytest.approx(LEVEL, rel=0.1)


def test_silence_stays_silent(tmp_path):
    assert not as_played(tmp_path, np.r_[VOICE * 0, np.nan, np.inf]).any()


def test_a_single_word_is_levelled_too(tmp_path):
    assert strength(as_played(tmp_path, VOICE[: RATE // 4] / 10), 1000) == pytest.approx(LEVEL, rel=0.3)


def test_a_hot_effect_does_not_clip(tmp_path):
    soundfile.write(tmp_path / "a.wav", VOICE * 20, RATE, "FLOAT")
    audio.convert_effect(tmp_path / "a.wav", tmp_path / "b.wav")
    result = soundfile.read(tmp_path / "b.wav")[0]
    assert strength(result, 1000) > 0.8 and strength(result, 3000) < 0.01


def test_a_full_disk_is_not_a_fault_of_the_sound(tmp_path):
    soundfile.write(tmp_path / "a.wav", VOICE, RATE)
    (tmp_path / "full").symlink_to("/dev/full")
    with pytest.raises(OSError, match="No space"):
        audio.convert_recording(tmp_path / "a.wav", tmp_path / "full")
