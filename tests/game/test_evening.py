from random import Random

import pytest

from kiosk.game.board import deal
from kiosk.game.evening import Evening
from kiosk.game.round import Round
from kiosk.game.variant import RuleError
from tests.game.tables import ORIGINAL, VARIANTS, table

BALLS = range(1, 7)


def test_scores_add_up_and_the_highest_total_wins():
    evening = Evening(2).scored(table(ORIGINAL, [2], [1]).play(BALLS))
    assert (evening.sheet, evening.is_over, evening.leaders) == (((3, -3),), False, (0,))
    evening = evening.scored(table(ORIGINAL, [], [2, 5]).play(BALLS))
    assert (evening.totals, evening.is_over, evening.leaders) == ((-5, 5), True, (1,))


def test_the_players_may_end_it_and_share_the_win():
    evening = Evening(5).scored(table(ORIGINAL, [], []).play(BALLS)).ended()
    assert (evening.is_over, evening.leaders) == (True, (0, 1))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_totals_always_sum_to_zero(variant):
    random, evening = Random(1), Evening(30)
    while not evening.is_over:
        evening = evening.scored(Round(variant, deal(variant, 6, random)).play_out(random))
        assert sum(evening.totals) == 0


def test_only_finished_rounds_of_the_same_table_count():
    evening = Evening(5).scored(table(ORIGINAL, [], []).play(BALLS))
    with pytest.raises(RuleError, match="finished"):
        evening.scored(table(ORIGINAL, [], []))
    with pytest.raises(RuleError, match="same seats"):
        evening.scored(table(ORIGINAL, [], [], []).play(BALLS))
