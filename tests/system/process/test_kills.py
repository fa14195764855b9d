"""A short run of tools/kills.py, and proof that it would notice a loss."""

import pytest

from tools.endurance.data_loss import DataLoss
from tools.endurance.kill_publish import kill_while_publishing
from tools.kills import ConfirmedState, run

pytestmark = [pytest.mark.exhaustive, pytest.mark.process]


def test_a_few_kills_at_random_moments_lose_nothing(tmp_path):
    figures = run(tmp_path, kills=5, seed=2)
    assert (figures["kills"], figures["restarts checked"] + figures["kills while starting"]) == (5, 5)


def test_nor_do_they_unseat_anyone_at_the_flat_table(tmp_path):
    assert run(tmp_path, kills=1, seed=2, shared=True)["restarts checked"] == 1


def test_a_publication_is_whole_or_not_at_all_wherever_it_is_cut(tmp_path):
    figures = kill_while_publishing(tmp_path, kills=4, seed=1)
    assert figures["kills"] == 4
    assert figures["publications that went through"] >= 2


@pytest.mark.parametrize("balls", [[7, 2], [7, 2, 5]])
def test_a_kill_may_drop_the_ball_that_was_on_its_way(balls):
    expected_state = ConfirmedState([7, 2], [9, 7], pending="5")
    expected_state.accept({"balls": balls, "jetons": [9, 7]})
    assert expected_state.balls == balls


@pytest.mark.parametrize(("balls", "jetons"), [([], []), ([], [8, 8]), ([7], [9, 7]), ([7, 2], [8, 8])])
def test_anything_else_is_a_loss(balls, jetons):
    with pytest.raises(DataLoss):
        ConfirmedState([7, 2], [9, 7], pending="5").accept({"balls": balls, "jetons": jetons})


@pytest.mark.parametrize("shown", [{"finished": 1}, {"idle": 2000}])
def test_so_is_a_round_or_a_setting_that_is_not_on_disk(tmp_path, shown):
    with pytest.raises(DataLoss):
        ConfirmedState(**shown).verify(tmp_path, {"balls": [], "jetons": [], "faults": []})
