import subprocess
import sys

import pytest

from kiosk.media import audio, conversion_cache
from kiosk.media.errors import SkippedMedia
from kiosk.storage import cache
from tests.support.paths import PROJECT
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
