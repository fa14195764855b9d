"""The process that makes the checks. A crash or a hung device then costs a check, and not the report."""

import os
import traceback
from collections.abc import Callable

from kiosk.doctor import audio_checks, machine_checks, state_checks
from kiosk.doctor.findings import Check, CheckFinding
from kiosk.doctor.job import DONE_MARK, JOB_VARIABLE, Job, finding_line

MACHINE_CHECKS: dict[Check, Callable[[Job], CheckFinding]] = {
    Check.TOUCH: machine_checks.touch,
    Check.CLOCK: machine_checks.clock,
    Check.TIME_ZONE: machine_checks.time_zone,
    Check.DISK: machine_checks.disk,
    Check.SETTINGS: state_checks.settings,
    Check.PIN: state_checks.pin,
    Check.BOX: state_checks.box,
    Check.CONTENT: state_checks.content,
    Check.SOUND: audio_checks.sound,  # last, as a sound card can hang
    Check.VOICES: audio_checks.voices,
}


def report(finding: CheckFinding) -> None:
    print(finding_line(finding), flush=True)


def main() -> None:
    job = Job.from_json(os.environ[JOB_VARIABLE])
    if job.on_screen:
        from kiosk.doctor.screen_checks import check_screen

        check_screen(job, report)
    else:
        for check, make in MACHINE_CHECKS.items():
            try:
                report(make(job))
            except Exception as error:
                last_line = traceback.format_exception_only(error)[-1].strip()
                report(CheckFinding(check, "check_crashed", {"output": last_line}))
    print(DONE_MARK, flush=True)


if __name__ == "__main__":
    main()
