"""One action for each tap, whatever the fingers do."""

import pytest

from kiosk.visit.state import Overlay, Screen
from kiosk.visit.table.timeline import Phase


def centre(robot, key):
    return robot.page.find(key).rect.centre


@pytest.fixture
def setup(robot):
    robot.tap("play", "arrange")
    return robot


def test_a_touch_wakes_it_and_does_nothing_else(robot):
    robot.tap("play")
    tile = centre(robot, "tile.1")
    robot.exhibit.visit.end()
    robot.tap_at(tile)
    assert (robot.screen, robot.table.layings[0].favourites) == (Screen.SETUP, ())


def test_a_drag_wakes_it_too(robot):
    robot.drag((300, 300), (1200, 800))
    assert robot.screen is Screen.SETUP


def test_one_tap_deals_a_staked_board_and_a_second_draws_the_first_ball(robot):
    robot.tap("play")
    assert robot.state.screen is Screen.SETUP
    assert len(robot.table.seated.round.dealt[0].stakes) == 8
    robot.tap("start")
    assert (robot.state.screen, len(robot.table.party.round.balls)) == (Screen.TABLE, 1)


@pytest.mark.exhaustive
def test_a_hundred_fast_taps_are_a_hundred_actions(setup):
    setup.tap("tool.stake")
    tableau = min(setup.table.seated.round.dealt[0].stakes)
    staked = []
    for _ in range(100):
        setup.press(centre(setup, f"tile.{tableau}")).lift()
        setup.wait(0.02)
        staked.append(tableau in setup.table.seated.round.dealt[0].stakes)
    assert staked == [False, True] * 50


def test_a_double_tap_does_not_press_what_its_first_half_brought_up(robot):
    robot.tap("wake", "play")
    robot.wait(0.1)
    robot.press(centre(robot, "start")).lift()
    assert robot.screen is Screen.SETUP


def test_sliding_off_a_button_cancels_it(setup):
    setup.drag(centre(setup, "start"), (1300, 60))
    assert setup.state.screen is Screen.SETUP


def test_two_fingers_on_two_buttons_both_count(setup):
    setup.wait(1)
    first, second = setup.press(centre(setup, "start")), setup.press(centre(setup, "language.fr"))
    assert len(setup.root.pointer.pressed_controls(setup.page, setup.root.screen_id)) == 2
    second.lift()
    first.lift()
    assert (setup.state.screen, setup.state.language) == (Screen.TABLE, "fr")


def test_ten_contacts_are_five_swaps(setup):
    setup.tap("tool.swap")
    setup.wait(1)
    expected = setup.table.seated.round.dealt[0]
    for finger in [setup.press(centre(setup, f"tile.{tableau}")) for tableau in range(1, 11)]:
        finger.lift()
    for tableau in range(1, 11, 2):
        expected = expected.swapped(tableau, tableau + 1)
    assert setup.table.seated.round.dealt[0] == expected


def test_two_hands_drag_at_once(setup):
    setup.wait(1)
    before = setup.table.seated.round.dealt[0]
    left, right = setup.press(centre(setup, "tile.1")), setup.press(centre(setup, "tile.2"))
    left.slide(centre(setup, "tile.3"))
    right.slide(centre(setup, "tile.4"))
    assert len(setup.root.pointer.drags(setup.page)) == 2
    left.lift()
    right.lift()
    assert setup.table.seated.round.dealt[0] == before.swapped(1, 3).swapped(2, 4)


def test_a_drag_within_one_frame_starts_where_it_began(setup):
    from kiosk.tour.sdl_events import FingerEvent, push_finger

    setup.wait(1)
    before, whole = setup.table.seated.round.dealt[0], setup.page.rect
    for event, key in (
        (FingerEvent.DOWN, "tile.3"),
        (FingerEvent.MOTION, "tile.9"),
        (FingerEvent.UP, "tile.9"),
    ):
        x, y = centre(setup, key)
        push_finger(event, 10**9, x / whole.w, y / whole.h)
    setup.draw()
    assert setup.table.seated.round.dealt[0] == before.swapped(3, 9)


