"""The staff's settings as a value, and as the text of settings.yaml.

A line of `Settings` is all that declares a setting. The file, the flags and the panel's steps derive from it,
and the manual's table is tested against it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, get_type_hints

import yaml

from kiosk.drawbox import READERS
from kiosk.game.variant import MAX_PLAYERS, MIN_PLAYERS
from kiosk.settings import kinds
from kiosk.settings.hours import Hours
from kiosk.settings.keys import DEFAULT_KEYS, Key
from kiosk.storage.state_file import FORMAT
from kiosk.yamlfile import Node

LAYOUTS = ("upright", "flat")

_HEADING = (
    "# The kiosk's settings: see docs/station.md. An empty value means the default.\n"
    "# The staff panel writes this file anew, without your comments.\n"
)


@dataclass(frozen=True)
class AlsoFlag:
    """The command line has a flag of this setting's name."""

    help: str
    metavar: str | None = None


@dataclass(frozen=True)
class Settings:
    """None means the content's default; for `port`, `hub` and `baud`, no box, no hub and the usual speed."""

    language: Annotated[str | None, kinds.Verbatim(), AlsoFlag("the language that greets a visitor")] = None
    languages: Annotated[tuple[str, ...] | None, kinds.VerbatimList()] = None
    variant: Annotated[str | None, kinds.Verbatim(), AlsoFlag("the rules that are dealt first")] = None
    variants: Annotated[tuple[str, ...] | None, kinds.VerbatimList()] = None
    players: Annotated[
        int | None, kinds.WholeNumber(MIN_PLAYERS, MAX_PLAYERS), AlsoFlag("seats at the table", "N")
    ] = None
    evening_rounds: Annotated[int, kinds.WholeNumber(2, 20, steps=range(2, 21))] = 5
    idle: Annotated[
        float,
        kinds.Seconds(10**9, above_zero=True, steps=(20, 30, 45, 60, 90, 120, 180, 300, 600)),
        AlsoFlag('time without a touch before "Still there?"', "SECONDS"),
    ] = 60
    volume: Annotated[int, kinds.WholeNumber(0, 100, steps=range(0, 101, 10))] = 60
    out_of_service: Annotated[bool, kinds.YesOrNo()] = False
    hours: Annotated[Hours, kinds.WeekOfHours()] = field(default_factory=Hours)
    reader: Annotated[str, kinds.OneOf(READERS), AlsoFlag("the kind of draw box")] = "lines"
    port: Annotated[
        str | None,
        kinds.Verbatim(),
        AlsoFlag("the draw box: a device, a pyserial URL or auto", "DEVICE_OR_URL"),
    ] = None
    baud: Annotated[int | None, kinds.WholeNumber(300, 2_000_000)] = None
    repeat_gap: Annotated[float, kinds.Seconds(60)] = 2.0
    any_button_draws: Annotated[bool, kinds.YesOrNo()] = False
    keys: Annotated[Mapping[int, Key], kinds.KeyTable()] = field(
        default_factory=lambda: DEFAULT_KEYS, hash=False
    )
    speech_command: Annotated[tuple[str, ...] | None, kinds.VerbatimList()] = None
    status_host: Annotated[str, kinds.OwnAddress()] = "127.0.0.1"
    hub: Annotated[str | None, kinds.HubAddress()] = None
    hub_control: Annotated[bool, kinds.YesOrNo()] = False
    helper_port: Annotated[int | None, kinds.WholeNumber(1, 65535)] = None
    name: Annotated[str | None, kinds.OneLine(200)] = None
    layout: Annotated[str, kinds.OneOf(LAYOUTS), AlsoFlag("the screen stands, or lies as a table")] = (
        "upright"
    )
    box_only: Annotated[bool, kinds.YesOrNo()] = False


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
    root.mapping(known=("format", *SETTING_KINDS))
    return Settings(
        **{name: kind.read(root[name], getattr(usual, name)) for name, kind in SETTING_KINDS.items()}
    )


def written_settings(settings: Settings) -> bytes:
    values = {name: kind.written(getattr(settings, name)) for name, kind in SETTING_KINDS.items()}
    text = yaml.dump({"format": FORMAT, **values}, Dumper=_Dumper, sort_keys=False, allow_unicode=True)
    return (_HEADING + text).encode()


class _Dumper(yaml.SafeDumper):
    """Writes what a person would: nothing for None, no exponents, and lists on one line."""

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", ""))
_Dumper.add_representer(
    float,
    lambda dumper, number: dumper.represent_scalar("tag:yaml.org,2002:float", f"{Decimal(str(number)):f}"),
)
for _kind in (list, tuple):
    _Dumper.add_representer(
        _kind, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
    )
