import pytest

from kiosk.faults import Fault, Faults
from kiosk.storage.round_file import RoundFile
from tests.support.conditions import Clock, full_disk, unusable_folder

ROUND = {"balls": [7, 2]}


@pytest.mark.parametrize(("later", "resumed"), [(0, ROUND), (120, ROUND), (121, None), (-86_400, None)])
def test_a_round_resumes_within_two_minutes_of_the_last_sign_of_life(tmp_path, later, resumed):
    clock = Clock()
    round_file = RoundFile(tmp_path, clock=clock)
    round_file.save(ROUND)
    clock.now += 86_400
    round_file.touch()
    clock.now += later
    assert RoundFile(tmp_path, clock=clock).load() == resumed


def test_a_round_that_is_over_or_too_old_never_comes_back(tmp_path):
    clock = Clock()
    round_file = RoundFile(tmp_path, clock=clock)
    for end in (round_file.clear, round_file.load):
        round_file.save(ROUND)
        clock.now += 600
        end()
        round_file.touch()
        assert round_file.load() is None


def test_after_a_failed_save_the_earlier_position_does_not_resume(tmp_path):
    faults = Faults()
    round_file = RoundFile(tmp_path, faults)
    round_file.save(ROUND)
    with full_disk():
        round_file.save({"balls": [7, 2, 5]})
    assert round_file.load() is None
    assert Fault.STATE in faults.current
    round_file.save(ROUND)
    assert not faults.current


@pytest.mark.parametrize(
    "damage", ["", '{"format": 1, "visit": {"ba', '{"format": 1, "visit": 3}', "[" * 5000]
)
def test_a_damaged_saved_round_is_set_aside(tmp_path, damage):
    (tmp_path / "round.json").write_text(damage)
    assert RoundFile(tmp_path).load() is None
    assert (tmp_path / "round.json.damaged-1").read_text() == damage


def test_one_that_the_visit_cannot_understand_is_set_aside(tmp_path):
    round_file = RoundFile(tmp_path)
    round_file.save(ROUND)
    round_file.discard()
    round_file.discard()
    assert [path.name for path in tmp_path.iterdir()] == ["round.json.damaged-1"]


def test_a_newer_format_is_left_alone(tmp_path):
    (tmp_path / "round.json").write_text('{"format": 2}')
    round_file = RoundFile(tmp_path)
    assert round_file.load() is None
    round_file.save(ROUND)
    round_file.clear()
    assert (tmp_path / "round.json").read_text() == '{"format": 2}'


def test_it_works_without_a_state_folder(tmp_path):
    round_file = RoundFile(unusable_folder(tmp_path))
    round_file.save(ROUND)
    round_file.touch()
    round_file.discard()
    assert round_file.load() is None
