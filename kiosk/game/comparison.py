"""The same boards and balls under other rules."""

from dataclasses import dataclass, replace
from random import Random

from kiosk.game.round import Round
from kiosk.game.variant import DRAWS, MAX_PLAYERS, OWN_RULES, SUITS, Look, Settles, Variant


@dataclass(frozen=True)
class Comparison:
    """Two finished rounds. `added` are the balls that had to be drawn for them, unseen by the players."""

    played: Round
    other: Round
    added: tuple[int, ...]


def compare(position: Round, rules: Variant, random: Random) -> Comparison:
    """Replay `position` under `rules`, drawing whatever balls either side still needs."""
    drawn = position.balls
    balls = (*drawn, *random.sample(position.bag, DRAWS - len(drawn)))
    played, other = (Round(variant, position.dealt).play(balls) for variant in (position.variant, rules))
    return Comparison(played, other, balls[len(drawn) : max(len(played.balls), len(other.balls))])


def blend(old: Variant, new: Variant, *, new_points: bool, neighbours: bool) -> Variant:
    """The old rules with either of the archivist's two changes switched on."""
    most = SUITS if old.look is Look.CARDS else MAX_PLAYERS
    return replace(
        old,
        name=OWN_RULES,
        points=new.points if new_points else old.points,
        settles=Settles.NEIGHBOURS if neighbours else Settles.TABLE,
        players=tuple(sorted({*old.players, *(size for size in new.players if size <= most)})),
        counterpart=new.name if not (new_points or neighbours) else old.name,
    )
