"""A visit's round and evening as plain data, so that they outlive a restart."""

from dataclasses import asdict
from typing import Any

from kiosk.game.board import Board
from kiosk.game.evening import Evening
from kiosk.game.round import Round
from kiosk.game.variant import Look, Settles, Stakes, Variant
from kiosk.visit.offer import Offer
from kiosk.visit.party import MAX_VISITORS, Party
from kiosk.visit.state import TEXT_SIZES, Comfort, Screen, State


def remember(state: State, *, started: bool) -> dict[str, Any]:
    """The rules are kept whole, so a round goes on as it began even if the content has changed."""
    party = state.seated
    return {
        "language": state.language,
        "comfort": asdict(state.comfort),
        "started": started,
        "round_id": party.round_id,
        "variant": asdict(party.variant),
        "boards": [[board.tableaus, sorted(board.stakes)] for board in party.round.dealt],
        "balls": party.round.balls,
        "visitors": party.visitors,
        "sources": sorted(party.sources),
        "evening": asdict(party.evening),
    }


def recall(data: dict[str, Any], offer: Offer) -> State:
    """Raises `ValueError` if `data` is not a game that can go on."""
    try:
        party = _party(data)
        comfort = Comfort(**data["comfort"])
        started, language = data["started"], data["language"]
    except (KeyError, TypeError) as error:
        raise ValueError(f"The saved round is incomplete: {error}") from error
    sheet = party.evening.sheet
    if (
        not 1 <= party.visitors <= min(MAX_VISITORS, party.players)
        or comfort.text_size not in TEXT_SIZES
        or any(len(row) != party.players for row in sheet)
        or (party.round.is_over and not sheet)
        or party.variant.name not in (*offer.pack.variants, "own")
    ):
        raise ValueError("The saved round does not fit together.")
    screen = Screen.RESULT if party.round.is_over else Screen.TABLE if started else Screen.SETUP
    return State(
        language if language in offer.languages else offer.language, screen, comfort=comfort, party=party
    )


def _party(data: dict[str, Any]) -> Party:
    rules = data["variant"]
    variant = Variant(
        str(rules["name"]),
        tuple(map(int, rules["points"])),
        tuple(map(int, rules["players"])),
        Settles(rules["settles"]),
        Stakes(rules["stakes"]),
        Look(rules["look"]),
        rules["counterpart"] and str(rules["counterpart"]),
    )
    boards = tuple(Board(tuple(tableaus), frozenset(stakes)) for tableaus, stakes in data["boards"])
    evening = Evening(
        int(data["evening"]["length"]), tuple(tuple(map(int, row)) for row in data["evening"]["sheet"])
    )
    position = Round(variant, boards).play(data["balls"])
    return Party(
        position, int(data["visitors"]), evening, frozenset(map(str, data["sources"])), str(data["round_id"])
    )
