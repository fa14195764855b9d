import re

import pytest

from kiosk.game.class_rounds import early_ruins, out_early
from kiosk.geometry import Rect
from kiosk.settings.keypad_keys import Key
from kiosk.tour.audit import examine
from kiosk.visit.state import Comfort, Screen
from kiosk.visit.table.lesson import LessonPart
from kiosk.visit.table.timeline import Act


def proceed_to(robot, part):
    from kiosk.tour.routes import classroom  # needs the window

    classroom.proceed_to(robot, part)


def at_first_ball(robot):
    """Six teams, brought there without drawing the pages on the way."""
    robot.tap("wake", "class")
    classroom = robot.exhibit.classroom
    for _ in range(6):
        classroom.guess(2)
    while robot.table.lesson.part is not LessonPart.PLAY:
        classroom.proceed()
    robot.wait()


def draw_such(robot, is_wanted):
    position = robot.table.seated.round
    robot.exhibit.play.draw(next(ball for ball in position.bag if is_wanted(position.draw(ball).jetons)))
    robot.wait()


def shown(robot):
    return " ".join(text.text for text in robot.page.texts)


@pytest.mark.exhaustive
def test_a_teacher_leads_a_class_from_home_to_what_chance_means(robot):
    robot.tap("wake", "class", "teams.2", "proceed")
    assert "Genoa" in shown(robot)
    proceed_to(robot, LessonPart.BOARDS)
    robot.tap("proceed", "tile.11")
    assert robot.table.layings[1].tableaus == (11,)
    robot.tap("proceed", "guess.0", "guess.5", "team.0", "guess.2")
    assert {"Star guesses 2.", "Sun guesses 5."} <= set(robot.page.script)
    proceed_to(robot, LessonPart.ANSWER)
    out = out_early(robot.table.seated.round)
    assert robot.page.script[0].startswith(f"After 2 balls, {out} ")
    assert robot.page.script[1].endswith("Star." if out < 4 else "Sun.")
    proceed_to(robot, LessonPart.WINNER)
    narrator, own = robot.exhibit.narrator, robot.table.seated.round
    assert narrator.winners(own.winners, "result.wins") in shown(robot)
    proceed_to(robot, LessonPart.OUTCOME)
    ruins = sum(position.jetons.count(0) for position in robot.exhibit.classroom.rounds)
    assert shown(robot).count("out after draw") == ruins
    robot.tap("proceed")
    robot.wait_for_analysis()
    assert f"{early_ruins(own.variant, 6)[out]} began like yours" in robot.page.script
    robot.tap("proceed")
    assert robot.page.script[0] == "Chance has no favourites"
    robot.tap("done")
    assert robot.screen is Screen.ATTRACT


def test_only_home_leads_to_a_lesson_and_staff_can_switch_that_off(robot):
    robot.tap("wake", "desk")
    assert not robot.page.find("class")
    robot.tap("home")
    assert robot.page.find("class")
    robot.exhibit.services.store.change(lessons=False)
    robot.wait(1)
    assert robot.screen is Screen.HOME
    assert not robot.page.find("class")


@pytest.mark.exhaustive
def test_the_turn_goes_round_and_a_ruined_team_becomes_the_neutral_hand(robot):
    at_first_ball(robot)
    assert "Star draws" in shown(robot)
    draw_such(robot, lambda jetons: 0 in jetons)
    robot.wait(1)
    assert "out" not in shown(robot).split()
    robot.settle()
    hand = robot.table.seated.turn
    assert robot.table.seated.round.jetons[hand] == 0
    assert f"{robot.exhibit.narrator.label(hand)} draws, as the neutral hand" in shown(robot)
    robot.tap("bag")
    assert len(robot.table.seated.round.balls) == 2


@pytest.mark.exhaustive
def test_the_picture_comes_up_large_and_leaves_its_history_and_few_numbers(robot):
    at_first_ball(robot)
    robot.tap("bag")
    robot.wait(robot.table.timeline.of(Act.REVEAL)[0].start + 1)
    ball = robot.table.seated.round.balls[0]
    large = max(robot.page.featured, key=lambda picture: picture.rect.w)
    assert (large.name, large.rect.w >= 500, large.motion is not None) == (f"tableaus/{ball}", True, True)
    robot.settle()
    robot.wait(3)
    assert robot.page.words(f"fact.{ball}") in shown(robot)
    assert len(re.findall(r"\d+", shown(robot))) <= 22


@pytest.mark.exhaustive
def test_one_key_and_the_arrows_lead_through_the_whole_lesson(robot):
    robot.tap("wake", "class", "teams.2")
    for _ in range(70):
        lesson = robot.table.lesson
        if lesson.part is LessonPart.CHANCE:
            break
        wanted = "guess.1" if lesson.part is LessonPart.GUESS and None in lesson.guesses else "proceed"
        for _ in robot.page.controls:
            if robot.root.keypad.focus(robot.page, robot.root.screen_id).key != wanted:
                robot.type(Key.RIGHT)
        robot.type(Key.SELECT)
    assert (robot.table.lesson.part, robot.table.lesson.guesses) == (LessonPart.CHANCE, (1, 1))


@pytest.mark.parametrize("rounds", [0, 1, 10, 14, 459, 1000])
@pytest.mark.window
def test_a_pile_has_a_bag_for_every_ten_rounds_and_stays_on_its_plot(rounds):
    from kiosk.geometry import Rect
    from kiosk.ui.classroom.thousand import pile

    plot = Rect(0, 0, 220, 500)
    bags = list(pile(plot, rounds, 36))
    assert len(set(bags)) == (rounds + 9) // 10
    assert sum(bag.w == 36 for bag in bags) == rounds // 10
    assert all(plot.encloses(bag) for bag in bags)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("language", "comfort"),
    [("fr", Comfort()), ("de", Comfort(text_size=200, contrast=True, low_reach=True))],
)
def test_its_screens_pass_the_audit(robot, language, comfort):
    from kiosk.tour.routes.upright import Route  # needs the window

    route = Route(robot, language, comfort)
    route.start_afresh()
    assert [(screen, finding) for screen in route.lesson() for finding in examine(robot)] == []


@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
def test_each_number_to_choose_is_pictured_on_its_card(start, size):
    from kiosk.ui.graphics.primitives import Blit

    def pictures_on(key):
        card = robot.page.find(key).rect
        blits = [each for each in robot.page.primitives if isinstance(each, Blit)]
        return [
            each for each in blits if card.part(0.1, 0.42, 0.8, 0.46).contains(page_rect(each.box).centre)
        ]

    def page_rect(box):
        x, y, width, height = box
        left, top = robot.page.from_pixels((x, y + height))
        return Rect(left, top, width / robot.page.unit, height / robot.page.unit)

    robot = start(size, language="en")
    robot.tap("wake", "class")
    assert [len(pictures_on(f"teams.{teams}")) for teams in range(2, 7)] == [2, 3, 4, 5, 6]
    proceed_to(robot, LessonPart.GUESS)
    for out in range(6):
        colours = [each.colour for each in pictures_on(f"guess.{out}")]
        assert (len(colours), colours.count(robot.page.theme.paper.accent)) == (6, out)
