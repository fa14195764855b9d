"""Chooses each character's pose at each moment of a round, and which of them speaks."""

from collections.abc import Sequence
from enum import StrEnum, auto

from kiosk.game.round import Round
from kiosk.visit.table.timeline import Act, Phase, Timeline


class Pose(StrEnum):
    """The names of the poses' pictures, and of the occasions for a line."""

    WAITING = auto()
    HOPING = auto()
    PAYING = auto()
    COLLECTING = auto()
    RUIN = auto()
    WINNING = auto()


def pose_at(
    position: Round, timeline: Timeline | None, seat: int, elapsed: float, winners: Sequence[int]
) -> tuple[Pose, int | None]:
    """The pose of `seat`, and whom they look at: None for the middle of the table."""
    if seat in winners:
        return Pose.WINNING, None
    if timeline is None or winners:
        return Pose.WAITING if position.jetons[seat] else Pose.RUIN, None
    gain = timeline.settlement.gain(seat)
    if elapsed >= timeline.seconds and timeline.settlement.after[seat]:
        return Pose.COLLECTING if gain > 0 else Pose.PAYING if gain < 0 else Pose.WAITING, None
    seen: tuple[Pose, int | None] = Pose.WAITING if timeline.settlement.before[seat] else Pose.RUIN, None
    for beat in timeline.beats:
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
    position: Round, characters: Sequence[int], phase: Phase, winners: Sequence[int]
) -> tuple[int, Pose] | None:
    """Who speaks, and on what occasion. Nobody does while jetons move, and after some balls nobody at all."""
    if winners:
        return next(((seat, Pose.WINNING) for seat in characters if seat in winners), None)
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
