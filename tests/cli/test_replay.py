import json
import subprocess
import sys

import pytest

from kiosk.cli.main import main
from tests.game.tables import WORKED

IN_ORDER = list(range(1, 13))
SWAPPED = [1, 4, 3, 2, *range(5, 13)]


def save(path, written):
    path.write_text(json.dumps(written))
    return str(path)


def test_the_worked_rounds_give_one_line_each(tmp_path, capsys):
    files = [save(tmp_path / f"{number}.json", worked["round"]) for number, worked in enumerate(WORKED)]
    assert main(["replay", "--json", *files]) == 0
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [
        each["expected"] for each in WORKED
    ]


def test_it_shows_who_paid_whom(tmp_path, capsys):
    seats = [(IN_ORDER, [2]), (SWAPPED, [2]), (IN_ORDER, []), (IN_ORDER, [2])]
    players = [{"board": board, "stakes": stakes} for board, stakes in seats]
    main(["replay", save(tmp_path / "a.json", {"variant": "original", "players": players, "balls": [2, 1]})])
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert lines[1:4] == ["Ball 2", "Claims: 4 2 0 4", "Seat 3 pays 3 to seat 4 (of 4 owed)."]
    assert {"Bankrupt: seat 3.", "Jetons: 13 6 0 13", "Nobody pays.", "Scores: +5 -2 -8 +5"} < set(lines)
    assert "Not finished: 2 of 6 balls are drawn." in lines


def test_a_bad_file_does_not_stop_the_others(tmp_path, capsys):
    assert (
        main(["replay", str(tmp_path / "absent.yaml"), save(tmp_path / "a.json", WORKED[12]["round"])]) == 1
    )
    output = capsys.readouterr()
    assert "absent.yaml: There is no such file." in output.err
    assert "Won by seats 4 and 6." in output.out


@pytest.mark.process
def test_it_imports_nothing_heavy(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "kiosk", "replay"]
    done = subprocess.run(
        [*command, save(tmp_path / "a.json", WORKED[0]["round"])], capture_output=True, check=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert imported & {"yaml", "kivy", "PIL", "numpy", "babel", "fontTools"} == {"yaml"}
