"""What the salon shows of a round: read from the real page, and compared with the settlement."""

import re
import shutil

import pytest
from PIL import Image

from kiosk.paths import PACKAGED_CONTENT
from kiosk.visit.narration.narrator import signed
from kiosk.visit.pace import RUIN_PAUSE
from kiosk.visit.state import Overlay, Screen
from kiosk.visit.table.timeline import Phase


def texts_at(robot, key):
    """The texts that lie on a control."""
    rect = robot.page.find(key).rect
    return [text.text for text in robot.page.texts if rect.contains(text.rect.centre)]


def deal_until(robot, is_wanted):
    """Draws the first ball for which `is_wanted(settlement)` holds, dealing again as often as that takes."""
    robot.tap("wake")
    play = robot.exhibit.play
    while True:
        play.deal()
        position = robot.table.seated.round
        for ball in position.bag:
            if is_wanted(position.draw(ball).settlements[0]):
                play.draw(ball)
                robot.settle()
                return robot.table.seated.round.settlements[0]


@pytest.mark.parametrize("variant", ["original", "cards"])
def test_with_the_sums_on_each_tableau_in_the_bag_says_what_its_ball_would_do(start, variant):
    robot = start(language="en", variant=variant)
    robot.tap("play", "arrange", "sums", "arrange")
    for _ in range(2):
        position = robot.table.seated.round
        for ball in position.bag:
            after = position.draw(ball).jetons[0]
            assert (signed(after - position.jetons[0]) if after else "out") in texts_at(robot, f"tile.{ball}")
        robot.exhibit.play.draw(max(position.bag, key=lambda ball: position.draw(ball).jetons[0]))
        robot.settle()


def test_every_jeton_travels_and_a_stack_changes_as_one_lands(start):
    robot = start(language="en", players=12)
    robot.tap("wake", "play", "start")
    timeline, began = robot.table.timeline, robot.table.drawn_at
    assert len(timeline.flights) == sum(payment.paid for payment in timeline.settlement.payments) > 0
    payee = timeline.flights[-1].beat.payee
    for landed, flight in enumerate(
        sorted((each for each in timeline.flights if each.beat.payee == payee), key=lambda each: each.lands)
    ):
        robot.wait(began + flight.lands + 1e-6 - robot.now)
        assert str(8 + landed + 1) in texts_at(robot, f"seat.{payee}")


@pytest.mark.exhaustive
def test_watching_skipping_and_less_motion_end_in_the_same_picture(start, tmp_path):
    def picture(showing):
        shutil.rmtree(tmp_path / "state", ignore_errors=True)
        robot = start((640, 360), language="en")
        robot.exhibit.visit.end()
        robot.tap("wake", "play")
        showing(robot)
        robot.wait(30)
        assert robot.table.phase is Phase.SETTLED
        return robot.screenshot()

    def watch(robot):
        robot.tap("start")
        for _ in range(60):
            robot.wait(0.3)
            robot.capture_frame()

    def still(robot):
        robot.exhibit.place.adjust(still=True)
        robot.tap("start")
        robot.settle()

    assert picture(watch) == picture(lambda robot: robot.tap("start", "proceed")) == picture(still)


def test_a_staked_hit_that_loses_is_explained_and_stays_on_the_table(robot):
    settlement = deal_until(
        robot, lambda settlement: settlement.claims[0] and settlement.gain(0) < 0 and settlement.after[0]
    )
    robot.wait(20)
    assert f"You lose {-settlement.gain(0)} jetons." in robot.text
    assert re.search("but .* more", robot.text)
    robot.tap("payments")
    for each in settlement.payments:
        if each.payer == 0:
            assert f"{robot.exhibit.narrator.name(each.payee)} ({each.paid})" in robot.text


