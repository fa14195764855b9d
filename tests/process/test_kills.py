"""A short run of tools/kills.py, and proof that it would notice a loss."""

import pytest

from tools.kills import Ledger, Loss, torment


def test_a_few_kills_at_random_moments_lose_nothing(tmp_path):
    figures = torment(tmp_path, kills=5, seed=2)
    assert (figures["kills"], figures["restarts checked"] + figures["kills while starting"]) == (5, 5)


@pytest.mark.parametrize("balls", [[7, 2], [7, 2, 5]])
def test_a_kill_may_drop_the_ball_that_was_on_its_way(balls):
    ledger = Ledger([7, 2], [9, 7], pending="5")
    ledger.enter({"balls": balls, "jetons": [9, 7]})
    assert ledger.balls == balls


@pytest.mark.parametrize(("balls", "jetons"), [([], []), ([], [8, 8]), ([7], [9, 7]), ([7, 2], [8, 8])])
def test_anything_else_is_a_loss(balls, jetons):
    with pytest.raises(Loss):
        Ledger([7, 2], [9, 7], pending="5").enter({"balls": balls, "jetons": jetons})


@pytest.mark.parametrize("shown", [{"finished": 1}, {"idle": 2000}])
def test_so_is_a_round_or_a_setting_that_is_not_on_disk(tmp_path, shown):
    with pytest.raises(Loss):
        Ledger(**shown).audit(tmp_path, {"balls": [], "jetons": [], "faults": []})
