import pytest

from kiosk.doctor.screen_checks import frames_finding, response_finding


@pytest.mark.parametrize(
    ("times", "outcome"),
    [
        ([1000 / 60] * 90 + [2000 / 60] * 10, "passed"),  # a machine that waits for its screen
        ([5] * 99 + [500], "passed"),
        ([21] * 100, "warning"),
        ([5] * 90 + [41] * 10, "warning"),
        ([41] * 100, "failed"),
        ([5] * 90 + [81] * 10, "failed"),
    ],
)
def test_frames_against_their_targets(times, outcome):
    finding = frames_finding(times)
    assert (finding.outcome, "of 100 frames" in finding.message) == (outcome, True)


@pytest.mark.parametrize(("ms", "outcome"), [(80, "passed"), (81, "warning"), (161, "failed")])
def test_the_slowest_step_counts_but_not_one_slow_lap(ms, outcome):
    finding = response_finding([[900, ms], [10, ms], [10, ms]])
    assert (finding.outcome, f"shows {ms} ms" in finding.message) == (outcome, True)