def test_a_coin_that_leaves_a_card_is_accounted_for(start):
    robot = start(language="en", variant="cards")
    deal_until(robot, lambda settlement: 0 < settlement.after[0] < 6)
    robot.tap("payments")
    assert "were used to pay" in " ".join(robot.page.script)


def test_the_offer_brings_the_jetons_back_before_the_visitors_eyes(robot):
    from kiosk.tour.routes.upright import Route

    robot.tap("wake")
    assert Route(robot, "en", robot.state.comfort).be_ruined()
    robot.settle()
    gold = robot.page.find("proceed").rect.centre
    robot.wait(RUIN_PAUSE)
    robot.tap_at(gold)  # meant for the page before
    assert (robot.state.overlay, robot.page.control_at(gold).key) == (Overlay.RUIN, "replay")
    robot.wait(1)
    robot.tap_at(gold)
    assert "The jetons go back" in robot.text
    assert "0" in texts_at(robot, "seat.0")
    robot.settle()
    left = robot.table.seated.round.jetons[0]
    assert str(left) in texts_at(robot, "seat.0")
    assert "the same draw, under the archivist’s rules" in robot.text


def test_an_evening_says_so_a_friend_may_join_it_and_no_single_tap_drops_its_scores(robot):
    robot.tap("wake", "play", "start")
    for keys, rounds in ((["again"], 1), (["finish", "fresh"], 0)):
        robot.exhibit.play.jump_to_result()
        robot.wait()
        assert re.search("led to the end|decided it|were ruined by|Final count|are out", robot.text)
        assert bool(robot.page.find("fresh")) == bool(rounds)
        robot.tap(*keys, "invite")
        assert (robot.screen, len(robot.table.seated.evening.sheet)) == (Screen.SETUP, rounds)
        assert ("An evening: round 2 of 5" in robot.text) == bool(rounds)
        robot.tap("start")
    assert robot.exhibit.status["visitors"] == 3


def test_how_to_play_plays_one_ball_that_counts_for_nothing(robot):
    robot.tap("wake", "howto", "next")
    assert robot.table.phase is Phase.DRAWING
    robot.settle()
    assert "You win" in robot.text
    assert (robot.exhibit.status["screen"], robot.exhibit.status["balls"]) == ("howto", [])


@pytest.mark.exhaustive
def test_a_curators_own_portrait_sits_at_the_table(start, tmp_path):
    content = shutil.copytree(PACKAGED_CONTENT, tmp_path / "content")
    Image.new("RGB", (300, 400), (255, 0, 255)).save(content / "pictures/seats/abbe.webp", lossless=True)
    robot = start(content=content)
    robot.tap("wake", "play")
    x, y = robot.page.find("seat.2").rect.at(0.5, 0.35)
    assert robot.screenshot().getpixel((x * robot.page.unit, y * robot.page.unit)) == (255, 0, 255)


def test_the_main_button_stays_in_its_corner_when_the_bar_needs_two_rows(start):
    robot = start(language="de")
    robot.tap("play")
    robot.exhibit.place.adjust(text_size=200)
    robot.wait()
    corner = robot.page.find("start").rect.centre
    position = robot.table.seated.round
    while not (ruinous := [ball for ball in position.bag if not position.draw(ball).jetons[0]]):
        robot.exhibit.play.deal()
        position = robot.table.seated.round
    robot.exhibit.play.draw(ruinous[0])
    robot.settle()
    robot.tap("proceed", "close")
    assert robot.page.find("home").rect.bottom < robot.page.find("proceed").rect.y
    assert robot.page.control_at(corner).key == "proceed"


def test_speech_names_the_staked_pictures_that_can_still_come(robot):
    robot.tap("play")
    position = robot.table.seated.round
    drawn, *others = position.boards[0].stakes
    spoken = robot.exhibit.narrator.board(position.draw(drawn), 0).lower()
    staked = [each for each in range(1, 13) if robot.page.words(f"tableau.{each}.name").lower() in spoken]
    assert staked == sorted(others)
