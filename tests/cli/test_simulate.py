import json

import pytest

from kiosk.cli.main import main


def simulate(variant="cards", players="12", rounds="50"):
    return ["simulate", "--variant", variant, "--players", players, "--rounds", rounds, "--seed", "1"]


def test_a_seed_repeats_and_the_table_agrees_with_the_json(capsys):
    assert main([*simulate(), "--json"]) == main(simulate()) == 0
    line, _, _, *rows = capsys.readouterr().out.splitlines()
    figures = json.loads(line)
    shares = zip(figures["anyone_out"], figures["seats_out"], strict=True)
    assert [row.split()[1:] for row in rows] == [
        [f"{anyone:.1%}", f"{seats:.1%}"] for anyone, seats in shares
    ]
    assert len(rows) == 6


def test_it_needs_only_a_curators_rules(tmp_path, capsys):
    (tmp_path / "variants.yaml").write_text(
        f"variants:\n  mild:\n    points: {[[1] * 3] * 4}\n    players: 2"
    )
    assert main([*simulate("mild", "2"), "--json", "--content", str(tmp_path)]) == 0
    assert json.loads(capsys.readouterr().out)["anyone_out"] == [0] * 6


def test_an_unknown_variant_is_bad_input(capsys):
    assert main(simulate("archivits")) == 1
    assert "Did you mean 'archivist'?" in capsys.readouterr().err


@pytest.mark.parametrize("wrong", [{"players": "1"}, {"players": "13"}, {"rounds": "0"}, {"rounds": "many"}])
def test_numbers_out_of_range_are_wrong_usage(wrong):
    with pytest.raises(SystemExit, match="2"):
        main(simulate(**wrong))