def test_a_resting_hand_blocks_nothing(setup):
    palm = setup.press((1300, 300))
    setup.wait(5)
    setup.tap("start")
    assert setup.state.screen is Screen.TABLE
    setup.hold_corner()
    assert setup.state.screen is Screen.STAFF
    palm.lift()


@pytest.mark.parametrize(("seconds", "screen"), [(1.9, Screen.TABLE), (2, Screen.SETUP)])
@pytest.mark.parametrize("roll", [0, 30])
def test_a_contact_that_has_rested_presses_nothing(setup, seconds, screen, roll):
    setup.wait(1)
    x, y = centre(setup, "start")
    palm = setup.press((x, y))
    setup.wait(seconds + 0.001)
    palm.slide((x + roll, y))
    palm.lift()
    assert setup.state.screen is screen


def test_a_tile_may_be_held_in_thought_before_it_is_dragged(setup):
    setup.wait(1)
    before = setup.table.seated.round.dealt[0]
    held = before.tableaus[4]  # clear of the staff's corner
    finger = setup.press(centre(setup, f"tile.{held}"))
    setup.wait(5)
    finger.slide(centre(setup, "tile.9"))
    finger.lift()
    assert setup.table.seated.round.dealt[0] == before.swapped(held, 9) != before


def test_a_trembling_palm_keeps_no_visit_alive_and_starts_none(setup):
    palm = setup.press((1300, 300))
    for second in range(82):
        palm.slide((1300 + second % 2 * 8, 300))
        setup.wait(1)
    palm.lift()
    assert setup.state.screen is Screen.ATTRACT


def test_a_drag_area_follows_a_drag_and_a_pinch_but_not_a_palm(robot, monkeypatch):
    from kiosk.ui.kit.widgets import DragArea
    from kiosk.ui.screens.registry import SCREENS

    drags_seen = []
    monkeypatch.setitem(
        SCREENS,
        Screen.HOME,
        lambda page, _: page.drag_areas.append(DragArea("map", page.rect, drags_seen.append)),
    )
    robot.tap("wake")
    robot.wait(1)
    palm = robot.press((1500, 900))
    robot.wait(3)
    robot.drag((400, 400), (500, 450))
    thumb, finger = robot.press((800, 500)), robot.press((900, 500))
    finger.slide((1000, 500))
    for contact in (finger, thumb, palm):
        contact.lift()
    assert [(*pull.centre, *pull.shift, pull.scale) for pull in drags_seen] == [
        pytest.approx((400, 400, 100, 50, 1), abs=0.01),
        pytest.approx((850, 500, 50, 0, 2), abs=0.01),
    ]


def test_a_finger_does_not_act_on_a_screen_that_came_up_under_it(robot):
    robot.tap("wake")
    robot.wait(1)
    finger = robot.press(centre(robot, "play"))
    robot.exhibit.place.go(Screen.GALLERY)
    robot.wait()
    finger.lift()
    assert robot.screen is Screen.GALLERY


def test_dragging_and_tap_tap_swap_alike(setup):
    before = setup.table.seated.round.dealt[0]
    setup.drag(centre(setup, "tile.3"), centre(setup, "tile.9"))
    assert setup.table.seated.round.dealt[0] == before.swapped(3, 9) != before
    setup.tap("tool.swap", "tile.9", "tile.3")
    assert setup.table.seated.round.dealt[0] == before


def test_a_stake_can_be_dragged_to_a_free_tableau(setup):
    stakes = setup.table.seated.round.dealt[0].stakes
    origin, free = min(stakes), min(set(range(1, 13)) - stakes)
    setup.tap("tool.stake")
    setup.drag(centre(setup, f"tile.{origin}"), centre(setup, f"tile.{free}"))
    assert setup.table.seated.round.dealt[0].stakes == stakes - {origin} | {free}


