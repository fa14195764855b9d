"""What `/status` and the Hub are told of the visit. docs/technicians/status.md lists the fields."""

from kiosk.app.opening import Opening
from kiosk.drawbox.box import BoxState
from kiosk.game.outlook import outlook
from kiosk.visit.visit import Visit


def status_fields(visit: Visit, box: BoxState, opening: Opening) -> dict[str, object]:
    party = visit.table.state.party
    ahead = outlook(party.round) if party else {}
    return {
        "screen": visit.screen,
        "overlay": "still_there" if visit.is_asking else visit.overlay,
        "language": visit.language,
        "variant": (party.variant if party else visit.offer.variant).name,
        "box": box,
        "opening": opening.state,
        "open_until": opening.open_until.isoformat(timespec="minutes") if opening.open_until else None,
        "volume": visit.offer.settings.volume,
        "balls": list(party.round.balls) if party else [],
        "jetons": list(party.round.jetons) if party else [],
        "visitors": party.visitors if party else 0,
        "outlook": {str(ball): list(after) for ball, after in ahead.items()},
    }
