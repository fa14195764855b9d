"""Reads theme.yaml: a museum's own colours and fonts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kiosk.pack import palette


@dataclass(frozen=True, eq=False)
class HouseStyle:
    """`colours` has every role of `palette`. A font is None where ours is used."""

    colours: Mapping[str, str] = field(default_factory=palette.PACKAGED.copy)
    text_font: Path | None = None
    heading_font: Path | None = None
    italic_font: Path | None = None
