"""`/status` and today's figures, in Prometheus's text format. docs/technicians/control.md lists them."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from prometheus_client import CollectorRegistry, Gauge, Info, generate_latest

from kiosk.drawbox.box import BoxState
from kiosk.faults import Fault
from kiosk.settings.hours import OpeningState
from kiosk.stats.figures import Figures

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


def metrics_text(status: Mapping[str, Any], today: Figures) -> bytes:
    """The day's figures are gauges: counts are sometimes taken back, which a counter must never be."""
    registry = CollectorRegistry()

    def gauge(name: str, meaning: str, value: float) -> None:
        Gauge(f"cavagnole_{name}", meaning, registry=registry).set(value)

    def flags(name: str, meaning: str, label: str, names: Iterable[str], current: Collection[str]) -> None:
        family = Gauge(f"cavagnole_{name}", meaning, [label], registry=registry)
        for each in names:
            family.labels(each).set(each in current)

    Info("cavagnole_build", "The kiosk's version.", registry=registry).info({"version": status["version"]})
    gauge("uptime_seconds", "Time since the program started.", status["uptime"])
    faults = [fault["kind"] for fault in status["faults"]]
    flags("fault", "1 while there is a fault of this kind.", "kind", Fault, faults)
    flags("opening", "1 for why the kiosk is open or closed.", "state", OpeningState, [status["opening"]])
    flags("box", "1 for the state of the draw box.", "state", BoxState, [status["box"]])
    flags("screen", "1 for the screen that is showing.", "screen", [status["screen"]], [status["screen"]])
    gauge("visitors", "Seats that people have taken.", status["visitors"])
    gauge("volume_ratio", "The volume setting, from 0 to 1.", status["volume"] / 100)
    gauge("visits_today", "Visits that have ended today.", today.visits)
    gauge("rounds_begun_today", "Rounds begun today.", today.rounds_begun)
    gauge("rounds_finished_today", "Rounds finished today.", today.rounds_finished)
    return generate_latest(registry)
