import pytest

from kiosk.game.variant import CAPITAL, DRAWS
from kiosk.visit.state import SECONDS, Desk, Overlay, Phase, Screen

TABLES = [("original", 6), ("original", 12), ("archivist", 4), ("archivist", 9), ("cards", 4)]


@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_the_obvious_action_leads_to_the_result(hall, variant, players):
    hall.begin(variant, players)
    start = hall.round
    for _ in range(2 * DRAWS + 3):
        if hall.screen == "table":
            (hall.visit.close if hall.state.overlay else hall.play.proceed)()
    assert (hall.screen, hall.status["variant"]) == ("result", variant)
    assert hall.status["jetons"] == list(start.play(hall.balls).jetons)
    assert sum(hall.status["jetons"]) == players * CAPITAL


def test_a_ball_is_settled_at_once_and_shown_in_phases(hall):
    hall.begin()
    hall.play.proceed()
    assert len(hall.balls) == 1
    assert hall.state.phase is Phase.DRAWING
    hall.wait(SECONDS[Phase.DRAWING] + 0.01)
    assert hall.state.phase is Phase.PAYING
    hall.wait(hall.state.programme.seconds - SECONDS[Phase.DRAWING])
    assert hall.state.phase is Phase.SETTLED


def test_a_tap_while_a_ball_is_shown_only_skips_the_showing(hall):
    hall.begin("archivist")
    taps = []
    for tap in (hall.play.proceed, hall.play.unless_showing(lambda: taps.append("seat"))):
        hall.play.draw()
        drawn = hall.balls
        tap()
        assert (hall.balls, hall.state.phase, taps) == (drawn, Phase.SETTLED, [])


def test_without_motion_a_ball_is_shown_at_once(hall):
    hall.begin()
    hall.visit.adjust(still=True)
    hall.play.proceed()
    assert hall.state.phase is Phase.SETTLED


def test_the_last_settlement_waits_for_a_visitor_who_plays_by_touch(hall):
    hall.begin()
    hall.draw(*hall.kind_balls())
    hall.wait(30)
    assert hall.screen == "table"


def test_a_seed_gives_the_same_game_however_long_the_demonstration_ran(open_hall):
    def game(seed, demonstrated):
        hall = open_hall(seed=seed)
        hall.visit.end()
        for _ in range(demonstrated):
            hall.wait(10)
            assert hall.house.moment.position.balls
        hall.begin()
        hall.play.jump_to_result()
        return hall.round

    assert game(5, 0) == game(5, 9) != game(6, 0)


# Ruin


def test_a_ruined_visitor_is_told_once_and_may_watch_on(hall):
    hall.begin()
    hall.be_ruined()
    assert hall.status["overlay"] == "ruin"
    hall.visit.close()
    hall.play.proceed()
    hall.let_the_kiosk_move_on()
    assert (len(hall.balls), hall.state.overlay) == (2, None)


def test_a_quick_tap_tells_of_the_ruin_before_it_draws(hall):
    hall.begin()
    hall.draw(hall.cruel_ball())
    hall.play.proceed()
    assert (len(hall.balls), hall.state.overlay) == (1, Overlay.RUIN)


def test_the_news_of_ruin_waits_for_whatever_is_being_read(hall):
    hall.begin()
    hall.draw(hall.cruel_ball())
    hall.visit.open(Overlay.PAYMENTS)
    hall.wait(30)
    assert hall.state.overlays == (Overlay.PAYMENTS,)


def test_nothing_is_offered_while_another_visitor_is_still_in(hall):
    hall.sit_down()
    hall.setup.choose_visitors(6)
    hall.play.start()
    hall.be_ruined()
    assert (hall.status["jetons"][0], hall.state.overlay) == (0, None)


def test_a_ruined_visitor_may_jump_to_the_result(hall):
    hall.begin()
    hall.be_ruined()
    hall.play.jump_to_result()
    assert (hall.screen, hall.state.overlay) == ("result", None)
    assert hall.party.evening.sheet == (hall.round.scores,)


def test_playing_again_after_a_first_ruin_is_a_fresh_start(hall):
    hall.begin()
    hall.be_ruined()
    hall.play.another_round()
    assert (hall.screen, hall.balls, hall.party.evening.sheet) == ("setup", [], ())


# An evening


