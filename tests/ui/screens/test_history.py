"""Pages, zoom, hotspots and sections, by real touches."""

import re
import shutil

import pytest
from PIL import Image, ImageDraw

from kiosk.cli.main import main
from kiosk.content.live.zoom_tiles import Tiles
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.keypad_keys import Key
from kiosk.tour.audit import examine
from kiosk.visit.state import Comfort, Overlay, Screen
from tests.support.films import CAPTIONS, save_film
from tests.support.miniature import edit, write
from tests.support.paths import PROJECT
from tests.support.sound_card import save_tone
from tests.system.scripts.museum import ARABIC

GUIDE = (PROJECT / "docs/staff/editing-media.md").read_text("utf-8")
EXAMPLES = re.findall(r"```yaml\n# In (\S+\.yaml)(?:, under (\w+:))?\n(.*?)```", GUIDE, re.DOTALL)
FILES = re.findall(r"^\| `(\S+/(?:manuscript|interview)\S+)` \|", GUIDE, re.MULTILINE)


@pytest.fixture
def zoomed(robot):
    robot.tap("wake", "history", "chapter.olives", "zoom")
    robot.wait(1)
    return robot


def picture_point(robot, point):
    """The point of the picture that lies at this point of the screen."""
    from kiosk.ui.parts.viewport import Viewport

    viewport = Viewport(robot.page.drag_areas[0].rect, (1200, 1000), robot.page.unit)
    rect = viewport.picture_rect(robot.state.zoom.target)
    return pytest.approx(((point[0] - rect.x) / rect.w, (point[1] - rect.y) / rect.h), abs=0.003)


def test_next_leads_through_a_chapters_pages_and_previous_back_into_the_last(robot):
    robot.tap("wake", "history", "chapter.moretus", "next")
    assert "Page 2 of 2 Eleven presses, then three" in robot.text
    assert robot.page.words("page.presses.description") in " ".join(robot.page.script)
    robot.tap("next")
    assert (robot.state.step, robot.state.chapter_page) == (2, 0)
    robot.tap("previous")
    assert (robot.state.step, robot.state.chapter_page) == (1, 1)


def test_the_chapter_of_a_tableaus_fact_leads_back_to_the_same_round(robot):
    robot.tap("wake", "play")
    robot.exhibit.play.draw()
    robot.exhibit.play.skip()
    before = robot.table.seated
    robot.exhibit.place.open_tableau(9)
    robot.wait(1)
    assert robot.page.words("fact.9") in robot.text and "Erfgoeddag" in robot.text
    robot.tap("story")
    assert "A game in the archive" in robot.text and not robot.page.find("play.variant")
    robot.tap("chapter.chance")
    assert not robot.page.find("play")
    robot.tap("table")
    assert (robot.screen, robot.table.seated) == (Screen.TABLE, before)


def test_no_marker_lies_on_its_subject(robot):
    robot.tap("wake", "history", "chapter.olives")
    picture = robot.page.drag_areas[0].rect
    for spot in robot.page.content.hotspots["chapters/olives"]:
        assert not robot.page.find(f"hotspot.{spot.id}").rect.contains(picture.at(spot.x, spot.y))


@pytest.mark.exhaustive
def test_a_borrowed_picture_in_an_earlier_copy_is_not_described_as_our_new_one(start, tmp_path):
    museum = shutil.copytree(PACKAGED_CONTENT, tmp_path / "museum")
    edit(museum / "history.yaml", "[presses]", "{presses: {picture: tableaus/1}}")
    for file in museum.glob("languages/*/exploring.yaml"):
        write(file, re.sub(r"    description:.*\n(      .*\n)*", "", file.read_text("utf-8")))
    robot = start(content=museum, language="en")
    robot.tap("wake", "history", "chapter.moretus", "next")
    assert robot.page.words("tableau.1.description") in " ".join(robot.page.script)


def test_a_touch_on_the_picture_opens_it_and_one_on_a_number_opens_its_text(robot):
    robot.tap("wake", "history", "chapter.olives")
    robot.tap_at((200, 200))
    assert (robot.state.overlay, robot.state.zoom.hotspot) == (Overlay.ZOOM, "")
    robot.tap("close", "hotspot.jetons")
    assert "Nuremberg" in robot.text
    robot.tap("next")
    assert "ivory dome" in " ".join(robot.page.script)


def test_what_lies_between_two_fingers_stays_there_and_follows_a_drag(zoomed):
    before = picture_point(zoomed, (600, 400))
    left, right = zoomed.press((550, 400)), zoomed.press((650, 400))
    left.slide((475, 400))
    right.slide((725, 400))
    zoomed.wait(0.1)
    left.lift()
    right.lift()
    assert zoomed.state.zoom.target.scale == pytest.approx(2.5, abs=0.05)
    assert picture_point(zoomed, (600, 400)).expected == before
    zoomed.drag((600, 400), (400, 300))
    assert picture_point(zoomed, (400, 300)).expected == before
    for _ in range(3):
        zoomed.drag((100, 100), (1200, 850))
    assert picture_point(zoomed, zoomed.page.drag_areas[0].rect[:2]) == (0, 0)


def test_a_double_tap_goes_closer_and_from_the_closest_back(zoomed):
    def tap_twice():
        zoomed.tap_at((500, 400))
        zoomed.wait(0.1)
        zoomed.press((505, 400)).lift()
        return zoomed.state.zoom.target.scale

    zoomed.tap_at((500, 400))
    assert zoomed.state.zoom.target.scale == 1
    assert tap_twice() == 3
    assert 1 in (tap_twice(), tap_twice())


