"""The staff's settings as a value, and as the text of settings.yaml."""

import ipaddress
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields

import yaml

from kiosk.documents import Node
from kiosk.drawbox import READERS
from kiosk.game.variant import MAX_PLAYERS, MIN_PLAYERS
from kiosk.station.hours import Hours
from kiosk.station.hours_text import read_hours, written_hours
from kiosk.station.keys import DEFAULT_KEYS, LAST_SCANCODE, RESERVED, Key
from kiosk.station.statefile import FORMAT

LIMITS = {
    "players": (MIN_PLAYERS, MAX_PLAYERS),
    "evening_rounds": (2, 20),
    "idle": (10, 3600),
    "volume": (0, 100),
    "baud": (300, 2_000_000),
}

_HEADING = (
    "# The kiosk's settings: see docs/station.md. An empty value means the default.\n"
    "# The staff panel writes this file anew, without your comments.\n"
)
_HUB = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:(?P<port>[0-9]{1,5}))?(/[\w./-]*)?", re.ASCII | re.I)


@dataclass(frozen=True)
class Settings:
    """None means the content's default; for `port`, `hub` and `baud`, no box, no hub and the usual speed."""

    language: str | None = None
    languages: tuple[str, ...] | None = None
    variant: str | None = None
    variants: tuple[str, ...] | None = None
    players: int | None = None
    evening_rounds: int = 5
    idle: int = 60
    volume: int = 60
    out_of_service: bool = False
    hours: Hours = field(default_factory=Hours)
    reader: str = "lines"
    port: str | None = None
    baud: int | None = None
    repeat_gap: float = 2.0
    any_button_draws: bool = False
    keys: Mapping[int, Key] = field(default_factory=lambda: DEFAULT_KEYS, hash=False)
    speech_command: tuple[str, ...] | None = None
    status_host: str = "127.0.0.1"
    hub: str | None = None


def read_settings(root: Node) -> Settings:
    """A value with a mistake is noted in the node's problems, and takes its default."""
    usual = Settings()
    root.mapping(known=("format", *(each.name for each in fields(Settings))))

    def whole(name: str) -> int:
        return root[name].whole(*LIMITS[name], default=getattr(usual, name) or 0)

    return Settings(
        language=root["language"].text(default="") or None,
        languages=_words(root["languages"]),
        variant=root["variant"].text(default="") or None,
        variants=_words(root["variants"]),
        players=whole("players") or None,
        evening_rounds=whole("evening_rounds"),
        idle=whole("idle"),
        volume=whole("volume"),
        out_of_service=root["out_of_service"].flag(default=usual.out_of_service),
        hours=read_hours(root["hours"]),
        reader=root["reader"].choice(READERS, default=usual.reader),
        port=root["port"].text(default="") or None,
        baud=whole("baud") or None,
        repeat_gap=root["repeat_gap"].number(0, 60, default=usual.repeat_gap),
        any_button_draws=root["any_button_draws"].flag(default=usual.any_button_draws),
        keys=_keys(root["keys"]),
        speech_command=_words(root["speech_command"]),
        status_host=_address(root["status_host"]) or usual.status_host,
        hub=_hub(root["hub"]),
    )


def written_settings(settings: Settings) -> bytes:
    values = {each.name: getattr(settings, each.name) for each in fields(settings)}
    values["hours"] = written_hours(settings.hours)
    values["keys"] = {code: str(key) for code, key in settings.keys.items()}
    text = yaml.dump({"format": FORMAT, **values}, Dumper=_Dumper, sort_keys=False, allow_unicode=True)
    return (_HEADING + text).encode()


class _Dumper(yaml.SafeDumper):
    """Writes what a person would: nothing for None, and lists on one line."""

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", ""))
for _kind in (list, tuple):
    _Dumper.add_representer(
        _kind, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
    )


def _words(node: Node) -> tuple[str, ...] | None:
    return tuple(word for item in node.sequence() if (word := item.text())) or None


def _keys(node: Node) -> Mapping[int, Key]:
    keys = {}
    for written, action in node.mapping().items():
        code = int(written) if re.fullmatch("[0-9]{1,3}", written) else 0
        if not 0 < code <= LAST_SCANCODE:
            action.error(f"A key is named by its SDL scancode, a number from 1 to {LAST_SCANCODE}.")
        elif code in RESERVED:
            action.error(f"Key {code} is {RESERVED[code]}, which cannot be used. Choose another key.")
        elif action.require() and (name := action.choice([key.value for key in Key], default="")):
            keys[code] = Key(name)
    return keys or DEFAULT_KEYS


def _address(node: Node) -> str | None:
    """No names, since looking one up could hold up the start."""
    text = node.text(default="")
    try:
        return str(ipaddress.ip_address("127.0.0.1" if text == "localhost" else text)) if text else None
    except ValueError:
        node.error(f"{node.label} must be one of this computer's IP addresses, or 0.0.0.0 for all of them.")
        return None


def _hub(node: Node) -> str | None:
    text = node.text(default="")
    found = _HUB.fullmatch(text)
    if found and 0 < int(found["port"] or 1) < 2**16:
        return text
    if text:
        node.error(f"{node.label} must be the hub's address, in the form http://hub.example:8082.")
    return None
