"""The kinds of value that a setting can hold: how each is read from settings.yaml, and written to it."""

import ipaddress
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from kiosk.settings.hours import Hours
from kiosk.settings.hours_yaml import read_hours, written_hours
from kiosk.settings.keypad_keys import LAST_SCANCODE, RESERVED, Key
from kiosk.yamlfile import Node

_HUB = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:(?P<port>[0-9]{1,5}))?(/[\w./-]*)?", re.ASCII | re.I)


class SettingKind:
    def read(self, node: Node, default: Any) -> Any:
        """A mistake is noted on the node, and gives the default."""
        raise NotImplementedError

    def written(self, value: Any, old: Node) -> object:
        """Text, or a list or mapping of it, to take the place of `old`."""
        return "" if value is None else str(value)

    def merged(self, before: Any, on_panel: Any, by_hand: Any) -> Any:
        """Both changes to `before`. If they are at odds, the one by hand was saved last."""
        return on_panel if by_hand == before else by_hand


@dataclass(frozen=True)
class WholeNumber(SettingKind):
    """`steps` are the values that the staff panel's + and − go through."""

    least: int
    most: int
    steps: Sequence[int] = ()

    def read(self, node: Node, default: int | None) -> int | None:
        number = node.whole(self.least, self.most, default=self.least - 1)
        return number if number >= self.least else default


@dataclass(frozen=True)
class Seconds(SettingKind):
    """Fractions count too, so `above_zero` is the only lower limit."""

    most: int
    above_zero: bool = False
    steps: Sequence[int] = ()

    @property
    def least(self) -> int:
        """The least whole number."""
        return 1 if self.above_zero else 0

    def read(self, node: Node, default: float) -> float:
        seconds = float(node.number(0, self.most, default=default))
        if self.above_zero and not seconds:
            node.error("seconds_zero")
            return default
        return int(seconds) if seconds.is_integer() else seconds

    def written(self, value: float, old: Node) -> object:
        return f"{Decimal(str(value)):f}"  # without an exponent


class YesOrNo(SettingKind):
    def read(self, node: Node, default: bool) -> bool:
        return node.flag(default=default)

    def written(self, value: bool, old: Node) -> object:
        return str(value).lower()


@dataclass(frozen=True)
class OneOf(SettingKind):
    choices: tuple[str, ...]

    def read(self, node: Node, default: str) -> str:
        return node.choice(self.choices, default=default)


class Verbatim(SettingKind):
    """A code or a device, exactly as written."""

    def read(self, node: Node, default: str | None) -> str | None:
        return node.text(default="") or default


class VerbatimList(SettingKind):
    def read(self, node: Node, default: tuple[str, ...] | None) -> tuple[str, ...] | None:
        return tuple(word for item in node.sequence() if (word := item.text())) or default

    def written(self, value: tuple[str, ...] | None, old: Node) -> object:
        return list(value or ())


@dataclass(frozen=True)
class OneLine(SettingKind):
    """Words for people to read."""

    longest: int

    def read(self, node: Node, default: str | None) -> str | None:
        known = len(node.problems.errors)
        line = " ".join(node.prose(default="").split())
        if len(line) > self.longest:
            node.error("setting_too_long", length=len(line), most=self.longest)
        return line if line and len(node.problems.errors) == known else default


class WeekOfHours(SettingKind):
    def read(self, node: Node, default: Hours) -> Hours:
        return read_hours(node)

    def written(self, value: Hours, old: Node) -> object:
        return written_hours(value, old)

    def merged(self, before: Hours, on_panel: Hours, by_hand: Hours) -> Hours:
        """Day by day, and date by date."""
        return Hours(
            tuple(map(super().merged, before.week, on_panel.week, by_hand.week)),
            _merged_set(before.closed_dates, on_panel.closed_dates, by_hand.closed_dates),
            _merged_set(before.closed_yearly, on_panel.closed_yearly, by_hand.closed_yearly),
        )


def _merged_set(before: frozenset[Any], one: frozenset[Any], other: frozenset[Any]) -> frozenset[Any]:
    """What both kept, and what either added."""
    return (one & other) | ((one | other) - before)


class KeyTable(SettingKind):
    def read(self, node: Node, default: Mapping[int, Key]) -> Mapping[int, Key]:
        keys = {}
        for written, action in node.mapping().items():
            code = int(written) if re.fullmatch("[0-9]{1,3}", written) else 0
            if not 0 < code <= LAST_SCANCODE:
                action.error("not_a_scancode", most=LAST_SCANCODE)
            elif code in RESERVED:
                action.error("scancode_reserved", scancode=code, name=RESERVED[code])
            elif action.require() and (name := action.choice([key.value for key in Key], default="")):
                keys[code] = Key(name)
        return keys or default

    def written(self, value: Mapping[int, Key], old: Node) -> object:
        return {str(code): str(key) for code, key in value.items()}


class OwnAddress(SettingKind):
    """No names, since looking one up could hold up the start."""

    def read(self, node: Node, default: str) -> str:
        try:
            return ip_address(node.text(default=default))
        except ValueError:
            node.error("not_own_address")
            return default


def ip_address(text: str) -> str:
    """Raises `ValueError` for anything else."""
    return str(ipaddress.ip_address("127.0.0.1" if text == "localhost" else text))


class AddressList(VerbatimList):
    """IP addresses, or networks such as 192.0.2.0/24."""

    def read(self, node: Node, default: tuple[str, ...] | None) -> tuple[str, ...] | None:
        addresses = []
        for item in node.sequence():
            if not (text := item.text()):
                continue
            try:
                ipaddress.ip_network(text, strict=False)
            except ValueError:
                item.error("not_client_address")
            else:
                addresses.append(text)
        return tuple(addresses) or default


class HubAddress(SettingKind):
    def read(self, node: Node, default: str | None) -> str | None:
        text = node.text(default="")
        found = _HUB.fullmatch(text)
        if found and 0 < int(found["port"] or 1) < 2**16:
            return text
        if text:
            node.error("not_hub_address")
        return default
