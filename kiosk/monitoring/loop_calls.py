"""Lets another thread have something done by the interface loop, which alone may touch the exhibit."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

LOOP_TIMEOUT = 3.0  # seconds; the client must hear of it before its connection is cut

T = TypeVar("T")


class LoopCalls:
    def __init__(self) -> None:
        self._waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()

    def submit(self, function: Callable[[], T]) -> Future[T]:
        """Returns at once. The function is run however long the loop takes to get to it."""
        future: Future[T] = Future()
        self._waiting.append((function, future))
        return future

    def call(self, function: Callable[[], T]) -> T:
        """Waits for the result. After a `TimeoutError` the function is never run."""
        future = self.submit(function)
        try:
            return future.result(LOOP_TIMEOUT)
        except TimeoutError:
            if future.cancel():
                raise
            return future.result()

    def run_waiting(self) -> None:
        """For the loop. An error goes to the caller, and does not stop the kiosk."""
        for _ in range(len(self._waiting)):
            function, future = self._waiting.popleft()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(function())
                except Exception as error:
                    future.set_exception(error)
