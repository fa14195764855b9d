"""Converts a visit's round and evening to JSON data and back, so that they survive a restart."""

import re
from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from kiosk.content.readers.variants import MAX_POINTS
from kiosk.game.board import Board
from kiosk.game.evening import Evening
from kiosk.game.round import Round
from kiosk.game.variant import (
    CAPITAL,
    MAX_PLAYERS,
    MIN_PLAYERS,
    SUITS,
    TABLEAUS,
    Look,
    Settles,
    Stakes,
    Variant,
)
from kiosk.settings.model import LIMITS
from kiosk.visit.offer import Offer
from kiosk.visit.state import TEXT_SIZES, Comfort, PlaceState, Screen
from kiosk.visit.table.laying import LAID, Laying
from kiosk.visit.table.lesson import PARTS, Lesson, LessonPart
from kiosk.visit.table.party import MAX_VISITORS, Party, Person, first_seats
from kiosk.visit.table.state import Stage, TableState
from kiosk.visit.table.stations import STATIONS, seating
from kiosk.visit.visit import Visit


def to_json(visit: Visit) -> dict[str, Any]:
    """The rules are kept whole, so a round goes on as it began even if the content has changed."""
    table, party = visit.table.state, visit.table.state.seated
    data = {
        "language": visit.language,
        **_saved_comfort(visit.main_place.state.comfort),
        "started": not table.is_setting_up,
        "round_id": party.round_id,
        "variant": asdict(party.counted.variant),
        "boards": [[board.tableaus, sorted(board.stakes)] for board in party.round.dealt],
        "balls": party.counted.balls,
        "visitors": party.visitors,
        "sources": sorted(party.sources),
        "evening": asdict(party.evening),
    }
    if not visit.stations and (album := visit.main_place.state.album):
        data["album"] = sorted(album)
    if party.first:
        data["replay"] = {"variant": asdict(party.variant), "balls": party.round.balls}
    if table.lesson:
        data["lesson"] = asdict(table.lesson)
    if visit.stations:
        data["stations"] = [
            {"language": state.language, **_saved_comfort(state.comfort), "waits": person.waits}
            if person
            else None
            for state, _, person in (station.presence for station in visit.stations)
        ]
    return data


def _saved_comfort(comfort: Comfort) -> dict[str, Any]:
    """`muted` is an optional key beside the rest, as earlier releases refuse a comfort they do not know."""
    fields = asdict(comfort)
    return {"comfort": fields, "muted": True} if fields.pop("muted") else {"comfort": fields}


def from_json(
    data: dict[str, Any], offer: Offer, *, is_flat: bool
) -> tuple[TableState, dict[int, PlaceState]]:
    """Raises `ValueError` if `data` is not a game that can go on. Nothing in it is taken on trust."""
    try:
        party = _party(data)
        can_show = offer.can_show(party.variant) and offer.can_show(party.counted.variant)
        _require(can_show, "the content no longer has its rules")
        lesson = _lesson(data["lesson"], party) if "lesson" in data and not is_flat else None
        stage = Stage.SETUP
        if party.round.is_over:
            stage = Stage.RESULT
        elif (data["started"] and not lesson) or party.counted.balls:  # a class starts with its first ball
            stage = Stage.PLAYING
        before_last = replace(party, round=party.round.rewound(len(party.round.balls) - 1))
        is_told = before_last.all_ruined  # they chose to draw for the others
        laid = lesson.boards_laid if lesson else MAX_PLAYERS
        layings = tuple(LAID if seat < laid else Laying() for seat in range(MAX_PLAYERS))
        table = TableState(party, stage, lesson, layings, ruin_told=is_told or lesson is not None)
        if is_flat:
            return _at_stations(data, offer, table)
        return table, {0: _place(data, offer, table.screen)}
    except (KeyError, TypeError) as error:
        raise ValueError(f"it is incomplete: {error}") from error


def saved_stations(data: dict[str, Any]) -> list[int]:
    """The numbers of those at which someone played, if it was saved at a flat table."""
    stations = data.get("stations")
    return (
        [number for number, own in enumerate(stations) if own is not None] if type(stations) is list else []
    )


