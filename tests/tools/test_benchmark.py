import pytest

from tools.benchmark.__main__ import measure
from tools.benchmark.launcher import open_launcher
from tools.benchmark.report import Results, rows, table


@pytest.mark.process
@pytest.mark.exhaustive
def test_both_sides_run_and_every_target_is_judged():
    with open_launcher(None) as launcher:
        results = measure(launcher, 1, brief=True)
    judged, (attract,) = list(rows(results)), results.attract
    assert sum("Chromium" in row.measure for row in judged) == 4
    assert sum("A ball at 1920 × 1080" in row.measure for row in judged) == 3
    assert attract["resident"] >= attract["pss"] > 50
    counted = {row.measure: row.figure for row in judged if row.unit == "frames"}
    assert counted["Redraws of a still screen"] == counted["Redraws in closed hours"] == 0
    assert (
        counted["Touch to highlight: most frames drawn"] == counted["Screen change: most frames drawn"] == 1
    )
    assert all(row.figure > 0 and row.most > 0 for row in judged if row.unit not in ("frames", "MB"))


def test_the_slowest_step_decides_and_a_miss_is_named():
    run = {"frames": [10], "python": [1], "mib": [200], "processor": [20], "still": [0], "closed": [1]}
    run |= {f"{kind} again": [("tap", 1, 30)] for kind in ("touch", "box")}
    run["change again"] = [("home", 1, 30), ("play", 1, 30), ("start", 1, 41)]
    bare = {"frames": [20], "mib": 140, "processor": 100}
    lines = table(rows(Results(run, [run], [bare], [(400, 800)]))).splitlines()
    assert "| Process start to first frame | 800 ms | 800 ms (2 × 400) | met |" in lines
    assert [line for line in lines if "MISSED" in line] == [
        "| Screen change, second visit | 41 ms (start; median 30) | 40 ms (2 × 20.0) | **MISSED** |",
        "| Redraws in closed hours | 2 frames | 0 frames | **MISSED** |",
    ]
