import subprocess
import sys

import numpy as np
import pytest
import soundfile

from kiosk.media import audio, conversion_cache
from kiosk.media.errors import MediaError, SkippedMedia
from kiosk.storage import cache
from tests.support.paths import PROJECT
from tests.support.recordings import encoded
from tests.support.sound_card import save_tone

pytestmark = [pytest.mark.process, pytest.mark.dependency_api]


def test_the_seconds_are_those_that_are_played(tmp_path):
    path = save_tone(tmp_path / "a.ogg", seconds=2.5, rate=22050)
    assert audio.recording_seconds(path) == pytest.approx(2.5, abs=0.02)


def test_what_an_earlier_release_converted_is_not_used(tmp_path):
    path = save_tone(tmp_path / "a.mp3", seconds=2)
    name = f"recording-{conversion_cache.content_hash(path)}.flac"
    save_tone(cache.folder().with_name("sounds-1") / name, seconds=1)
    assert audio.recording_seconds(path) == pytest.approx(2, abs=0.02)


def test_a_tag_after_no_samples_is_not_played(tmp_path):
    empty = save_tone(tmp_path / "a.wav", seconds=0).read_bytes()
    (tmp_path / "a.wav").write_bytes(empty + b"LIST\x10\0\0\0INFOISFT\4\0\0\0abc\0")
    with pytest.raises(SkippedMedia, match="no samples"):
        audio.effect_file(tmp_path / "a.wav")


def test_a_codec_that_ffmpeg_lacks_is_left_out(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.sin(np.arange(8000)) / 4, 8000, "NMS_ADPCM_16")
    with pytest.raises(SkippedMedia, match=r"left out\. No decoder here reads the codec"):
        audio.recording_file(tmp_path / "a.wav")


@pytest.mark.parametrize(
    ("kind", "codec", "damage", "expected"),
    [
        ("mp3", "libmp3lame", "cut", MediaError),
        ("mp3", "libmp3lame", "hole", MediaError),
        ("mp3", "libmp3lame", "second cut", SkippedMedia),
        ("flac", "flac", "cut", MediaError),
        ("flac", "flac", "second cut", SkippedMedia),
        ("ogg", "libopus", "cut", MediaError),
        ("ogg", "libopus", "hole", SkippedMedia),
    ],
)
def test_damage_is_an_error_only_where_it_always_was(tmp_path, kind, codec, damage, expected):
    data = encoded(np.random.default_rng(0).normal(0, 0.1, 48000 * 3), kind, codec)
    half = data[: len(data) // 2]
    damaged = {"cut": half, "hole": half + bytes(4096) + data[len(half) + 4096 :], "second cut": data + half}
    (tmp_path / "a").write_bytes(damaged[damage])
    with pytest.raises(MediaError, match="damaged") as raised:
        audio.recording_file(tmp_path / "a")
    assert raised.type is expected


def test_the_packaged_effects_need_no_ffmpeg():
    script = """
import pathlib, sys
from kiosk.media import audio
for path in sys.argv[1:]:
    assert audio.effect_file(pathlib.Path(path)) == pathlib.Path(path)
    audio.effect_samples(pathlib.Path(path))
assert sys.argv[1:] and "av" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, *PROJECT.glob("content/sounds/*.wav")], check=True)
