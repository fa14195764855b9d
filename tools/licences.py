"""Rewrites the table of docs/licences.md from the installed packages' metadata: python -m tools.licences"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from importlib.metadata import Distribution, distribution
from pathlib import Path
from typing import Any

from packaging.markers import Marker

PROJECT = Path(__file__).parent.parent
PAGE = PROJECT / "docs/licences.md"
HEADING = "| Package | Version | Licence | Libraries inside |\n|---|---|---|---|\n"
_LIBRARY = re.compile(r"lib(.+?)(-2-|-[0-9a-f]{8}|_x86_64|_arm64|\.so)")
_LONGEST_NAME = 30  # a longer `License` field is a sentence, or the licence itself


def locked(environment: Mapping[str, str] | None = None) -> list[dict[str, Any]]:
    """The entries of uv.lock that the installer takes, here or where the markers are `environment`."""
    entries = tomllib.loads((PROJECT / "uv.lock").read_text("utf-8"))["package"]

    def needed(requirement: dict[str, Any]) -> Iterator[dict[str, Any]]:
        [entry] = [
            each
            for each in entries
            if each["name"] == requirement["name"] and requirement.get("version") in (None, each["version"])
        ]
        yield entry
        extras = [
            each for extra in requirement.get("extra", ()) for each in entry["optional-dependencies"][extra]
        ]
        for each in entry.get("dependencies", []) + extras:
            if "marker" not in each or Marker(each["marker"]).evaluate(dict(environment or {})):
                yield from needed(each)

    _, *found = needed({"name": "cavagnole"})
    return [entry for _, entry in sorted({entry["name"]: entry for entry in found}.items())]


def licence(package: Distribution) -> str:
    metadata = package.metadata
    declared = [*metadata.get_all("License-Expression", []), *metadata.get_all("License", [])]
    classifiers = [each for each in metadata.get_all("Classifier", []) if each.startswith("License ::")]
    if declared and ("License-Expression" in metadata or len(declared[0]) <= _LONGEST_NAME):
        return str(declared[0])
    return ", ".join(each.rpartition(" :: ")[2] for each in classifiers)


def bundled(package: Distribution) -> list[str]:
    """The shared libraries in its wheel, without their versions and checksums."""
    names = (file.name for file in package.files or () if ".so" in file.suffixes)
    return sorted({found[1] for found in map(_LIBRARY.match, names) if found}, key=str.lower)


def row(name: str) -> str:
    package = distribution(name)
    return f"| {name} | {package.version} | {licence(package)} | {', '.join(bundled(package))} |\n"


def main() -> None:
    before = PAGE.read_text("utf-8").partition(HEADING)[0]
    PAGE.write_text(before + HEADING + "".join(row(entry["name"]) for entry in locked()), "utf-8")


if __name__ == "__main__":
    main()
