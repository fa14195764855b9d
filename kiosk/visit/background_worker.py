"""Slow sums, kept off the interface loop."""

import logging
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event

KEPT = 32
HEAD_START = 0.15  # seconds for the page that asked to be drawn, before the work competes with it

log = logging.getLogger(__name__)


class BackgroundWorker:
    """Works on the latest question only: an earlier one has gone stale, and is told to stop."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, "background")
        self._answers: dict[Hashable, object] = {}
        self._question: Hashable = None
        self._work: Future[object] | None = None
        self._hurry = Event()

    def ask(self, question: Hashable, work: Callable[[Callable[[], bool]], object]) -> None:
        """Start `work(is_stale)`, unless the answer is known or on its way."""
        if question == self._question:
            return
        self.drop()
        if question not in self._answers:
            hurry = Event()

            def soon() -> object:
                hurry.wait(HEAD_START)
                return work(lambda: self._question is not question)

            self._question, self._hurry = question, hurry
            self._work = self._pool.submit(soon)

    def answer(self, question: Hashable) -> object:
        """None until `collect` has brought it in."""
        return self._answers.get(question)

    def collect(self) -> None:
        if self._work is None or not self._work.done():
            return
        if error := self._work.exception():
            log.error("A calculation failed", exc_info=error)
        self._answers[self._question] = None if error else self._work.result()
        if len(self._answers) > KEPT:
            del self._answers[next(iter(self._answers))]
        self._question = self._work = None

    def drop(self) -> None:
        if self._work:
            self._work.cancel()
        self._question = self._work = None
        self._hurry.set()

    def wait(self) -> None:
        """For the tour and the tests, which run on a clock of their own."""
        if self._work:
            self._hurry.set()
            wait([self._work])

    def close(self) -> None:
        self.drop()
        self._pool.shutdown()
