import pytest

from kiosk.game.variant import CAPITAL, DRAWS
from kiosk.visit.state import Desk, Overlay, Screen
from kiosk.visit.table.timeline import ROLL, SHAKE, Phase

TABLES = [("original", 6), ("original", 12), ("archivist", 4), ("archivist", 9), ("cards", 4)]


@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_the_obvious_action_leads_to_the_result(driver, variant, players):
    driver.begin(variant, players)
    start = driver.round
    for _ in range(2 * DRAWS + 3):
        if driver.screen == "table":
            (driver.place.close if driver.state.overlay else driver.play.proceed)()
    assert (driver.screen, driver.status["variant"]) == ("result", variant)
    assert driver.status["jetons"] == list(start.play(driver.balls).jetons)
    assert sum(driver.status["jetons"]) == players * CAPITAL


def test_a_ball_is_settled_at_once_and_shown_in_phases(driver):
    driver.begin()
    driver.play.proceed()
    assert len(driver.balls) == 1
    assert driver.table.phase is Phase.DRAWING
    driver.wait((SHAKE + ROLL) + 0.01)
    assert driver.table.phase is Phase.PAYING
    driver.wait(driver.table.timeline.seconds - (SHAKE + ROLL))
    assert driver.table.phase is Phase.SETTLED


def test_a_tap_while_a_ball_is_shown_only_skips_the_showing(driver):
    driver.begin("archivist")
    taps = []
    for tap in (driver.play.proceed, driver.play.unless_showing(lambda: taps.append("seat"))):
        driver.play.draw()
        drawn = driver.balls
        tap()
        assert (driver.balls, driver.table.phase, taps) == (drawn, Phase.SETTLED, [])


def test_without_motion_a_ball_begins_with_its_picture_and_no_jeton_travels(driver):
    driver.begin()
    driver.place.adjust(still=True)
    driver.play.proceed()
    timeline = driver.table.timeline
    assert (driver.table.phase, timeline.at(0).act) == (Phase.PAYING, "reveal")
    assert all(flight.lands - flight.leaves < 0.02 for flight in timeline.flights)


def test_the_last_settlement_waits_for_a_visitor_who_plays_by_touch(driver):
    driver.begin()
    driver.draw(*driver.kind_balls())
    driver.wait(30)
    assert driver.screen == "table"


def test_a_seed_gives_the_same_game_however_long_attract_ran(open_driver):
    def game(seed, attract_balls):
        driver = open_driver(seed=seed)
        driver.visit.end()
        for _ in range(attract_balls):
            driver.wait(10)
            assert driver.exhibit.attract_frame.position.balls
        driver.begin()
        driver.play.jump_to_result()
        return driver.round

    assert game(5, 0) == game(5, 9) != game(6, 0)


# Ruin


def test_a_ruined_visitor_is_told_once_and_may_watch_on(driver):
    driver.begin()
    driver.be_ruined()
    assert driver.status["overlay"] == "ruin"
    driver.place.close()
    driver.play.proceed()
    driver.let_the_kiosk_move_on()
    assert (len(driver.balls), driver.state.overlay) == (2, None)


def test_a_quick_tap_tells_of_the_ruin_before_it_draws(driver):
    driver.begin()
    driver.draw(driver.cruel_ball())
    driver.play.proceed()
    assert (len(driver.balls), driver.state.overlay) == (1, Overlay.RUIN)


def test_the_news_of_ruin_waits_for_whatever_is_being_read(driver):
    driver.begin()
    driver.draw(driver.cruel_ball())
    driver.place.open(Overlay.PAYMENTS)
    driver.wait(30)
    assert driver.state.overlays == (Overlay.PAYMENTS,)


def test_nothing_is_offered_while_another_visitor_is_still_in(driver):
    driver.sit_down()
    driver.arranging.choose_visitors(6)
    driver.play.start()
    driver.be_ruined()
    assert (driver.status["jetons"][0], driver.state.overlay) == (0, None)