def test_buttons_and_keys_do_what_fingers_do(zoomed):
    zoomed.tap("zoom.in", "zoom.right", "zoom.up")
    target = zoomed.state.zoom.target
    assert (target.scale, target.x > 0.5, target.y < 0.5) == (2, True, True)
    for _ in range(30):
        if (focus := zoomed.root.keypad.focus(zoomed.page, zoomed.root.screen_id)).key != "zoom.out":
            zoomed.type(Key.RIGHT)
    assert focus.key == "zoom.out"
    zoomed.type(Key.SELECT)
    assert zoomed.state.zoom.target == (0.5, 0.5, 1)


@pytest.mark.exhaustive
@pytest.mark.parametrize("sections", ["[]", "[desk]"])
def test_nothing_leads_to_a_section_that_is_left_out(start, tmp_path, sections):
    museum = shutil.copytree(PACKAGED_CONTENT, tmp_path / "museum")
    edit(museum / "exhibit.yaml", "\ndefault_players:", f"\nsections: {sections}\ndefault_players:")
    robot = start(content=museum, language="en")
    from kiosk.tour.routes.upright import Route

    left_out = {name for name in ("howto", "history", "gallery", "desk", "takehome") if name not in sections}
    route = Route(robot, "en", Comfort())
    for section in (route.welcome, route.desk, route.setting_up, route.evening):
        route.start_afresh()
        for _ in section():
            assert not left_out & {robot.screen, *(control.key for control in robot.page.controls)}
    robot.tap("finish")
    assert robot.screen is not Screen.TAKEHOME
    route.start_afresh()
    robot.exhibit.place.go(Screen.GALLERY)
    assert robot.screen is Screen.HOME


def follow_the_guide(museum):
    assert main(["content", "copy", str(museum)]) == 0
    for name, heading, example in EXAMPLES:
        if heading:
            edit(museum / name, f"\n{heading}\n", f"\n{heading}\n{example}")
        else:
            write(museum / name, example)
        if name.startswith("languages/"):
            arabic = re.sub(r"(title|text|when|description): .*", r"\1: قواعد اللعبة", example)
            write(museum / name.replace("/nl/", "/ar/"), re.sub(r".*transcription.*\n", "", arabic))
    scan, narration, film, captions = FILES
    image = Image.new("RGB", (6000, 4000), "white")
    for x in range(2800, 3200, 2):  # lines that no reduced picture can hold
        ImageDraw.Draw(image).line((x, 1800, x, 2200), "black")
    image.save(museum / scan, compression="packbits")
    save_film(museum / film)
    for code, caption in (("nl", "Ondertitel"), ("ar", "ترجمة")):
        save_tone(museum / narration.replace("/nl/", f"/{code}/"))
        write(museum / captions.replace(".nl.", f".{code}."), CAPTIONS.format(caption))
    (museum / "fonts").mkdir()
    shutil.copy(ARABIC, museum / "fonts")


@pytest.mark.exhaustive
def test_by_the_guide_a_chapter_gets_a_scan_hotspots_a_credit_a_narration_and_a_film_in_arabic(
    start, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    follow_the_guide(museum := tmp_path / "museum")
    assert main(["check", "--content", str(museum)]) == 0
    robot = start(content=museum, language="ar")
    robot.tap("wake", "history")
    assert robot.page.mirrored
    for text in ("قواعد اللعبة", "Hier komt de tekst", "Onbekende schrijver, Spelregels", "CC BY 4.0"):
        assert text in robot.text
    assert robot.page.recording
    assert list(examine(robot)) == []
    assert robot.page.find("hotspot.blot").rect.x > robot.page.find("hotspot.heading").rect.x

    robot.tap("hotspot.blot")
    robot.wait(1)
    assert "قواعد اللعبة" in robot.text
    assert list(examine(robot)) == []

    def contrast_in_the_middle():
        robot.tap("close", "zoom", *["zoom.in"] * 5)
        for _ in range(9):
            robot.wait(0.1)
        x, y = (round(value * robot.page.unit) for value in robot.page.drag_areas[0].rect.centre)
        darkest, lightest = robot.screenshot().convert("L").crop((x - 9, y, x + 9, y + 1)).getextrema()
        return lightest - darkest

    assert contrast_in_the_middle() > 110
    tiles = Tiles.of(robot.page.content.picture("chapters/manuscript"))
    tiles.archive.unlink()
    tiles.progress_file.write_bytes(bytes(40))
    assert contrast_in_the_middle() < 40
    assert robot.page.words("zoom.preparing") in robot.text

    robot.tap("close", "next", "film.play")
    robot.wait(0.3)
    assert "ترجمة" in robot.text
    robot.tap("home", "credits")
    about = " ".join(robot.page.script)
    assert "Studio Voorbeeld" in about
    assert robot.page.words("credits.all_new") not in about


def test_a_short_text_beside_a_zoomed_picture_grows_and_is_said_once(robot):
    def size_of(word):
        return next(text.points for text in robot.page.texts if word in text.text)

    robot.tap("wake", "history", "chapter.olives")
    in_story = size_of("olive")
    robot.tap("hotspot.jetons")
    assert size_of("Nuremberg") > 1.15 * in_story
    assert " ".join(robot.page.script).count("Nuremberg") == 1