@pytest.mark.parametrize("key", ["bag", "proceed", "seat.2", "tile.5"])
def test_a_tap_during_a_draw_only_skips_it(setup, key):
    setup.tap("start")  # the ball that teaches
    setup.exhibit.play.deal()
    setup.wait()
    setup.tap("start")
    assert setup.table.phase is Phase.DRAWING
    setup.tap(key)
    state, table = setup.state, setup.table
    assert (table.phase, len(table.party.round.balls), state.seat, state.overlays) == (
        Phase.SETTLED,
        1,
        0,
        (),
    )


def test_swiping_turns_the_chapters_and_stops_at_the_first(robot):
    robot.tap("wake", "history")
    robot.drag((900, 400), (400, 420))
    assert robot.state.step == 1
    robot.drag((400, 400), (900, 420))
    robot.drag((400, 400), (900, 420))
    assert robot.state.step == 0


def test_a_touch_only_answers_still_there(setup):
    start = centre(setup, "start")
    setup.wait(61)
    assert "Still there?" in setup.text
    setup.tap_at(start)
    assert (setup.state.screen, setup.state.countdown) == (Screen.SETUP, None)


def test_home_asks_before_it_loses_a_round(setup):
    setup.tap("start", "bag", "home", "home")
    assert setup.state.overlay is Overlay.LEAVE
    setup.tap("close")
    assert len(setup.table.party.round.balls) == 1
    setup.tap("home", "leave")
    assert (setup.state.screen, setup.table.party) == (Screen.HOME, None)


def test_only_a_long_press_in_a_top_corner_calls_the_staff(robot):
    robot.tap("wake")
    finger = robot.press((900, 60))
    robot.wait(10)
    finger.lift()
    robot.tap_at((30, 30))
    assert robot.screen is Screen.HOME
    robot.hold_corner()
    assert robot.screen is Screen.STAFF


def double_tap(robot, key, more=0):
    point = centre(robot, key)
    robot.tap_at(point)
    for _ in range(1 + more):
        robot.wait(0.25)
        robot.press(point).lift()


@pytest.mark.parametrize("more", [0, 1, 4])
@pytest.mark.parametrize("key", ["proceed", "bag"])
def test_quick_taps_skip_a_ball_or_draw_one_but_never_both(robot, key, more):
    robot.tap("play", "invite", "invite", "start")
    double_tap(robot, "proceed", more)
    assert (robot.table.phase, len(robot.table.seated.round.balls)) == (Phase.SETTLED, 1)
    double_tap(robot, key, more)
    assert robot.table.phase is not Phase.SETTLED
    assert len(robot.table.seated.round.balls) == 2


@pytest.mark.parametrize("more", [1, 4])
def test_quick_taps_do_not_pass_over_the_next_screen(robot, more):
    robot.tap("play", "start")
    robot.exhibit.play.jump_to_result()
    robot.wait()
    double_tap(robot, "fresh", more)
    assert robot.screen is Screen.SETUP
    robot.tap("start")
    assert robot.screen is Screen.TABLE


def test_a_double_tap_on_a_favourite_does_not_choose_the_picture_that_takes_its_place(robot):
    robot.tap("play")
    tableau = robot.table.seated.round.dealt[0].tableaus[0]
    double_tap(robot, f"tile.{tableau}")
    assert robot.table.layings[0].tableaus == (tableau,)


def test_a_double_tap_passes_over_no_team(robot):
    robot.tap("wake", "class")
    while not robot.page.find("tile.1"):
        robot.tap("proceed")
    double_tap(robot, "proceed")
    assert robot.table.lesson.turn == 1
    while not robot.page.find("guess.1"):
        robot.tap("proceed")
    double_tap(robot, "guess.1")
    assert robot.table.lesson.guesses[:2] == (1, None)
