"""Kills the real studio while it publishes. Each edition changes a text in every language: one file each."""

import json
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlencode, urlsplit

from kiosk.authoring.changeset import value_at
from kiosk.content import load
from kiosk.content.folder_swap import ContentSwap, content_folder
from kiosk.paths import PACKAGED_CONTENT
from kiosk.studio.draft.draft import Draft
from kiosk.studio.draft.home import studio_home
from tools.endurance.data_loss import DataLoss

KEY = "home.play"
TIMEOUT_SECONDS = 120
# When a kill is timed from, and the most seconds after it. The swap is too brief to be hit by chance.
MOMENTS = {"checking": 0.3, "copying": 0.05, "swapping": 0.002, "tidying": 0.05}


class StudioClient:
    """Sends one running studio the requests that its pages would."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdout
        self.process = process
        self._address = urlsplit(process.stdout.readline().strip())
        if not self._address.port:
            raise DataLoss("The studio does not start.")

    def ask(self, path: str, **form: str) -> Any:
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        with closing(HTTPConnection(self._address.netloc, timeout=TIMEOUT_SECONDS)) as line:
            line.request("POST" if form else "GET", f"{path}?{self._address.query}", urlencode(form), headers)
            answer = line.getresponse()
            if answer.status != 200:
                raise DataLoss(f"The studio answers {path} with {answer.read()!r}.")
            return json.load(answer)

    def write(self, before: dict[str, str], after: dict[str, str]) -> None:
        """The studio refuses, unless its draft still has the texts `before`."""
        for code, text in after.items():
            values = {"was": json.dumps(before[code]), "value": json.dumps(text)}
            self.ask("/do/text", language=code, key=KEY, form="", **values)

    def publish(self) -> None:
        self.ask("/do/publish", revision=self.ask("/status")["revision"])


@contextmanager
def _opened(content: Path, state: Path) -> Iterator[StudioClient]:
    flags = ["--no-browser", "--content", str(content), "--state", str(state)]
    command = [sys.executable, "-m", "kiosk", "studio", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield StudioClient(process)
        finally:
            process.kill()


def kill_while_publishing(folder: Path, kills: int, seed: int) -> Counter[str]:
    """Raises `DataLoss` at the first thing that is lost. Returns the figures."""
    content, state = shutil.copytree(PACKAGED_CONTENT, folder / "content"), folder / "state"
    swap, random, figures = ContentSwap(content, state), Random(seed), Counter[str]()
    files, draft = _names(content), _edition(content)
    shown = draft
    for number in range(kills):
        moment = list(MOMENTS)[number % len(MOMENTS)]
        with ThreadPoolExecutor(1) as pool, _opened(content, state) as client:
            before, draft = draft, dict.fromkeys(draft, f"Edition {number}")
            client.write(before, draft)
            publishing = pool.submit(client.publish)
            _wait_for(moment, swap, publishing)
            time.sleep(random.uniform(0, MOMENTS[moment]))
        if isinstance(failure := publishing.exception(), DataLoss):
            raise failure
        figures["kills"] += 1
        figures["kills that left a half-made copy"] += int(swap.incoming.exists())
        figures["kills between two renames"] += int(any(folder.glob(".content.ready")))
        earlier, shown = shown, _edition(content_folder(content, state))  # as a kiosk finds it at its start
        if _names(content) != files or shown not in ([earlier, draft] if failure else [draft]):
            raise DataLoss(
                f"While it was {moment}, {draft} was to replace {earlier}. The content has {shown}."
            )
        if shown != earlier:
            _check_rollback(content, state, earlier)
            figures["publications that went through"] += 1
    with _opened(content, state) as client:
        before, draft = draft, dict.fromkeys(draft, "The last edition")
        client.write(before, draft)
        client.publish()
    if _edition(content) != draft or any(folder.glob(".content.*")):
        raise DataLoss(f"After the last publication, there are {sorted(folder.iterdir())}.")
    return figures


def _wait_for(moment: str, swap: ContentSwap, publishing: Future[None]) -> None:
    """The copy comes and goes, and then the content is another folder. An earlier copy may be lying there."""

    def copy() -> object:
        with suppress(FileNotFoundError):
            return (swap.incoming / "exhibit.yaml").stat().st_ctime_ns
        return None

    left = copy()
    signs: tuple[Callable[[], bool], ...] = (
        lambda: copy() not in (None, left),
        lambda: not swap.incoming.exists(),
        swap.target.exists,
    )
    for sign in signs[: list(MOMENTS).index(moment)]:
        while not (publishing.done() or sign()):
            time.sleep(0.0005)


def _check_rollback(content: Path, state: Path, earlier: dict[str, str]) -> None:
    draft = Draft(content, studio_home(content, state))
    texts = (
        draft.values("visitor.yaml", each.files["languages/en/visitor.yaml"])
        for each in draft.index.publications
    )
    if earlier["en"] not in (value_at(each, KEY.split(".")) for each in texts):
        raise DataLoss(f"The studio offers no way back to {earlier}.")


def _edition(content: Path) -> dict[str, str]:
    return {code: words(KEY) for code, words in load(content).languages.items()}


def _names(content: Path) -> set[Path]:
    """Without the studio's notes on translations."""
    return {path for path in content.rglob("*") if not path.is_relative_to(content / "_translations")}
