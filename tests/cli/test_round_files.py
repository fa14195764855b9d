import pytest

from kiosk.cli.round_files import read_round
from kiosk.problems import DocumentError
from tests.game.tables import VARIANTS

ROUND = """variant: original
players:
  - {board: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], stakes: [2, 4, 5, 6, 7, 8, 9, 11]}
  - {board: [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], stakes: [11, 8]}
balls: [7, 2]
"""


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "round.yaml").write_bytes(text.encode(encoding))
        return read_round(tmp_path / "round.yaml", VARIANTS)

    return read


def test_a_round_file(read):
    played = read(ROUND)
    assert (played.variant.name, played.balls, played.jetons) == ("original", (7, 2), (14, 2))
    assert played.dealt[1].stakes == {11, 8}


def test_as_people_save_and_type_it(read):
    clean = read(ROUND)
    assert read(ROUND.replace("\n", "\r\n"), "utf-16") == clean
    assert read(ROUND.replace(" ", "\u00a0"), "cp1252") == clean
    assert read(ROUND.replace("  ", "\t").replace("original", "“Original”").replace("10", "010")) == clean


@pytest.mark.parametrize("balls", ["balls: []", "balls:", ""])
def test_no_balls(read, balls):
    assert read(ROUND.replace("balls: [7, 2]", balls)).jetons == (8, 8)


@pytest.mark.parametrize(
    ("old", "new", "line", "remedy"),
    [
        ("original", "orignal", 1, "Did you mean 'original'?"),
        ("variant: original", "format: 1", 1, "'variant' is missing"),
        ("variant:", "format: 2\nvariant:", 1, "format 2"),
        ("  - {board: [12", "#", 2, "2 to 12"),
        ("[12, 11, 10,", "[12, 11,", 4, "lacks 10"),
        ("[12, 11, 10,", "[12, 11, 11, 10,", 4, "twice"),
        ("[12, 11, 10,", "[13, 12, 11, 10,", 4, "from 1 to 12"),
        ("[2, 4,", "[1, 2, 4,", 3, "at most 8"),
        ("[11, 8]", "[8, 8]", 4, "twice"),
        (", stakes: [11, 8]", "", 4, "stakes: []"),
        ("[12, 11, 10,", "[NaN, 11, 10,", 4, "cannot be 'NaN'"),
        (ROUND, "", 1, "is empty"),
        ("balls:", "ball:", 5, "Did you mean 'balls'?"),
        ("[7, 2]", "[7, 7]", 5, "twice"),
        ("[7, 2]", "[0]", 5, "from 1 to 12"),
        ("[7, 2]", "[true]", 5, "from 1 to 12"),
        ("[7, 2]", "7, 2", 5, "square brackets"),
        ("[7, 2]", "[1, 2, 3, 4, 5, 6, 7]", 5, "at most 6"),
    ],
)
def test_a_mistake_is_named(read, old, new, line, remedy):
    with pytest.raises(DocumentError) as raised:
        read(ROUND.replace(old, new, 1))
    (error,) = raised.value.problems
    assert error.line == line
    assert remedy in error.message
