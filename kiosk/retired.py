"""Keeps released names importable from where they were, although they live in `kiosk.released` now."""

import sys
from importlib import import_module


def keep_released(module: str, home: str) -> None:
    """`module` also answers for the names in the `__all__` of `home`, which is imported only then."""

    def find(name: str) -> object:
        if name.startswith("_") or name not in import_module(home).__all__:
            raise AttributeError(f"module '{module}' has no attribute '{name}'")
        return getattr(import_module(home), name)

    vars(sys.modules[module])["__getattr__"] = find
