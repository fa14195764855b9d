"""Groups, insets and transitions, seen in the real window's pixels and touched by real events."""

import pytest
from PIL import Image, ImageChops

from kiosk.geometry import Rect
from kiosk.visit.state import Screen

RED, BLUE, BLACK, WHITE = (1, 0, 0, 1), (0, 0, 1, 1), (0, 0, 0, 1), (1, 1, 1, 1)
SQUARE = Rect(300, 300, 300, 150)


@pytest.fixture
def staged(start, monkeypatch):
    """Puts a drawing of the test's own, on black, in the place of Home."""
    robot = start((640, 360), language="en")
    from kiosk.ui.screens.registry import SCREENS

    def staged(draw, screen=Screen.HOME):
        def on_black(page, _exhibit):
            page.box(page.rect, BLACK)
            draw(page)

        monkeypatch.setitem(SCREENS, screen, on_black)
        robot.exhibit.place.go(screen)
        robot.wait()
        return robot

    return staged


def colour(picture, x, y):
    return picture.getpixel((x // 3, y // 3))


def test_a_group_is_moved_scaled_turned_faded_and_clipped(staged):
    from kiosk.ui.kit.transform import Transform

    def draw(page):
        with page.group(Transform((600, 0), 2, 90, 0.5, clip=Rect(0, 0, 1920, 600)), SQUARE.centre):
            page.box(SQUARE, RED)

    picture = staged(draw).screenshot()
    assert picture.getbbox() == (300, 25, 400, 200)
    assert colour(picture, 1050, 375) == pytest.approx((128, 0, 0), abs=1)


def test_what_moves_stays_under_what_was_drawn_after_it(staged):
    from kiosk.ui.kit.transform import Transform

    def draw(page):
        with page.group(lambda now: Transform((min(now - 1000, 2) * 300, 0))):
            page.box(SQUARE, RED)
        page.box(Rect(750, 0, 60, 1080), BLUE)

    robot = staged(draw)
    for left in (600, 900, 900):
        robot.wait(1)
        picture = robot.screenshot()
        assert [colour(picture, x, 375) for x in (left - 9, left + 9, 780)] == [
            (0, 0, 0),
            (255, 0, 0),
            (0, 0, 255),
        ]


def test_a_tilted_button_takes_touches_on_itself_and_a_hidden_one_takes_none(staged):
    from kiosk.ui.kit.transform import Transform
    from kiosk.ui.kit.widgets import Button

    taps = []

    def draw(page):
        with page.group(lambda now: Transform(angle=45) if now < 1010 else None, SQUARE.centre):
            page.control(Button("tilted", "Tilted", lambda: taps.append("tilted")), SQUARE)

    robot = staged(draw)
    robot.tap_at((450 + 90, 375 + 90))  # along it
    robot.tap_at((450 + 110, 375 - 110))  # in a corner of its bounds
    robot.wait(10)
    robot.tap_at(SQUARE.centre)
    assert (taps, robot.page.controls) == (["tilted"], [])


def test_an_inset_upside_down_has_its_own_words_and_is_audited(staged):
    from kiosk.tour import audit
    from kiosk.ui.kit.buttons import draw_button
    from kiosk.ui.kit.theme import BODY
    from kiosk.ui.kit.widgets import Button

    taps = []

    def draw(page):
        with page.inset("far", Rect(600, 0, 900, 450), 180, words=page.content.languages["fr"]) as far:
            play = Button("play", far.words("home.play"), lambda: taps.append("far"))
            draw_button(far, play, Rect(0, 0, 300, 90), far.theme.paper)
            far.label("Unreadable", Rect(0, 300, 600, 90), BODY, (0.2, 0.2, 0.2, 1))

    robot = staged(draw)
    assert robot.page.find("far.play").rect == pytest.approx((1200, 360, 300, 90))
    assert robot.text == "Jouer Unreadable"
    assert [str(finding).split(" has")[0] for finding in audit.examine(robot)] == ["contrast: “Unreadable”"]
    robot.tap("far.play")
    assert taps == ["far"]


def test_a_part_follows_the_clock_without_a_new_page(staged):
    from kiosk.ui.kit.theme import BODY

    robot = staged(
        lambda page: page.follow(
            lambda now: int(now - 1000), lambda count: page.label(str(count), SQUARE, BODY, WHITE)
        )
    )
    page, before = robot.page, robot.screenshot()
    robot.wait(7)
    assert (robot.page, robot.text) == (page, "7")
    assert robot.screenshot() != before


def test_a_page_dissolves_while_what_both_share_travels_and_input_does_not_wait(staged):
    from kiosk.ui.kit.widgets import Button

    def page_of(ground, place):
        def draw(page):
            page.box(page.rect.part(0, 0.8, 1, 0.2), ground)
            with page.shared("square", place):
                page.box(place, WHITE)
            page.control(Button(str(ground), "Here", print), place)

        return draw

    staged(page_of(RED, SQUARE)).screenshot()
    robot = staged(page_of(BLUE, SQUARE.moved(1200, 0)), Screen.GALLERY)
    assert robot.page.find(str(BLUE))
    robot.wait(0.15)
    picture = robot.capture_frame()
    assert colour(picture, 900, 1000) == pytest.approx((64, 0, 191), abs=2)
    assert picture.crop((0, 0, 640, 280)).getbbox() == (400, 100, 500, 150)
    robot.wait(0.16)
    assert robot.capture_frame().crop((0, 0, 640, 280)).getbbox() == (500, 100, 600, 150)


def test_less_motion_makes_it_a_cut(robot):
    robot.tap("wake")
    robot.exhibit.place.adjust(still=True)
    robot.screenshot()
    robot.tap("gallery")
    assert robot.capture_frame() == robot.screenshot()


def test_a_page_is_drawn_again_for_whatever_it_read_and_for_nothing_else(start, monkeypatch):
    robot = start((640, 360))
    from kiosk.ui.screens.registry import SCREENS

    seen = []
    monkeypatch.setitem(SCREENS, Screen.HOME, lambda _, exhibit: seen.append(exhibit.a_new_thing))
    robot.exhibit.a_new_thing = robot.exhibit.another = 1
    robot.tap("wake")
    for name in ("another", "a_new_thing"):
        setattr(robot.exhibit, name, 2)
        robot.wait(0.1)
    assert seen == [1, 2]


@pytest.mark.exhaustive
def test_no_screen_is_laid_out_again_while_nothing_changes(start):
    robot = start((640, 360))
    from kiosk.tour.routes.upright import Route

    for stop in Route(robot, "en", robot.state.comfort).all_screens():
        robot.wait_for_analysis()
        page = robot.page
        robot.wait()
        assert robot.page is page, stop


@pytest.mark.parametrize("as_on_a_chip", [False, True])
@pytest.mark.parametrize("key", ["comfort", "language.fr"])  # another backdrop, and the same one
def test_every_pixel_of_a_dissolve_lies_between_the_two_pages(start, monkeypatch, key, as_on_a_chip):
    if as_on_a_chip:
        start((640, 360))  # the module needs a window
        monkeypatch.setattr("kiosk.ui.render.framebuffer._is_mesa_in_software", lambda: False)
    robot = start((1280, 720), language="en")
    robot.tap("wake")
    before = robot.screenshot()
    robot.tap(key)
    robot.wait(0.15)
    midway, expected = robot.capture_frame(), Image.blend(before, robot.screenshot(), 0.75)
    assert before != expected
    assert max(most for _, most in ImageChops.difference(midway, expected).getextrema()) <= 2
