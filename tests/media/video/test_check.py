"""Films as cameras and editors write them."""

import av
import numpy as np
import pytest
import soundfile

from kiosk.media.errors import SkippedMedia
from kiosk.media.video.check import check_and_extract_sound, measure_film
from tests.support.films import save_film, save_still_film
from tests.support.recordings import strength
from tests.support.sound_card import RATE, tone

pytestmark = pytest.mark.dependency_api

GREY = np.full((90, 160, 3), 128, np.uint8)
LOW, HIGH = tone(400, 1, 48000), tone(900, 1, 48000)


def sound_of(path):
    check_and_extract_sound(path, path.with_suffix(".flac"))
    return soundfile.read(path.with_suffix(".flac"))[0][:RATE]


def test_a_film_trimmed_after_its_only_key_frame_is_whole(tmp_path):
    path = save_still_film(tmp_path / "a.mp4", GREY, frames=range(-25, 125))
    with av.open(path) as container:
        assert all(packet.is_discard for packet in container.demux() if packet.is_keyframe)
    check_and_extract_sound(path, tmp_path / "a.flac")
    assert measure_film(path) == pytest.approx(5)


def test_a_sound_track_with_nothing_in_it_is_silence(tmp_path):
    with (
        av.open(save_still_film(tmp_path / "a.mp4", GREY)) as source,
        av.open(tmp_path / "a.mkv", "w") as copy,
    ):
        picture = copy.add_stream_from_template(source.streams.video[0])
        copy.add_stream("aac", 48000)
        for packet in source.demux():
            if packet.size:
                packet.stream = picture
                copy.mux(packet)
    check_and_extract_sound(tmp_path / "a.mkv", tmp_path / "a.flac")
    assert (tmp_path / "a.flac").read_bytes() == b""


def test_surround_sound_does_not_clip(tmp_path):
    loud = np.outer(LOW * 3, np.ones(6))
    samples = sound_of(save_still_film(tmp_path / "a.mp4", GREY, tracks=[("und", loud)]))
    assert 0.1 < strength(samples, 400) < np.abs(samples).max() < 0.25


def test_each_microphones_track_is_heard(tmp_path):
    samples = sound_of(save_still_film(tmp_path / "a.mov", GREY, tracks=[("und", LOW), ("und", HIGH)]))
    assert min(strength(samples, 400), strength(samples, 900)) > 0.05


@pytest.mark.parametrize(("name", "channels"), [("a.mp4", 1), ("a.mp4", 2), ("a.mov", 2)])
def test_an_alternative_to_the_default_track_is_not_mixed_in(tmp_path, name, channels):
    tracks = [("und", np.outer(each, np.ones(channels))) for each in (LOW, HIGH)]
    samples = sound_of(save_still_film(tmp_path / name, GREY, tracks=tracks))
    assert strength(samples, 900) < 0.001 < 0.1 < strength(samples, 400)


@pytest.mark.parametrize("name", ["a.webm", "a.mp4"])
@pytest.mark.parametrize("offset", ["50", "36000"])
def test_a_film_whose_clock_starts_late_is_no_longer_for_it(tmp_path, name, offset):
    path = save_film(tmp_path / name, output_ts_offset=offset)
    assert measure_film(path) == pytest.approx(3, abs=0.1)
    assert strength(sound_of(path), 400) > 0.1


def test_another_languages_track_is_not_mixed_in(tmp_path):
    samples = sound_of(save_still_film(tmp_path / "a.mp4", GREY, tracks=[("nld", LOW), ("fra", HIGH)]))
    assert strength(samples, 900) < 0.001 < 0.1 < strength(samples, 400)


@pytest.mark.parametrize("transfer", ["arib-std-b67", "smpte2084"])
def test_high_dynamic_range_is_refused_with_the_cause(tmp_path, transfer):
    with pytest.raises(SkippedMedia, match=r"left out.*high dynamic range"):
        sound_of(save_still_film(tmp_path / "a.mov", GREY, x264=f"transfer={transfer}"))
