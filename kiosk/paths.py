"""Where the things that ship with the program are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL = _PACKAGE / "default_content"

# A wheel carries the content inside the package; a clone has it beside the package.
PACKAGED_CONTENT = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent / "content"
