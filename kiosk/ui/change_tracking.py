"""Records what a page reads while it is drawn, so that nobody has to list what forces a redraw."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import is_dataclass
from functools import partial
from inspect import ismethod
from typing import Any, TypeVar, cast

Viewed = TypeVar("Viewed")
_VALUES = (type(None), bool, int, float, str, tuple, frozenset)


class ChangeTracker:
    """Draw inside `reading`; the page is out of date as soon as any of those readings would differ."""

    def __init__(self) -> None:
        self._readings: dict[Hashable, tuple[Callable[[], object], object]] | None = None
        self._is_reading = False

    @contextmanager
    def reading(self, exhibit: Viewed) -> Iterator[Viewed]:
        """Gives a proxy that cannot be assigned to. It still works afterwards, for a button's action."""
        self._readings, self._is_reading = {}, True
        try:
            yield cast(Viewed, _TrackingProxy(exhibit, self, has_parts=True))
        finally:
            self._is_reading = False

    def forget(self) -> None:
        self._readings = None

    @property
    def is_stale(self) -> bool:
        """In the order of reading: a later one may depend on an earlier, as the narrator does on a table."""
        return self._readings is None or any(
            (value := read()) is not old and value != old for read, old in self._readings.values()
        )

    def record(self, key: Hashable, read: Callable[[], object], value: object) -> None:
        if self._is_reading and self._readings is not None:
            self._readings.setdefault(key, (read, value))


class _TrackingProxy:
    """For the exhibit or one of its parts. It records values, and the results of method calls."""

    __slots__ = ("_has_parts", "_target", "_tracker")

    def __init__(self, target: object, tracker: ChangeTracker, *, has_parts: bool = False) -> None:
        self._target, self._tracker, self._has_parts = target, tracker, has_parts

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._target, name)
        if ismethod(value):
            return partial(self._call, value)
        self._tracker.record((id(self._target), name), partial(getattr, self._target, name), value)
        is_part = self._has_parts and not (isinstance(value, _VALUES) or is_dataclass(value))
        return _TrackingProxy(value, self._tracker) if is_part else value

    def _call(self, method: Callable[..., object], *arguments: object, **named: object) -> object:
        call = partial(method, *arguments, **named)
        if not callable(result := call()):  # an action for a button is new each time, and shows nothing
            self._tracker.record(call, call, result)
        return result
