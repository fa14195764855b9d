"""Keeps released names importable from where they were, although they live in `kiosk.released` now."""

import sys
from importlib import import_module
from typing import Any


def keep_released(module: str, home: str) -> None:
    """`module` also answers for the names in the `__all__` of `home`, which is imported only then."""

    def find(name: str) -> object:
        if name.startswith("_") or name not in import_module(home).__all__:
            raise AttributeError(f"module '{module}' has no attribute '{name}'")
        return getattr(import_module(home), name)

    vars(sys.modules[module])["__getattr__"] = find


class ReleasedMethod:
    """Stands for the function of the same name in `home`, which is imported only when it is asked for."""

    def __init__(self, home: str) -> None:
        self._home = home

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(import_module(self._home), self._name).__get__(instance, owner)
