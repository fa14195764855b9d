import numpy as np
import pytest
import soundfile
from PIL import Image

from kiosk.media import audio, conversion_cache
from kiosk.storage import cache
from tests.support.miniature import zero_fill
from tests.support.sound_card import save_tone

pytestmark = pytest.mark.process


def test_every_byte_of_a_large_file_counts(tmp_path):
    hashes = set()
    with (tmp_path / "large").open("wb", buffering=0) as file:
        file.truncate(70_000_000)
        for place in (0, 200_000, 69_999_999):
            file.seek(place)
            file.write(b"x")
            hashes.add(conversion_cache.content_hash(tmp_path / "large"))
    assert len(hashes) == 3


@pytest.mark.exhaustive
def test_one_second_silenced_in_a_long_recording_is_heard(tmp_path):
    path, rate = tmp_path / "long.wav", 8000
    second = (9000 * np.sin(np.arange(rate) * np.pi / 10)).astype("int16")
    soundfile.write(path, np.tile(second, 3000), rate)
    assert path.stat().st_size > 34_000_000

    def loudest():
        with soundfile.SoundFile(audio.recording_file(path)) as played:
            played.seek(round(9.25 * played.samplerate))
            return np.abs(played.read(played.samplerate // 2)).max()

    assert loudest() > 0.05
    with soundfile.SoundFile(path, "r+") as file:
        file.seek(9 * rate)
        file.write(0 * second)
    assert loudest() < 0.001


@pytest.mark.parametrize(
    ("name", "convert"), [("a.tif", conversion_cache.prepared), ("a.ogg", audio.recording_file)]
)
def test_a_zero_filled_conversion_is_made_again(tmp_path, name, convert):
    if name == "a.tif":
        Image.radial_gradient("L").save(tmp_path / name)
    else:
        save_tone(tmp_path / name, 400, 1)
    whole = (made := convert(tmp_path / name)).read_bytes()
    zero_fill(made)
    assert convert(tmp_path / name).read_bytes() == whole


def test_the_reductions_of_pictures_that_are_gone_count_towards_the_budget(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FULL_HD_BYTES", 0)
    monkeypatch.setattr(cache, "TRIM_EVERY", 0)
    for level in range(3):
        Image.new("L", (9, 9), level).save(tmp_path / "a.tif")
        ready = conversion_cache.prepared(tmp_path / "a.tif")
    assert list(ready.parent.glob("*.jpg")) == [ready]
