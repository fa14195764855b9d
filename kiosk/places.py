"""Where the things that ship with the program are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the content inside the package; a clone has it beside the package.
PACKAGED_CONTENT = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent / "content"
