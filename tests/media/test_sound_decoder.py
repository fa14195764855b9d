"""All of a recording is heard, and one that has lost a part is refused."""

from io import BytesIO
from itertools import product

import av
import numpy as np
import pytest
import soundfile

from kiosk.media.errors import MediaError
from tests.support.recordings import Pipe, encoded, played, strength
from tests.support.sound_card import RATE, tone

pytestmark = pytest.mark.dependency_api

NOISE = np.random.default_rng(0).normal(0, 0.1, 48000 * 3)
MIDDLE, END = slice(9000, 13096), slice(9000, None)
KINDS = {
    "mp3": ("mp3", "libmp3lame"),
    "opus": ("ogg", "libopus"),
    "flac": ("flac", "flac"),
    "aac": ("adts", "aac"),
    "m4a": ("ipod", "aac"),
    "wav": ("wav", "pcm_s24le"),
    "aiff": ("aiff", "pcm_s16be"),
    "webm": ("webm", "libopus"),
}


def by_libsndfile(samples, rate, kind, **options):
    soundfile.write(file := BytesIO(), samples, rate, format=kind, **options)
    return file.getvalue()


def id3(body):
    return b"ID3\4\0\0" + bytes(len(body) >> shift & 127 for shift in (21, 14, 7, 0)) + body


@pytest.fixture
def seconds(tmp_path):
    return lambda data: len(played(tmp_path / "a, b.mp3", data)) / RATE


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_whole(seconds, kind):
    assert seconds(encoded(NOISE, *KINDS[kind])) == pytest.approx(3, abs=0.05)


@pytest.mark.parametrize("kind", ["mp3", "opus", "flac", "aac", "wav", "webm"])
def test_one_that_does_not_state_its_length_is_whole(seconds, kind):
    assert seconds(encoded(NOISE, *KINDS[kind], file=Pipe())) == pytest.approx(3, abs=0.06)


@pytest.mark.parametrize("samples", [np.r_[NOISE, NOISE * 0], np.r_[NOISE * 0, NOISE]])
def test_an_mp3_of_varying_bitrate_needs_no_header(seconds, samples):
    data = by_libsndfile(samples, 48000, "MP3", bitrate_mode="VARIABLE").replace(b"Xing", bytes(4))
    assert seconds(data) == pytest.approx(6, abs=0.1)


@pytest.mark.parametrize("kind", ["mp3", "opus", "flac", "aac"])
def test_joined_files_are_all_heard(seconds, kind):
    first = encoded(NOISE, *KINDS[kind])
    second = encoded(NOISE.reshape(-1, 2), *KINDS[kind], 24000)
    assert seconds(first + second + first) == pytest.approx(9, abs=0.2)


@pytest.mark.parametrize("kind", ["OGG", "MP3", "WAV"])
def test_joined_files_without_tags_are_all_heard(seconds, kind):
    first, second = by_libsndfile(NOISE, 48000, kind), by_libsndfile(NOISE.reshape(-1, 2), 24000, kind)
    assert seconds(first + second + first) == pytest.approx(9, abs=0.2)


@pytest.mark.parametrize(
    "end",
    [b"", b"TAG" + b"\xff" * 125, b"APETAGEX" + b"a title " * 900, bytes(9000), id3(NOISE.tobytes()[:9000])],
    ids=["none", "ID3v1", "APE", "padding", "ID3v2"],
)
def test_tags_and_covers_are_not_damage(seconds, end):
    one = id3(NOISE.tobytes()[:50_000]) + encoded(NOISE, *KINDS["mp3"]) + end
    assert seconds(one + one) == pytest.approx(6, abs=0.1)


@pytest.mark.parametrize("kind", ["flac", "opus", "aac", "wav"])
def test_a_tag_meant_for_mp3_is_not_damage(seconds, kind):
    assert seconds(encoded(NOISE, *KINDS[kind]) + b"TAG" + b" " * 125) == pytest.approx(3, abs=0.05)


@pytest.mark.parametrize("id3v1", [b"", b"TAG" + b"A title".ljust(125, b"\0")], ids=["APE", "APE and ID3v1"])
@pytest.mark.parametrize("header", ["0", "1"])
def test_mp3s_joined_at_their_end_tags_lose_nothing(seconds, header, id3v1):
    edge = b"APETAGEX\xd0\7" + bytes(22)
    one = encoded(NOISE, *KINDS["mp3"], id3v2_version="0", write_xing=header)
    tagged = one + edge + b"a title " * 900 + edge + id3v1
    assert seconds(tagged + tagged) == pytest.approx(2 * seconds(one), abs=0.01)


