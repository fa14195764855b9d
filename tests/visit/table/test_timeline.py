"""Seeded rounds of every variant and size, told as beats."""

from random import Random
from statistics import median

import pytest

from kiosk.content import load
from kiosk.game.board import deal
from kiosk.game.outlook import decisive, outlook
from kiosk.game.round import Round, leaders
from kiosk.paths import PACKAGED_CONTENT
from kiosk.visit.table.timeline import Act, return_timeline, timeline_of

VARIANTS = load(PACKAGED_CONTENT).variants


def rounds(variant, players, count=12):
    random = Random(players)
    rules = VARIANTS[variant]
    return [Round(rules, deal(rules, players, random)).play_out(random) for _ in range(count)]


@pytest.mark.parametrize("visitors", [0, 1, 3])
@pytest.mark.parametrize(("variant", "players"), [("original", 12), ("archivist", 6), ("cards", 4)])
def test_at_every_moment_the_jetons_add_up_and_they_end_as_settled(variant, players, visitors):
    for settlement in (step for each in rounds(variant, players) for step in each.settlements):
        shown = timeline_of(settlement, range(visitors), is_last=True)
        assert shown.seconds <= 10
        assert [beat.start for beat in shown.beats] == sorted(beat.start for beat in shown.beats)
        for moment in (0, *(flight.leaves for flight in shown.flights)):
            purses = [shown.purse(seat, moment) for seat in range(players)]
            flying = sum(flight.leaves <= moment < flight.lands for flight in shown.flights)
            assert min(purses) >= 0
            assert sum(purses) + flying == sum(settlement.before)
        for end in (shown.seconds, float("inf")):
            assert tuple(shown.purse(seat, end) for seat in range(players)) == settlement.after
        assert sorted(beat.seat for beat in shown.of(Act.RUIN)) == list(settlement.ruined)


def test_a_ball_takes_about_seven_seconds_at_six_seats_and_a_visitors_payments_are_the_slow_ones():
    shown = [timeline_of(each.settlements[0], (0,)) for each in rounds("original", 6, 50)]
    assert median(each.seconds for each in shown) == pytest.approx(7, abs=0.6)
    for each in shown:
        own, others = (
            [beat.end - beat.start for beat in each.of(Act.PAY) if beat.is_own is kind]
            for kind in (True, False)
        )
        assert min(own, default=9) > 2 * max(others, default=0)


def test_returning_jetons_end_as_the_other_round_has_them():
    back = return_timeline((0, 17, 0, 15), (5, 9, 7, 11), (0,))
    assert [back.purse(seat, back.seconds) for seat in range(4)] == [5, 9, 7, 11]
    assert len(back.flights) == 12


def test_the_outlook_is_what_each_ball_then_does():
    for finished in rounds("cards", 4):
        assert outlook(finished) == {}
        for count, step in enumerate(finished.settlements):
            ahead = outlook(finished.rewound(count))
            assert (len(ahead), ahead[step.ball]) == (12 - count, step.after)


def test_the_deciding_ball_gave_the_winners_a_lead_that_they_kept():
    for finished in rounds("original", 6, 50):
        at = finished.settlements.index(decisive(finished))
        assert all(leaders(step.after) == finished.winners for step in finished.settlements[at:])
        assert at == 0 or leaders(finished.settlements[at].before) != finished.winners
