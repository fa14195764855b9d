"""Kill the real kiosk at random moments, and check after each restart that nothing was lost.

    python -m tools.kills [--kills 100] [--seed 1] [--during round shared-round publication]

Rounds are played through a virtual draw box, off screen. Meanwhile a thread inside the kiosk's process saves
one setting after another, as the staff panel would, so that many kills fall in the middle of a write.
A shared round has three people at the flat table. During a publication, it is the studio that is killed.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPConnection, HTTPException
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread, Timer
from typing import Any

from kiosk.app.exhibit import Exhibit
from kiosk.app.services import Launch, Services
from kiosk.cli import main as cli
from kiosk.drawbox.virtual import VirtualBox
from kiosk.game.variant import CAPITAL, DRAWS, TABLEAUS
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.model import Settings
from kiosk.settings.store import SettingsStore
from kiosk.stats.database import read_days
from kiosk.stats.figures import total
from tools.endurance.data_loss import DataLoss
from tools.endurance.kill_publish import kill_while_publishing

TIMEOUT_SECONDS = 90
MOST_PLAY_SECONDS = 1.5  # seconds of play before a kill
EARLY_SHARE = 0.2  # of the kills come while the kiosk is still starting
IDLE_TIMES = range(1000, 3600)  # the setting that is saved counts through these
STATION_LANGUAGES = {0: "fr", 2: "de", 3: "en"}  # at a flat table: the language of each station that is taken

Status = dict[str, Any]


class Killed(Exception):
    pass


@dataclass
class ConfirmedState:
    """What the kiosk has shown or confirmed. One ball or NEW may be `pending`: a kill is free to drop it."""

    balls: list[int] = field(default_factory=list)
    jetons: list[int] = field(default_factory=list)
    sheet: list[list[int]] = field(default_factory=list)
    pending: str | None = None
    finished: int = 0
    idle: float = Settings().idle
    stations: dict[int, str] = field(default_factory=dict)

    @property
    def in_round(self) -> bool:
        return len(self.balls) < DRAWS and len([purse for purse in self.jetons if purse]) > 1

    def next_move(self, random: Random) -> str:
        bag = [ball for ball in TABLEAUS if ball not in self.balls]
        self.pending = str(random.choice(bag)) if self.in_round else "NEW"
        return self.pending

    def has_changed(self, status: Status) -> bool:
        return (status["balls"], status["jetons"]) != (self.balls, self.jetons)

    def accept(self, status: Status) -> None:
        """The round must stand where it stood, or one pending move further."""
        pending, self.pending = self.pending, None
        if not self.has_changed(status):
            return
        expected: list[int] | None = None
        if pending == "NEW":
            expected = []
        elif pending:
            expected = [*self.balls, int(pending)]
        if status["balls"] != expected or not status["jetons"]:
            raise DataLoss(f"After balls {self.balls} and then {pending}, the kiosk shows {status}.")
        self.balls, self.jetons = status["balls"], status["jetons"]
        if pending == "NEW" and len(self.sheet) == Settings().evening_rounds:
            self.sheet = []
        elif not self.in_round:
            self.finished += 1
            self.sheet.append([jetons - CAPITAL for jetons in self.jetons])

    def verify(self, state: Path, status: Status) -> None:
        """A kiosk that has resumed saves its game anew, so round.json shows the evening that it now holds."""
        self.accept(status)
        if faults := [fault for fault in status["faults"] if fault["kind"] in ("damaged", "state", "screen")]:
            raise DataLoss(f"The kiosk reports {faults}.")
        if self.jetons:
            saved = json.loads((state / "round.json").read_bytes())["visit"]
            if (sheet := saved["evening"]["sheet"]) != self.sheet:
                raise DataLoss(f"The evening was {self.sheet}, and is now {sheet}.")
            stations = {at: each["language"] for at, each in enumerate(saved.get("stations", ())) if each}
            if stations != self.stations or status["visitors"] != (len(stations) or 1):
                raise DataLoss(f"The company was {self.stations}, and is now {stations}.")
        # A last ball may have been counted just before the kill, and not shown yet.
        counted = total(read_days(state)).rounds_finished
        most = self.finished + 1 if self.in_round else self.finished
        if not self.finished <= counted <= most:
            raise DataLoss(f"{self.finished} rounds were finished, and {counted} are counted.")
        idle = SettingsStore(state).current.idle
        if idle not in (self.idle, _after(self.idle)):
            raise DataLoss(f"The idle time was saved as {self.idle}, and is now {idle}.")
        self.idle = idle


def _after(idle: float) -> int:
    return int(idle) + 1 if idle + 1 in IDLE_TIMES else IDLE_TIMES[0]


class KioskRun:
    """One run of the kiosk."""

    def __init__(self, state: Path, box: VirtualBox) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        flags = ["--windowed", "640x360", "--port", str(box.port), "--status-port", str(self._port)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tools.kills", "--be-the-kiosk", str(state), *flags],
            env=os.environ
            | {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy", "NOTIFY_SOCKET": ""},
            cwd=Path(__file__).parents[1],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def statuses(self) -> Iterator[Status]:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            if self.process.poll() is not None:
                raise Killed
            try:
                with closing(HTTPConnection("127.0.0.1", self._port, timeout=TIMEOUT_SECONDS)) as connection:
                    connection.request("GET", "/status")
                    status = json.load(connection.getresponse())
            except (OSError, HTTPException, ValueError):
                pass
            else:
                yield status
            time.sleep(0.02)
        raise DataLoss("The kiosk does not do what it is asked.")

    def start_saving(self) -> None:
        assert self.process.stdin
        self.process.stdin.write(b"\n")
        self.process.stdin.flush()

    def end(self) -> list[int]:
        """The idle times that were confirmed as saved."""
        self.process.kill()
        confirmed, _ = self.process.communicate()
        return [int(line) for line in confirmed.split()]


def _seat_visitors(state: Path) -> ConfirmedState:
    """They sit down at a table without a window, which leaves their round for the next start."""
    SettingsStore(state).change(layout="flat")
    with closing(Exhibit(Services(Launch(PACKAGED_CONTENT, state)))) as exhibit:
        for station, language in STATION_LANGUAGES.items():
            exhibit.stations[station].sit()
            exhibit.stations[station].choose_language(language)
        exhibit.tick()
        return ConfirmedState(jetons=list(exhibit.table.seated.round.jetons), stations=STATION_LANGUAGES)


def run(folder: Path, kills: int, seed: int, *, shared: bool = False) -> Counter[str]:
    """Raises `DataLoss` at the first thing that is lost. Returns the figures."""
    state, figures = folder / "state", Counter[str]()
    expected_state = _seat_visitors(state) if shared else ConfirmedState()
    moments, moves = Random(seed), Random(seed)
    start_up = 0.0
    with VirtualBox(folder / "port") as box:
        for number in count():
            is_early, moment = moments.random() < EARLY_SHARE and 0 < number < kills, moments.random()
            process_run, started = KioskRun(state, box), time.monotonic()
            try:
                if is_early:
                    time.sleep(moment * start_up)
                else:
                    status = next(each for each in process_run.statuses() if each["box"] == "connected")
                    start_up = time.monotonic() - started
                    expected_state.verify(state, status)
                    figures["restarts checked"] += int(number > 0)
                    if number == kills:
                        break
                    _play(process_run, box, expected_state, moves, moment * MOST_PLAY_SECONDS)
            except Killed:
                raise DataLoss(
                    f"The kiosk ended by itself, with status {process_run.process.returncode}."
                ) from None
            finally:
                saved = process_run.end()
            expected_state.idle = saved[-1] if saved else expected_state.idle
            figures["kills"] += 1
            figures["kills while starting"] += int(is_early)
            figures["kills in mid-round"] += int(expected_state.in_round)
            figures["kills with an evening under way"] += 1 if expected_state.sheet else 0
            was_writing = not is_early and any(state.glob(".settings*.draft"))
            figures["kills in mid-write of the settings"] += int(was_writing)
            figures["settings saved"] += len(saved)
    figures["rounds finished"] = expected_state.finished
    return figures


def _play(
    process_run: KioskRun, box: VirtualBox, expected_state: ConfirmedState, moves: Random, seconds: float
) -> None:
    process_run.start_saving()
    kill_timer = Timer(seconds, process_run.process.kill)
    kill_timer.start()
    try:
        while True:
            box.say(expected_state.next_move(moves))
            expected_state.accept(next(filter(expected_state.has_changed, process_run.statuses())))
    except Killed:
        if process_run.process.returncode != -9:
            raise
    finally:
        kill_timer.cancel()


def _run_kiosk(state: Path, flags: list[str]) -> int:
    def save() -> None:
        sys.stdin.readline()
        store = SettingsStore(state)
        while store.change(idle=_after(store.current.idle)):
            os.write(sys.stdout.fileno(), b"%d\n" % store.current.idle)
            time.sleep(0.005)

    Thread(target=save, daemon=True).start()
    return cli.main(["--state", str(state), *flags])


SCENARIOS: dict[str, Callable[[Path, int, int], Counter[str]]] = {
    "round": run,
    "shared-round": partial(run, shared=True),
    "publication": kill_while_publishing,
}


def main() -> int:
    if sys.argv[1:2] == ["--be-the-kiosk"]:
        return _run_kiosk(Path(sys.argv[2]), sys.argv[3:])
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=100, help="default: 100")
    parser.add_argument("--seed", type=int, default=1, help="of the moments and the balls")
    parser.add_argument(
        "--during", nargs="+", choices=SCENARIOS, default=list(SCENARIOS), help="they share the kills"
    )
    args = parser.parse_args()
    for turn, scenario in enumerate(args.during):
        kills = len(range(turn, args.kills, len(args.during)))
        with TemporaryDirectory(prefix="cavagnole-kills-") as folder:
            try:
                figures = SCENARIOS[scenario](Path(folder), max(kills, 1), args.seed)
            except DataLoss as loss:
                print(loss, file=sys.stderr)
                return 1
        print(
            f"During a {scenario}:",
            *(f"{figure:7}  {name}" for name, figure in figures.items()),
            sep="\n",
            flush=True,
        )
    print("Nothing was lost.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
