"""A film's frames look as they do in a browser."""

import struct
from contextlib import closing

import numpy as np
import pytest

from kiosk.playback.film import FilmStream
from tests.support.films import save_still_film

pytestmark = [pytest.mark.process, pytest.mark.dependency_api]

GREEN = (30, 170, 60)


def shown(path, box=(160, 160)):
    with closing(FilmStream(path, lambda: None)) as stream:
        stream.request_frame(0, box)
        stream.wait(60)
        assert stream.failure is None
        return np.frombuffer(stream.frame.pixels, np.uint8).reshape(*stream.frame.size[::-1], 4)[..., :3]


def display_matrix(a, b, c, d):
    return struct.pack(">9i", a << 16, b << 16, 0, c << 16, d << 16, 0, 0, 0, 1 << 30)


@pytest.mark.parametrize(
    ("matrix", "corner"),
    [
        ((-1, 0, 0, 1), (5, -5)),
        ((1, 0, 0, -1), (-5, 5)),
        ((-1, 0, 0, -1), (-5, -5)),
        ((0, 1, 1, 0), (5, 5)),
        ((0, -1, 1, 0), (-5, 5)),
        ((0, -1, -1, 0), (-5, -5)),
    ],
)
def test_a_mirrored_or_turned_film_is_shown_as_it_asks(tmp_path, matrix, corner):
    rows = np.zeros((90, 160, 3), np.uint8)
    rows[:20, :20] = 255
    data = save_still_film(tmp_path / "a.mov", rows).read_bytes()
    before, _, after = data.rpartition(display_matrix(1, 0, 0, 1))
    (tmp_path / "a.mov").write_bytes(before + display_matrix(*matrix) + after)
    frame = shown(tmp_path / "a.mov")
    assert frame.shape[:2] == ((90, 160) if matrix[0] else (160, 90))
    assert frame[corner].min() > 240


def test_an_interlaced_film_has_no_combs(tmp_path):
    rows = np.zeros((96, 160, 3), np.uint8)
    rows[0::2, 20:60] = rows[1::2, 50:90] = 255
    frame = shown(save_still_film(tmp_path / "a.mp4", rows, x264="interlaced=1"))
    assert frame.shape[:2] == (96, 160)
    assert np.abs(np.diff(frame.astype(int), axis=0)).max() < 40


@pytest.mark.parametrize(
    ("height", "colours", "x264"),
    [
        (720, "ITU709", ""),
        (720, "ITU709", "interlaced=1"),
        (576, "ITU601", ""),
        (720, "ITU601", "colormatrix=smpte170m"),
        (96, "ITU709", "colormatrix=bt709"),
    ],
)
def test_colours_follow_the_tag_or_else_the_size(tmp_path, height, colours, x264):
    rows = np.full((height, height * 4 // 3, 3), GREEN, np.uint8)
    frame = shown(save_still_film(tmp_path / "a.mp4", rows, range(2), colours=colours, x264=x264))
    assert frame[50, 50].tolist() == pytest.approx(GREEN, abs=4)
