"""The staff's settings as a value, and as the text of settings.yaml.

A line of `Settings` is all that declares a setting. The file, the flags and the panel's steps derive from it,
and the manual's table is tested against it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, get_type_hints

from kiosk.drawbox.config import READERS
from kiosk.game.variant import MAX_PLAYERS, MIN_PLAYERS
from kiosk.problems import Problems
from kiosk.settings import kinds
from kiosk.settings.hours import Hours
from kiosk.settings.keypad_keys import DEFAULT_KEYS, Key
from kiosk.storage.state_file import FORMAT
from kiosk.yamlfile import Node, parse

LAYOUTS = ("upright", "flat")
SUMS = ("offered", "shown", "hidden")

SETTINGS_FILE = "settings.yaml"
_OUTDATED_HEADING = b"# The staff panel writes this file anew, without your comments.\n"
_NEW_FILE = (
    b"# The kiosk's settings: see docs/technicians/settings.md. What is left out or empty has its default.\n"
)


@dataclass(frozen=True)
class AlsoFlag:
    """The command line has a flag of this setting's name."""

    help: str
    metavar: str | None = None


@dataclass(frozen=True)
class Settings:
    """None means the content's default; for `port`, `hub` and `baud`, no box, no hub and the usual speed."""

    language: Annotated[
        str | None, kinds.Verbatim(), AlsoFlag("the language that greets a visitor, such as nl", "CODE")
    ] = None
    languages: Annotated[tuple[str, ...] | None, kinds.VerbatimList()] = None
    variant: Annotated[
        str | None, kinds.Verbatim(), AlsoFlag("the variant of the rules that is dealt first", "NAME")
    ] = None
    variants: Annotated[tuple[str, ...] | None, kinds.VerbatimList()] = None
    players: Annotated[
        int | None,
        kinds.WholeNumber(MIN_PLAYERS, MAX_PLAYERS),
        AlsoFlag("the number of seats, which the variant must offer", "N"),
    ] = None
    evening_rounds: Annotated[int, kinds.WholeNumber(2, 20, steps=range(2, 21))] = 5
    idle: Annotated[
        float,
        kinds.Seconds(10**9, above_zero=True, steps=(20, 30, 45, 60, 90, 120, 180, 300, 600)),
        AlsoFlag("the time without a touch before the kiosk asks whether anyone is there", "SECONDS"),
    ] = 60
    volume: Annotated[int, kinds.WholeNumber(0, 100, steps=range(0, 101, 10))] = 60
    out_of_service: Annotated[bool, kinds.YesOrNo()] = False
    hours: Annotated[Hours, kinds.WeekOfHours()] = field(default_factory=Hours)
    reader: Annotated[str, kinds.OneOf(READERS), AlsoFlag("the kind of reader in the draw box")] = "lines"
    port: Annotated[
        str | None,
        kinds.Verbatim(),
        AlsoFlag("the draw box's port: a device, a pyserial URL or auto", "DEVICE_OR_URL"),
    ] = None
    baud: Annotated[int | None, kinds.WholeNumber(300, 2_000_000)] = None
    repeat_gap: Annotated[float, kinds.Seconds(60)] = 2.0
    any_button_draws: Annotated[bool, kinds.YesOrNo()] = False
    keys: Annotated[Mapping[int, Key], kinds.KeyTable()] = field(
        default_factory=lambda: DEFAULT_KEYS, hash=False
    )
    speech_command: Annotated[tuple[str, ...] | None, kinds.VerbatimList()] = None
    status_host: Annotated[
        str,
        kinds.OwnAddress(),
        AlsoFlag("the IP address of the status port; 0.0.0.0 opens it to the network", "ADDRESS"),
    ] = "127.0.0.1"
    hub: Annotated[str | None, kinds.HubAddress()] = None
    hub_control: Annotated[bool, kinds.YesOrNo()] = False
    helper_port: Annotated[int | None, kinds.WholeNumber(1, 65535)] = None
    helper_clients: Annotated[tuple[str, ...], kinds.AddressList()] = ()
    name: Annotated[str | None, kinds.OneLine(200)] = None
    layout: Annotated[
        str, kinds.OneOf(LAYOUTS), AlsoFlag("whether the screen stands upright or lies flat as a table")
    ] = "upright"
    box_only: Annotated[bool, kinds.YesOrNo()] = False
    sums: Annotated[str, kinds.OneOf(SUMS)] = "offered"
    lessons: Annotated[bool, kinds.YesOrNo()] = True


_DECLARED = {name: hint.__metadata__ for name, hint in get_type_hints(Settings, include_extras=True).items()}
SETTING_KINDS: dict[str, kinds.SettingKind] = {name: notes[0] for name, notes in _DECLARED.items()}
FLAGGED: dict[str, AlsoFlag] = {name: notes[1] for name, notes in _DECLARED.items() if len(notes) > 1}
NUMBERS = {
    name: kind for name, kind in SETTING_KINDS.items() if isinstance(kind, kinds.WholeNumber | kinds.Seconds)
}
LIMITS = {name: (kind.least, kind.most) for name, kind in NUMBERS.items()}


def read_settings(root: Node) -> Settings:
    """A value with a mistake is noted in the node's problems, and takes its default."""
    usual = Settings()
    if not root.has_format(FORMAT, keys=SETTING_KINDS):
        return usual
    return Settings(
        **{name: kind.read(root[name], getattr(usual, name)) for name, kind in SETTING_KINDS.items()}
    )


def parse_settings(data: bytes) -> Settings:
    """Raises `DocumentError` for any mistake."""
    settings = read_settings(parse(data, Path(SETTINGS_FILE), problems := Problems()))
    problems.raise_errors()
    return settings


def written_settings(settings: Settings, old: bytes = b"") -> bytes:
    """The good file `old`, or a new one, in which only the settings that differ are written anew."""
    from kiosk.yamlfile.edit import (
        plain_values,  # not needed for the kiosk's start
        rewritten,
    )

    old, file = old.replace(_OUTDATED_HEADING, b"") or _NEW_FILE, Path(SETTINGS_FILE)
    root, values = parse(old, file, Problems()), plain_values(old, file) or {"format": str(FORMAT)}
    before = read_settings(root)
    for name, kind in SETTING_KINDS.items():
        if getattr(settings, name) != getattr(before, name):
            values[name] = kind.written(getattr(settings, name), root[name])
    return rewritten(old, values, file)
