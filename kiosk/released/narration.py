"""A ball told in two sentences, as methods of `Narrator`. `Commentary` tells it beat by beat."""

from kiosk.game.round import Round
from kiosk.visit.narration import Narrator


def headline(self: Narrator, position: Round, seat: int) -> str:
    """What the latest ball meant for `seat`."""
    last = position.settlements[-1]
    if not last.before[seat]:
        return self.about(seat, "ball.out", ball=last.ball)
    if last.claims[seat]:
        return self.about(seat, "ball.hit", ball=last.ball, points=last.claims[seat])
    return self.about(seat, "ball.miss", ball=last.ball)


def outcome(self: Narrator, position: Round, seat: int) -> str:
    """What the latest ball cost or brought `seat`, and whom it ruined."""
    last = position.settlements[-1]
    gain, others = last.gain(seat), [other for other in last.ruined if other != seat]
    sentences = []
    if seat in last.ruined:
        if last.claims[seat]:
            sentences.append(self.words("outcome.others_more"))
        sentences.append(self.about(seat, "outcome.ruined", count=-gain))
    elif gain > 0:
        sentences.append(self.about(seat, "outcome.collects", count=gain))
    elif gain < 0:
        key = "outcome.outbid" if last.claims[seat] else "outcome.pays"
        sentences.append(self.about(seat, key, count=-gain))
    elif last.before[seat]:
        sentences.append(self.about(seat, "outcome.even"))
    elif moved := sum(max(last.gain(other), 0) for other in position.seats):
        sentences.append(self.words("outcome.moved", count=moved))
    if len(others) == 1:
        sentences.append(self.about(others[0], "outcome.bankrupt"))
    elif others:
        sentences.append(self.words("outcome.others_ruined", count=len(others)))
    return " ".join(sentences) or self.words("outcome.nothing")