def test_an_evening_adds_up_and_ends_after_the_number_of_rounds_that_staff_set(hall):
    hall.change(evening_rounds=3)
    hall.begin("archivist", 4)
    rows = []
    for _ in range(3):
        assert not hall.party.evening.is_over
        if rows:
            hall.play_again()
        assert hall.status["jetons"] == [CAPITAL] * 4
        hall.play.jump_to_result()
        rows.append(tuple(jetons - CAPITAL for jetons in hall.status["jetons"]))
    evening = hall.party.evening
    assert (list(evening.sheet), sum(evening.totals), evening.is_over) == (rows, 0, True)
    hall.play.another_round()
    assert (hall.party.evening.sheet, hall.party.variant.name, hall.party.players) == ((), "archivist", 4)


def test_visitors_may_end_an_evening_early(hall):
    hall.begin()
    hall.finish()
    hall.play_again()
    hall.finish()
    assert hall.state.has_game_to_lose
    hall.play.end_evening()
    assert (hall.screen, hall.party.evening.is_over, hall.state.has_game_to_lose) == ("result", True, False)


def test_playing_again_does_not_wipe_a_ruin_off_the_evenings_sheet(hall):
    hall.begin()
    hall.finish()
    hall.play_again()
    hall.be_ruined()
    hall.play.another_round()
    assert (hall.screen, [row[0] for row in hall.party.evening.sheet[1:]]) == ("setup", [-CAPITAL])


# Same balls, other rules


@pytest.mark.parametrize(("variant", "other"), [("original", "archivist"), ("archivist", "original")])
def test_a_comparison_replays_the_same_boards_and_balls(hall, variant, other):
    hall.begin(variant)
    hall.finish()
    party = hall.party
    hall.play.compare()
    comparison = hall.state.comparison
    assert (hall.screen, comparison.played, comparison.added) == ("compare", party.round, ())
    assert (comparison.other.variant.name, comparison.other.dealt) == (other, party.round.dealt)
    assert comparison.other.balls == party.round.balls[: len(comparison.other.balls)]
    hall.play.leave_comparison()
    assert (hall.screen, hall.party) == ("result", party)


def test_comparing_after_a_ruin_draws_the_missing_balls_but_leaves_the_round(hall):
    hall.begin()
    hall.be_ruined()
    hall.play.compare()
    first = hall.state.comparison
    assert (len(first.added), len(hall.balls), hall.totals.rounds_finished) == (5, 1, 0)
    hall.play.leave_comparison()
    assert hall.state.overlay is Overlay.RUIN
    hall.play.compare()
    assert hall.state.comparison == first


@pytest.mark.parametrize("watched", [0, 1, DRAWS])
def test_the_round_goes_on_with_the_balls_that_a_comparison_has_shown(hall, watched):
    hall.begin()
    hall.be_ruined()
    hall.play.compare()
    shown = hall.state.comparison
    hall.play.leave_comparison()
    hall.visit.close()
    for _ in range(watched):
        if hall.state.in_round:
            hall.play.draw()
    if hall.state.in_round:
        hall.play.jump_to_result()
    hall.play.compare()
    again = hall.state.comparison
    assert (hall.round, again.other) == (shown.played, shown.other)
    assert again.added == shown.other.balls[len(hall.balls) :]


def test_a_comparison_is_about_a_visitor_and_not_the_character_last_looked_at(hall):
    hall.begin()
    hall.visit.update(seat=4)
    hall.finish()
    hall.play.compare()
    assert hall.state.seat == 0


def test_the_desk_deals_the_visitors_own_rules(hall):
    hall.visit.wake()
    hall.visit.go(Screen.DESK)
    hall.visit.update(desk=Desk(neighbours=True, players=4))
    hall.play.deal(*hall.house.desk)
    rules = hall.party.variant
    assert (hall.status["variant"], hall.party.players) == ("own", 4)
    assert (rules.points, rules.settles) == (hall.variant("original").points, "neighbours")
    assert hall.play.counterpart == hall.variant("original")
    hall.play.deal()
    assert hall.party.variant == rules


def test_the_odds_arrive_for_the_position_at_the_table(hall):
    hall.begin("archivist", 4)
    hall.draw(*hall.kind_balls()[:4])
    hall.play.draw()
    assert hall.house.forecasts.odds(hall.round) is None
    hall.until(lambda: hall.house.forecasts.odds(hall.round))
    assert hall.house.forecasts.odds(hall.round).sequences == len(hall.round.bag)
