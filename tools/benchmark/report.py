"""From the figures of both sides to a table of targets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Any, NamedTuple

Figures = dict[str, Any]
LONGEST_TAP_MS = 120  # our guess at a tap: the page must be ready by then, or lifting the finger waits for it


@dataclass
class SizeResults:
    size: tuple[int, int]
    megabytes: float  # written in a day
    bare: list[Figures] = field(default_factory=list)
    tables: dict[str, list[Figures]] = field(default_factory=dict)


@dataclass
class Results:
    """`first_ever` is the kiosk's run with an empty cache folder. The `kiosk` runs found it filled."""

    first_ever: Figures
    kiosk: list[Figures] = field(default_factory=list)
    bare: list[Figures] = field(default_factory=list)
    starts: list[tuple[float, float]] = field(default_factory=list)  # bare, kiosk
    status_starts: list[float] = field(default_factory=list)
    attract: list[Figures] = field(default_factory=list)
    browser: list[Figures] = field(default_factory=list)
    sizes: list[SizeResults] = field(default_factory=list)


class ReportRow(NamedTuple):
    measure: str
    figure: float
    unit: str
    most: float
    target: str = ""  # where `most` comes from
    note: str = ""

    @property
    def is_met(self) -> bool:
        return self.figure <= self.most

    def __str__(self) -> str:
        figure, most = (
            f"{round(value, 1 if value < 100 else None):g} {self.unit}" for value in (self.figure, self.most)
        )
        figure = "1 frame" if figure == "1 frames" else figure
        target = f"{most} ({self.target})" if self.target else most
        return (
            f"| {self.measure} | {figure}{self.note} | {target} | {'met' if self.is_met else '**MISSED**'} |"
        )


def rows(results: Results) -> Iterator[ReportRow]:
    kiosk, every = results.kiosk, [results.first_ever, *results.kiosk]
    frame = median(_all(results.bare, "frames"))
    bare_start, start = map(median, zip(*results.starts, strict=True))
    yield _against("Process start to first frame", start, "ms", 2, bare_start)
    yield from _browser_rows(results, start)
    for size in results.sizes:
        yield from _size_rows(size)
    for kind, measure, most in (
        ("touch", "Touch to highlight", 2),
        ("box", "Box to first motion", 2),
        ("change", "Screen change", 2),
    ):
        first, again = _all(kiosk, f"{kind} first"), _all(kiosk, f"{kind} again")
        ever = _all([results.first_ever], f"{kind} first")
        drawn = max(count for _, count, _ in first + again + ever)
        yield ReportRow(f"{measure}: most frames drawn", drawn, "frames", most)
        for when, responses in (
            ("second visit", again),
            ("first visit after a start", first),
            ("first visit ever", ever),
        ):
            if responses:
                yield _slowest(f"{measure}, {when}", responses, most * frame, f"{most} × {frame:.1f}")
    if held := _all(kiosk, "held first") + _all(kiosk, "held again"):
        yield _slowest("Finger down until the next page is ready", held, LONGEST_TAP_MS)
    bare_mib = median(run["mib"] for run in results.bare)
    if results.attract:
        resident = max(run["resident"] for run in results.attract)
        yield _against("Resident memory in attract", resident, "MiB", 1.6, bare_mib)
    yield _against("Peak resident memory", max(_all(kiosk, "mib")), "MiB", 1.6, bare_mib)
    yield _against("The same, in the first run ever", max(results.first_ever["mib"]), "MiB", 1.6, bare_mib)
    yield ReportRow("Redraws of a still screen", sum(_all(every, "still")), "frames", 0)
    yield ReportRow("Redraws in closed hours", sum(_all(every, "closed")), "frames", 0)


def _size_rows(results: SizeResults) -> Iterator[ReportRow]:
    size, frame = "{} × {}".format(*results.size), median(_all(results.bare, "frames"))
    for name, runs in results.tables.items():
        frames = _all(runs, "frames")
        yield _against(f"A ball at {size}, {name}: median frame", median(frames), "ms", 0.5, frame)
        yield _against("The same: 95th percentile", _p95(frames), "ms", 1, frame)
    yield ReportRow(f"Written to disk in a day at {size}", results.megabytes, "MB", 50)


def _browser_rows(results: Results, start: float) -> Iterator[ReportRow]:
    def typical(runs: Iterable[Figures], name: str) -> float:
        return float(median(run[name] for run in runs if name in run))

    if browser := results.browser:
        theirs, until_status = typical(browser, "start"), median(results.status_starts)
        yield _against("The same, against Chromium", start, "ms", 1, theirs)
        yield _against("`./run` until `/status` answers, against Chromium", until_status, "ms", 1.25, theirs)
        for measure, name, unit, most in (
            ("Memory (PSS)", "pss", "MiB", 0.45),
            ("Processor time", "processor", "%", 0.28),
        ):
            ours, theirs = typical(results.attract, name), typical(browser, name)
            yield _against(f"{measure} in attract, against Chromium", ours, unit, most, theirs)


def table(lines: Iterable[ReportRow]) -> str:
    return "\n".join(["| Measure | Kiosk | At most | |", "|---|---|---|---|", *map(str, lines)])


def _against(measure: str, figure: float, unit: str, times: float, bare: float) -> ReportRow:
    decimals = 1 if bare < 100 else 0
    return ReportRow(measure, figure, unit, times * bare, f"{times:g} × {bare:.{decimals}f}")


def _slowest(
    measure: str, responses: Sequence[tuple[str, int, float]], most: float, target: str = ""
) -> ReportRow:
    """Each step counts with its median over the runs, and the slowest step is judged."""
    steps = defaultdict(list)
    for step, _, ms in responses:
        steps[step].append(ms)
    times = {step: median(values) for step, values in steps.items()}
    slowest = max(times, key=times.__getitem__)
    note = f" ({slowest}; median {median(times.values()):.0f})" if len(times) > 1 else ""
    return ReportRow(measure, times[slowest], "ms", most, target, note)


def _all(runs: Iterable[Figures], name: str) -> list[Any]:
    return [value for run in runs for value in run.get(name, ())]


def _p95(values: Sequence[float]) -> float:
    return sorted(values)[int(0.95 * len(values))]
