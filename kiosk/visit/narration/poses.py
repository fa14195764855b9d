"""How the characters take each moment of a round, and which of them has something to say."""

from enum import StrEnum, auto

from kiosk.game.round import Round
from kiosk.visit.state import Phase
from kiosk.visit.table.timeline import Act, Timeline


class Pose(StrEnum):
    """The names of the poses' pictures, and of the occasions for a line."""

    WAITING = auto()
    HOPING = auto()
    PAYING = auto()
    COLLECTING = auto()
    RUIN = auto()
    WINNING = auto()


def standing(
    position: Round, beats: Timeline | None, seat: int, elapsed: float, *, is_ending: bool = False
) -> tuple[Pose, int | None]:
    """The pose of `seat`, and whom they look at: None for the middle of the table."""
    if is_ending and seat in position.winners:
        return Pose.WINNING, None
    if beats is None or is_ending:
        return Pose.WAITING if position.jetons[seat] else Pose.RUIN, None
    gain = beats.settlement.gain(seat)
    if elapsed >= beats.seconds and beats.settlement.after[seat]:
        return Pose.COLLECTING if gain > 0 else Pose.PAYING if gain < 0 else Pose.WAITING, None
    seen: tuple[Pose, int | None] = Pose.WAITING if beats.settlement.before[seat] else Pose.RUIN, None
    for beat in beats.beats:
        if beat.start > elapsed:
            break
        if beat.act is Act.ROLL and seen[0] is Pose.WAITING:
            seen = Pose.HOPING, None
        elif beat.act is Act.CLAIM and beat.seat == seat and not beat.count:
            seen = Pose.WAITING, None
        elif beat.act is Act.PAY and seat in (beat.seat, beat.payee):
            seen = (Pose.PAYING, beat.payee) if seat == beat.seat else (Pose.COLLECTING, beat.seat)
        elif beat.act is Act.RUIN and beat.seat == seat:
            seen = Pose.RUIN, None
    return seen


def remark(
    position: Round, visitors: int, phase: Phase, *, is_ending: bool = False
) -> tuple[int, Pose] | None:
    """Who speaks, and on what occasion. Nobody does while jetons move, and after some balls nobody at all."""
    characters = position.seats[visitors:]
    if is_ending:
        return next(((seat, Pose.WINNING) for seat in characters if seat in position.winners), None)
    if not characters or phase is not Phase.SETTLED:
        return None
    if not position.settlements:
        return characters[position.dealt[-1].tableaus[0] % len(characters)], Pose.HOPING
    last = position.settlements[-1]
    if ruined := [seat for seat in last.ruined if seat in characters]:
        return ruined[last.ball % len(ruined)], Pose.RUIN
    poorer, richer = min(characters, key=last.gain), max(characters, key=last.gain)
    if last.ball % 3 == 0 and last.gain(poorer) < 0:
        return poorer, Pose.PAYING
    return (richer, Pose.COLLECTING) if last.ball % 3 == 1 and last.gain(richer) > 0 else None
