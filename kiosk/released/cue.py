"""One sound for each change of state. The kiosk's own sounds follow the beats."""

from kiosk.visit.state import Phase, Screen, State

__all__ = ["cue"]


def cue(before: State, after: State) -> str | None:
    """The effect that goes with a change of state. The attract round is not in the state: it is silent."""
    if after.screen is Screen.RESULT and before.screen is Screen.TABLE:
        return "win" if any(seat < after.seated.visitors for seat in after.seated.round.winners) else None
    if after.screen is not Screen.TABLE or not after.seated.round.balls:
        return None
    if after.drawn_at != before.drawn_at:
        return "bag" if after.phase is Phase.DRAWING else "ball"
    if before.phase is Phase.DRAWING and after.phase is not Phase.DRAWING:
        return "jetons" if after.seated.round.settlements[-1].payments else "ball"
    return None
