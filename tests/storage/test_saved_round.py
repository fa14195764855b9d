import pytest

from kiosk.faults import Fault, Faults
from kiosk.storage.saved_round import Snapshot
from tests.support.conditions import Clock, full_disk, unusable_folder

ROUND = {"balls": [7, 2]}


@pytest.mark.parametrize(("later", "resumed"), [(0, ROUND), (120, ROUND), (121, None), (-86_400, None)])
def test_a_round_resumes_within_two_minutes_of_the_last_sign_of_life(tmp_path, later, resumed):
    clock = Clock()
    snapshot = Snapshot(tmp_path, clock=clock)
    snapshot.save(ROUND)
    clock.now += 86_400
    snapshot.touch()
    clock.now += later
    assert Snapshot(tmp_path, clock=clock).load() == resumed


def test_a_round_that_is_over_or_too_old_never_comes_back(tmp_path):
    clock = Clock()
    snapshot = Snapshot(tmp_path, clock=clock)
    for end in (snapshot.clear, snapshot.load):
        snapshot.save(ROUND)
        clock.now += 600
        end()
        snapshot.touch()
        assert snapshot.load() is None


def test_after_a_failed_save_the_earlier_position_does_not_resume(tmp_path):
    faults = Faults()
    snapshot = Snapshot(tmp_path, faults)
    snapshot.save(ROUND)
    with full_disk():
        snapshot.save({"balls": [7, 2, 5]})
    assert snapshot.load() is None
    assert Fault.STATE in faults.current
    snapshot.save(ROUND)
    assert not faults.current


@pytest.mark.parametrize(
    "damage", ["", '{"format": 1, "visit": {"ba', '{"format": 1, "visit": 3}', "[" * 5000]
)
def test_a_damaged_snapshot_is_set_aside(tmp_path, damage):
    (tmp_path / "round.json").write_text(damage)
    assert Snapshot(tmp_path).load() is None
    assert (tmp_path / "round.json.damaged-1").read_text() == damage


def test_one_that_the_visit_cannot_understand_is_set_aside(tmp_path):
    snapshot = Snapshot(tmp_path)
    snapshot.save(ROUND)
    snapshot.discard()
    snapshot.discard()
    assert [path.name for path in tmp_path.iterdir()] == ["round.json.damaged-1"]


def test_a_newer_format_is_left_alone(tmp_path):
    (tmp_path / "round.json").write_text('{"format": 2}')
    snapshot = Snapshot(tmp_path)
    assert snapshot.load() is None
    snapshot.save(ROUND)
    snapshot.clear()
    assert (tmp_path / "round.json").read_text() == '{"format": 2}'


def test_it_works_without_a_state_folder(tmp_path):
    snapshot = Snapshot(unusable_folder(tmp_path))
    snapshot.save(ROUND)
    snapshot.touch()
    snapshot.discard()
    assert snapshot.load() is None
