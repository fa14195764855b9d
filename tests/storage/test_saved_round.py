import pytest

from kiosk.faults import Fault, Faults
from kiosk.storage.saved_round import SavedRound
from tests.support.conditions import Clock, full_disk, unusable_folder

ROUND = {"balls": [7, 2]}


@pytest.mark.parametrize(("later", "resumed"), [(0, ROUND), (120, ROUND), (121, None), (-86_400, None)])
def test_a_round_resumes_within_two_minutes_of_the_last_sign_of_life(tmp_path, later, resumed):
    clock = Clock()
    saved_round = SavedRound(tmp_path, clock=clock)
    saved_round.save(ROUND)
    clock.now += 86_400
    saved_round.touch()
    clock.now += later
    assert SavedRound(tmp_path, clock=clock).load() == resumed


def test_a_round_that_is_over_or_too_old_never_comes_back(tmp_path):
    clock = Clock()
    saved_round = SavedRound(tmp_path, clock=clock)
    for end in (saved_round.clear, saved_round.load):
        saved_round.save(ROUND)
        clock.now += 600
        end()
        saved_round.touch()
        assert saved_round.load() is None


def test_after_a_failed_save_the_earlier_position_does_not_resume(tmp_path):
    faults = Faults()
    saved_round = SavedRound(tmp_path, faults)
    saved_round.save(ROUND)
    with full_disk():
        saved_round.save({"balls": [7, 2, 5]})
    assert saved_round.load() is None
    assert Fault.STATE in faults.current
    saved_round.save(ROUND)
    assert not faults.current


@pytest.mark.parametrize(
    "damage", ["", '{"format": 1, "visit": {"ba', '{"format": 1, "visit": 3}', "[" * 5000]
)
def test_a_damaged_saved_round_is_set_aside(tmp_path, damage):
    (tmp_path / "round.json").write_text(damage)
    assert SavedRound(tmp_path).load() is None
    assert (tmp_path / "round.json.damaged-1").read_text() == damage


def test_one_that_the_visit_cannot_understand_is_set_aside(tmp_path):
    saved_round = SavedRound(tmp_path)
    saved_round.save(ROUND)
    saved_round.discard()
    saved_round.discard()
    assert [path.name for path in tmp_path.iterdir()] == ["round.json.damaged-1"]


def test_a_newer_format_is_left_alone(tmp_path):
    (tmp_path / "round.json").write_text('{"format": 2}')
    saved_round = SavedRound(tmp_path)
    assert saved_round.load() is None
    saved_round.save(ROUND)
    saved_round.clear()
    assert (tmp_path / "round.json").read_text() == '{"format": 2}'


def test_it_works_without_a_state_folder(tmp_path):
    saved_round = SavedRound(unusable_folder(tmp_path))
    saved_round.save(ROUND)
    saved_round.touch()
    saved_round.discard()
    assert saved_round.load() is None
