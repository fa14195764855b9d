import re
from math import sqrt
from random import Random

import pytest

from kiosk.game.simulation import simulate
from kiosk.game.variant import RuleError
from tests.game.tables import ORIGINAL, VARIANTS
from tests.support.paths import PROJECT

RULES = (PROJECT / "docs/staff/rules.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| `(\w+)` \| (\d+) \| (\d+)% \| (\d+)% \| (\d+)% \| (\d+)% \|$", RULES, re.MULTILINE)
ROUNDS = 2000


def test_the_rules_have_their_table():
    assert len(ROWS) == 8


@pytest.mark.exhaustive
@pytest.mark.parametrize("row", ROWS, ids=lambda row: "-".join(row[:2]))
def test_the_table_in_the_rules(row):
    name, players, *percentages = row
    figures = simulate(VARIANTS[name], int(players), ROUNDS, Random(1))
    found = (*figures.anyone_out[:2], figures.anyone_out[-1], figures.seats_out[-1])
    for share, stated in zip(found, (int(percentage) / 100 for percentage in percentages), strict=True):
        rounding_and_chance = 0.006 + 3 * sqrt(stated * (1 - stated) / ROUNDS)
        assert share == pytest.approx(stated, abs=rounding_and_chance)


def test_over_a_quarter_of_six_players_are_ruined_by_the_first_ball():
    assert simulate(ORIGINAL, 6, 500, Random(1)).seats_out[0] > 0.25


def test_a_simulation_needs_a_round():
    with pytest.raises(RuleError):
        simulate(ORIGINAL, 6, 0, Random(1))
