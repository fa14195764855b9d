import json

import pytest

from kiosk.cli.main import main


@pytest.fixture
def round_file(tmp_path):
    """Two equal boards; only the first has stakes."""

    def write(stakes, balls):
        players = [{"board": list(range(1, 13)), "stakes": own} for own in (stakes, [])]
        path = tmp_path / f"round-{len(balls)}.json"
        path.write_text(json.dumps({"variant": "original", "players": players, "balls": balls}))
        return str(path)

    return write


def test_json_has_a_line_for_each_file(round_file, capsys):
    files = [round_file([7], []), round_file([7], [1, 2, 3, 4, 5]), round_file([7], [1, 2, 3, 4, 5, 7])]
    assert main(["odds", "--json", *files]) == 0
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {"sequences": 665_280, "wins": [665_280, 332_640]},
        {"sequences": 7, "wins": [7, 6]},
        {"sequences": 1, "wins": [1, 0]},
    ]


def test_the_table_gives_jetons_wins_and_chance(round_file, capsys):
    assert main(["odds", round_file([7], [])]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert rows[3:5] == [["1", "8", "665,280", "100.0%"], ["2", "8", "332,640", "50.0%"]]


def test_a_refused_file_does_not_stop_the_others(round_file, capsys):
    bad = round_file([7], [3, 3])
    assert main(["odds", "--json", bad, round_file([7], [7])]) == 1
    output = capsys.readouterr()
    assert bad in output.err
    assert json.loads(output.out) == {"sequences": 55_440, "wins": [55_440, 0]}