def test_a_ruined_visitor_may_jump_to_the_result(driver):
    driver.begin()
    driver.be_ruined()
    driver.play.jump_to_result()
    assert (driver.screen, driver.state.overlay) == ("result", None)
    assert driver.party.evening.sheet == (driver.round.scores,)


def test_playing_again_after_a_first_ruin_is_a_fresh_start(driver):
    driver.begin()
    driver.be_ruined()
    driver.play.another_round()
    assert (driver.screen, driver.balls, driver.party.evening.sheet) == ("setup", [], ())


# An evening


def test_an_evening_adds_up_and_ends_after_the_number_of_rounds_that_staff_set(driver):
    driver.change(evening_rounds=3)
    driver.begin("archivist", 4)
    rows = []
    for _ in range(3):
        assert not driver.party.evening.is_over
        if rows:
            driver.play_again()
        assert driver.status["jetons"] == [CAPITAL] * 4
        driver.play.jump_to_result()
        rows.append(tuple(jetons - CAPITAL for jetons in driver.status["jetons"]))
    evening = driver.party.evening
    assert (list(evening.sheet), sum(evening.totals), evening.is_over) == (rows, 0, True)
    driver.play.another_round()
    assert (driver.party.evening.sheet, driver.party.variant.name, driver.party.players) == (
        (),
        "archivist",
        4,
    )


def test_visitors_may_end_an_evening_early(driver):
    driver.begin()
    driver.finish()
    driver.play_again()
    driver.finish()
    assert driver.table.has_game_to_lose
    driver.play.end_evening()
    assert (driver.screen, driver.party.evening.is_over, driver.table.has_game_to_lose) == (
        "result",
        True,
        False,
    )


def test_playing_again_does_not_wipe_a_ruin_off_the_evenings_sheet(driver):
    driver.begin()
    driver.finish()
    driver.play_again()
    driver.be_ruined()
    driver.play.another_round()
    assert (driver.screen, [row[0] for row in driver.party.evening.sheet[1:]]) == ("setup", [-CAPITAL])


# Same balls, other rules


@pytest.mark.parametrize(("variant", "other"), [("original", "archivist"), ("archivist", "original")])
def test_a_comparison_replays_the_same_boards_and_balls(driver, variant, other):
    driver.begin(variant)
    driver.finish()
    party = driver.party
    driver.play.compare()
    comparison = driver.table.comparison
    assert (driver.screen, comparison.played, comparison.added) == ("compare", party.round, ())
    assert (comparison.other.variant.name, comparison.other.dealt) == (other, party.round.dealt)
    assert comparison.other.balls == party.round.balls[: len(comparison.other.balls)]
    driver.place.follow_table()
    assert (driver.screen, driver.party) == ("result", party)


def test_a_comparison_is_about_a_visitor_and_not_the_character_last_looked_at(driver):
    driver.begin()
    driver.place.update(seat=4)
    driver.finish()
    driver.play.compare()
    assert driver.state.seat == 0


def test_the_desk_deals_the_visitors_own_rules(driver):
    driver.place.wake()
    driver.place.go(Screen.DESK)
    driver.place.update(desk=Desk(neighbours=True, players=4))
    driver.play.deal(*driver.exhibit.desk)
    rules = driver.party.variant
    assert (driver.status["variant"], driver.party.players) == ("own", 4)
    assert (rules.points, rules.settles) == (driver.variant("original").points, "neighbours")
    assert driver.play.counterpart == driver.variant("original")
    driver.play.deal()
    assert driver.party.variant == rules


def test_the_odds_arrive_for_the_position_at_the_table(driver):
    driver.change(sums="shown")
    driver.begin("archivist", 4)
    driver.draw(*driver.kind_balls()[:4])
    driver.play.draw()
    assert driver.exhibit.analysis.odds(driver.round) is None
    driver.until(lambda: driver.exhibit.analysis.odds(driver.round))
    assert driver.exhibit.analysis.odds(driver.round).sequences == len(driver.round.bag)
