"""Rewrites the table of docs/technicians/licences.md from what is installed: python -m tools.licences"""

import tomllib
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from packaging.markers import Marker

from kiosk.doctor.licences import bundled, licence

PROJECT = Path(__file__).parent.parent
PAGE = PROJECT / "docs/technicians/licences.md"
HEADING = "| Package | Version | Licence | Libraries inside |\n|---|---|---|---|\n"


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


def row(name: str) -> str:
    package = distribution(name)
    return f"| {name} | {package.version} | {licence(package)} | {', '.join(bundled(package))} |\n"


def main() -> None:
    before = PAGE.read_text("utf-8").partition(HEADING)[0]
    PAGE.write_text(before + HEADING + "".join(row(entry["name"]) for entry in locked()), "utf-8")


if __name__ == "__main__":
    main()
