"""Test this machine as a kiosk, and say what to mend. The exit status is 1 if something fails.

It takes the screen for about a minute, and plays a sound and a few words. On an installed kiosk the
exhibit is stopped meanwhile. The statistics, the saved round and the settings are left alone.
"""

import argparse
import signal
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryFile

from kiosk.cli import run as kiosk_command
from kiosk.cli.options import add_content_in_force
from kiosk.cli.pdf_files import require_pdf_name, write_pdf
from kiosk.content.folder_swap import ContentSwap
from kiosk.doctor import installed
from kiosk.doctor.examination import Examination
from kiosk.doctor.findings import Check, CheckFinding
from kiosk.doctor.inventory import inventory
from kiosk.doctor.job import Job
from kiosk.doctor.report import DoctorReport
from kiosk.errors import KioskError
from kiosk.machine.process import is_installed
from kiosk.settings.model import FLAGGED

MOST_HOURS = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print one JSON object, with the checks and the inventory"
    )
    parser.add_argument(
        "--report", type=Path, metavar="FILE.pdf", help="also write the handover report to this file"
    )
    parser.add_argument(
        "--soak",
        type=_hours,
        default=0,
        metavar="HOURS",
        help=f"also play unattended for this many hours, up to {MOST_HOURS}; Ctrl+C ends it with results",
    )
    add_content_in_force(parser)


def _hours(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MOST_HOURS:
            return float(text)
    raise argparse.ArgumentTypeError(
        f"'{text}' is not a number of hours, such as 0.5 or 24, up to {MOST_HOURS}"
    )


def run(args: argparse.Namespace) -> int:
    if is_installed():
        installed.require_root()
    if args.report:
        _require_writable(args.report)
    job, started = _job(args), datetime.now().astimezone()
    examination = Examination(job, _show_progress)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):  # the last is a lost SSH connection, unless nohup ignores it
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, examination.interrupt)
    _say(f"Testing this machine{', with the exhibit stopped' if is_installed() else ''}. Ctrl+C ends it.")
    examination.run()

    findings = examination.findings
    report = DoctorReport(started, findings, inventory(job, findings), examination.is_interrupted)
    _show_status("")
    with suppress(OSError):  # the terminal may be gone, and the report is still wanted
        print(report.as_json() if args.json else report.as_text(), flush=True)
    if args.report:
        write_pdf(args.report, report.as_pdf(job))
        _say(f"Wrote {args.report}.")
    return 1 if report.has_failed else 130 if report.is_interrupted else 0


def _job(args: argparse.Namespace) -> Job:
    """An installed kiosk is tested with the options that its exhibit runs with."""
    parser = argparse.ArgumentParser(prog=f"CAVAGNOLE_OPTIONS in {installed.CONFIGURATION}")
    kiosk_command.configure(parser)
    options = parser.parse_args(installed.exhibit_options() if is_installed() else [])
    flags = {name: getattr(options, name) for name in FLAGGED if getattr(options, name) is not None}
    folder = args.content or ContentSwap(options.content, args.state).in_force()
    return Job(folder.absolute(), args.state.absolute(), flags, args.soak)


def _require_writable(out: Path) -> None:
    """Now, and not after a week's soak."""
    require_pdf_name(out, "--report handover.pdf")
    try:
        if not out.parent.exists():
            out.parent.mkdir(parents=True)
        TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise KioskError(
            f"{out}: The file cannot be written: {error.strerror}. Choose another place."
        ) from None


def _show_progress(finding: CheckFinding) -> None:
    if finding.check is Check.SOAK:
        played, visits, errors = (finding.params.get(name, 0) for name in ("played", "visits", "errors"))
        _show_status(f"Soak: {played}. Visits: {visits}. Errors: {errors}.")
    elif finding.check is not Check.MEMORY:
        _show_status(f"{finding.check.label}: {finding.outcome.label}.")


def _show_status(line: str) -> None:
    """On a terminal only, over the line before."""
    if sys.stderr.isatty():
        _say(f"{line:60}", end="\r")


def _say(text: str, end: str = "\n") -> None:
    with suppress(OSError):
        print(text, end=end, file=sys.stderr, flush=True)