def _at_stations(
    data: dict[str, Any], offer: Offer, table: TableState
) -> tuple[TableState, dict[int, PlaceState]]:
    """The people of a round that was saved upright take the first stations."""
    seats = seating(table.seated.players).stations
    first = [number for number in STATIONS if seats[number] is not None][: table.seated.visitors]
    saved = data.get("stations", [{} if number in first else None for number in STATIONS])
    people, places = [], {}
    for number, seat, own in zip(STATIONS, seats, saved, strict=True):
        if own is not None and seat is not None:
            shared = data | {"muted": False} if "stations" in data else data
            places[number] = _place(shared | own, offer, Screen.TABLE)
            people.append(Person(seat, number, own.get("waits") is True))
    _require(people, "nobody sits at it")
    return replace(table, party=replace(table.seated, people=tuple(people))), places


def _place(data: dict[str, Any], offer: Offer, screen: Screen) -> PlaceState:
    language = data["language"] if data["language"] in offer.languages else offer.language
    album = frozenset(_integers(data.get("album", ())))
    comfort = replace(_comfort(data["comfort"]), muted=data.get("muted") is True)
    return PlaceState(language, screen, comfort=comfort, album=album)


def _party(data: dict[str, Any]) -> Party:
    variant = _variant(data["variant"])
    boards = tuple(
        Board(_integers(tableaus), frozenset(_integers(stakes))) for tableaus, stakes in data["boards"]
    )
    position = Round(variant, boards).play(_integers(data["balls"]))
    sources, round_id = frozenset(data["sources"]), data["round_id"]
    _require(len(boards) in variant.players, "its table does not fit its rules")
    _require(sources <= {"touch", "box"}, "its balls came from nowhere")
    _require(re.fullmatch("[0-9a-f]{32}", round_id), "it has no name")
    visitors = _integer(data["visitors"], 1, min(MAX_VISITORS, len(boards)))
    first = None
    if replay := data.get("replay"):
        first, position = (
            position,
            Round(_variant(replay["variant"]), boards).play(_integers(replay["balls"])),
        )
        shared = min(len(first.balls), len(position.balls))
        _require(first.balls[:shared] == position.balls[:shared], "its replay has other balls")
        _require(first.is_over or first.balls == position.balls, "its replay has run ahead")
    evening = _evening(data["evening"], first or position, is_scored=position.is_over)
    return Party(position, first_seats(visitors), evening, sources, round_id, first)


def _lesson(data: dict[str, Any], party: Party) -> Lesson:
    guesses = tuple(None if guess is None else _integer(guess, 0, party.players) for guess in data["guesses"])
    _require(len(guesses) == party.visitors, "its guesses do not fit its teams")
    part = LessonPart(data["part"])
    _require(party.counted.is_over or part not in PARTS[PARTS.index(LessonPart.WINNER) :], "it has run ahead")
    return Lesson(guesses, part, _integer(data["turn"], 0, party.visitors - 1))


def _variant(rules: dict[str, Any]) -> Variant:
    look = Look(rules["look"])
    return Variant(
        rules["name"],
        _integers(rules["points"], 1, MAX_POINTS),
        _integers(rules["players"], MIN_PLAYERS, SUITS if look is Look.CARDS else MAX_PLAYERS),
        Settles(rules["settles"]),
        Stakes(rules["stakes"]),
        look,
        None if rules["counterpart"] is None else str(rules["counterpart"]),
    )


def _evening(data: dict[str, Any], position: Round, *, is_scored: bool) -> Evening:
    players = len(position.seats)
    sheet = tuple(_integers(row, -CAPITAL, CAPITAL * players) for row in data["sheet"])
    _require(all(len(row) == players and sum(row) == 0 for row in sheet), "its scores do not add up")
    _require(not is_scored or sheet[-1:] == (position.scores,), "its result is not on the sheet")
    rounds = len(sheet) if is_scored else len(sheet) + 1
    return Evening(_integer(data["length"], rounds, LIMITS["evening_rounds"][1]), sheet)


def _comfort(data: dict[str, Any]) -> Comfort:
    comfort = Comfort(**data)
    for name, usual in asdict(Comfort()).items():
        _require(type(getattr(comfort, name)) is type(usual), f"its {name} is unknown")
    _require(comfort.text_size in TEXT_SIZES, "its text size is unknown")
    _integer(comfort.speech_volume, 0, 100)
    return comfort


def _integers(values: Iterable[object], least: int = 1, most: int = len(TABLEAUS)) -> tuple[int, ...]:
    return tuple(_integer(value, least, most) for value in values)


def _integer(value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{value!a} is not a whole number from {least} to {most}")
    return value


def _require(condition: object, message: str) -> None:
    if not condition:
        raise ValueError(message)