def test_a_last_segment_of_one_frame_is_no_obstacle(seconds):
    frame = encoded(NOISE, *KINDS["mp3"], id3v2_version="0", write_xing="0")[:192]
    assert seconds(encoded(NOISE, *KINDS["mp3"]) + id3(bytes(20)) + frame) == pytest.approx(3, abs=0.05)


@pytest.mark.parametrize("kind", ["wav", "flac", "opus", "aiff"])
def test_a_tag_in_front_is_passed_over(seconds, kind):
    assert seconds(id3(bytes(115)) + encoded(NOISE, *KINDS[kind])) == pytest.approx(3, abs=0.05)


def test_a_flac_trimmed_without_encoding_is_whole(seconds):
    data = encoded(NOISE, *KINDS["flac"])
    with av.open(BytesIO(data)) as container:
        starts = [(packet.pos, packet.pts / 48000) for packet in container.demux() if packet.size]
    assert seconds(data[: starts[0][0]] + data[starts[12][0] :]) == pytest.approx(3 - starts[12][1], abs=0.01)


@pytest.mark.parametrize("lost", [slice(-420, None), slice(9000, 9400)], ids=["end", "middle"])
def test_an_mp3_that_lost_a_moment_is_played(seconds, lost):
    data = bytearray(encoded(NOISE, *KINDS["mp3"]))
    data[lost] = b"" if lost.stop is None else b"\x55" * 400
    assert seconds(data) == pytest.approx(3, abs=0.1)


def test_a_title_in_an_old_encoding_is_no_obstacle(seconds):
    data = encoded(NOISE, *KINDS["m4a"], title="Musxe").replace(b"Musxe", b"Mus\xe9e")
    assert seconds(data) == pytest.approx(3, abs=0.05)


def test_an_ogg_needs_no_end_mark(seconds):
    data = encoded(NOISE, *KINDS["opus"])
    assert seconds(data[: data.rindex(b"OggS")]) == pytest.approx(3, abs=0.05)


@pytest.mark.parametrize("share", [0.5, 0.9])
@pytest.mark.parametrize("kind", KINDS)
def test_one_that_is_cut_short_is_refused(seconds, kind, share):
    data = encoded(NOISE, *KINDS[kind])
    with pytest.raises(MediaError, match="cut short"):
        seconds(data[: int(len(data) * share) | 1])


@pytest.mark.parametrize("kind", ["mp3", "opus", "flac"])
def test_a_joined_file_that_is_cut_short_is_refused(seconds, kind):
    data = encoded(NOISE, *KINDS[kind])
    for joined in (data + data[: len(data) // 2], data[: len(data) // 2] + data):
        with pytest.raises(MediaError, match="cut short"):
            seconds(joined)


@pytest.mark.parametrize(
    ("kind", "is_piped", "lost"),
    [
        case
        for case in product(["mp3", "opus", "flac", "aac"], [False, True], [MIDDLE, END])
        if case != ("mp3", True, END)  # nothing tells it from a shorter one with padding
    ],
)
def test_one_with_zeroed_sectors_is_refused(seconds, kind, is_piped, lost):
    data = bytearray(encoded(NOISE, *KINDS[kind], file=Pipe() if is_piped else None))
    data[lost] = bytes(len(data[lost]))
    with pytest.raises(MediaError, match="damaged"):
        seconds(data)


@pytest.mark.parametrize(("kind", "channels"), [("FLAC", 6), ("WAV", 3), ("WAV", 6), ("WAV", 10)])
def test_every_channel_is_heard(tmp_path, kind, channels):
    pitches = range(300, 300 + 100 * channels, 100)
    data = by_libsndfile(np.stack([tone(pitch, 1) for pitch in pitches], 1), RATE, kind)
    samples = played(tmp_path / "a", data)
    assert min(strength(samples, pitch) for pitch in pitches) > 0.03


def test_left_and_right_stay_apart(tmp_path):
    samples = played(tmp_path / "a", by_libsndfile(np.c_[tone(400, 1), tone(900, 1)], RATE, "WAV"))
    assert strength(samples[:, 0], 900) < 0.001 < 0.05 < strength(samples[:, 1], 900)
