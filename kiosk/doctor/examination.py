"""Runs the checks in worker processes, and gathers what they find. A check with no answer never passes."""

import os
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic
from typing import Any

from kiosk.doctor import installed
from kiosk.doctor.findings import Check, CheckFinding
from kiosk.doctor.job import DONE_MARK, JOB_VARIABLE, Job, finding_in
from kiosk.doctor.worker import MACHINE_CHECKS
from kiosk.machine.process import is_installed

WORKER = (sys.executable, "-P", "-m", "kiosk.doctor.worker")
SCREEN_CHECKS = (Check.SCREEN, Check.RENDERER, Check.FRAMES, Check.RESPONSE)
SOAK_CHECKS = (Check.SOAK, Check.MEMORY)
SILENT_SECONDS = 600  # the first check of a long film takes minutes
_POLL_SECONDS, _EXIT_SECONDS, _KEPT_LINES = 0.2, 5, 3


class Examination:
    """`on_finding` is told of each finding as it comes. A later one about the same check replaces it."""

    def __init__(self, job: Job, on_finding: Callable[[CheckFinding], None]) -> None:
        self.is_interrupted = False
        self._job, self._on_finding = job, on_finding
        self._screen_checks = SCREEN_CHECKS + (SOAK_CHECKS if job.soak_hours else ())
        self._found: dict[Check, CheckFinding] = {}

    @property
    def findings(self) -> list[CheckFinding]:
        due = {*MACHINE_CHECKS, *self._screen_checks, *self._found}
        return [
            self._found.get(check, CheckFinding(check, "check_not_reached"))
            for check in Check
            if check in due
        ]

    def interrupt(self, *_: object) -> None:
        self.is_interrupted = True

    def run(self) -> None:
        with ExitStack() as stack:
            place = installed.SCRATCH_FOLDER if is_installed() else None
            scratch = stack.enter_context(
                TemporaryDirectory("", "cavagnole-", place, ignore_cleanup_errors=True)
            )
            options: dict[str, Any] = {"env": dict(os.environ)}
            if is_installed():
                options = installed.as_the_exhibit(Path(scratch))
                stack.enter_context(installed.exhibit_stopped(self._note))
            options["env"]["TMPDIR"] = scratch  # a worker that is killed then leaves nothing behind
            on_screen = [installed.START_CAGE] if is_installed() else WORKER
            for command, job, checks in (
                (WORKER, self._job, tuple(MACHINE_CHECKS)),
                (on_screen, replace(self._job, on_screen=True), self._screen_checks),
            ):
                options["env"][JOB_VARIABLE] = job.to_json()
                if not self.is_interrupted:
                    with _started(command, options) as worker:
                        self._follow(worker, checks)

    def _note(self, finding: CheckFinding) -> None:
        self._found[finding.check] = finding
        self._on_finding(finding)

    def _follow(self, worker: subprocess.Popen[bytes], checks: Sequence[Check]) -> None:
        """Until the worker is done. Its exit status says nothing: cage always ends with 0."""
        lines, last_words, heard_at = _lines_of(worker), deque[str](maxlen=_KEPT_LINES), monotonic()
        while True:
            has_ended, line = worker.poll() is not None, None
            with suppress(Empty):
                line = lines.get(timeout=_POLL_SECONDS).decode(errors="replace").strip()
            if self.is_interrupted or (line and line.endswith(DONE_MARK)):
                return
            if line and (finding := finding_in(line)):
                heard_at = monotonic()
                self._note(finding)
            elif line and not line.startswith(("File ", "Traceback", "^")):
                last_words.append(line)
            if (has_ended and line is None) or monotonic() - heard_at >= SILENT_SECONDS:
                self._note_stop(checks, " ".join(last_words)[-400:] or "none", has_hung=not has_ended)
                return

    def _note_stop(self, checks: Sequence[Check], output: str, *, has_hung: bool) -> None:
        """The check that was under way has failed."""
        soak = self._found.get(Check.SOAK)
        check = next((each for each in checks if each not in self._found), checks[-1])
        if soak:
            self._note(CheckFinding(Check.SOAK, "soak_stopped", {**soak.params, "output": output}))
        elif has_hung:
            self._note(CheckFinding(check, "check_hung", {"seconds": SILENT_SECONDS}))
        else:
            in_cage = check is Check.SCREEN and is_installed()
            self._note(
                CheckFinding(check, "screen_refused" if in_cage else "check_crashed", {"output": output})
            )


def _lines_of(worker: subprocess.Popen[bytes]) -> SimpleQueue[bytes]:
    lines: SimpleQueue[bytes] = SimpleQueue()

    def read() -> None:
        assert worker.stdout
        with worker.stdout as output:
            for line in output:
                lines.put(line)

    Thread(target=read, name="doctor", daemon=True).start()
    return lines


@contextmanager
def _started(command: Sequence[str], options: dict[str, Any]) -> Iterator[subprocess.Popen[bytes]]:
    """In a process group of its own, so that cage and its helpers end with it."""
    worker = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        **options,
    )
    try:
        yield worker
    finally:
        if sys.platform == "win32":
            worker.kill()
        else:
            with suppress(OSError, subprocess.TimeoutExpired):  # asked first, cage gives the screen back
                os.killpg(worker.pid, signal.SIGTERM)
                worker.wait(_EXIT_SECONDS)
            with suppress(OSError):
                os.killpg(worker.pid, signal.SIGKILL)
        with suppress(subprocess.TimeoutExpired):
            worker.wait(_EXIT_SECONDS)
