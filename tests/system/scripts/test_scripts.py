"""Arabic, Hebrew, Chinese and Japanese: on the screen, on paper and in `check`."""

import re
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from kiosk.content import check, fonts, load
from kiosk.geometry import Rect
from kiosk.printing.game.booklet import take_home_game
from kiosk.printing.handout.document import take_home_sheet
from kiosk.printing.pdf.paragraphs import PrintStyle, TextBlock
from kiosk.printing.pdf.sheet import Sheet
from kiosk.settings.keypad_keys import Key
from kiosk.text import line_breaks
from kiosk.text.bidi import split_runs
from kiosk.ui.kit import text_layout
from kiosk.ui.kit.theme import Face
from tests.printing.reading import pixels, texts
from tests.system.scripts import museum

pytestmark = pytest.mark.exhaustive

LANGUAGES = ["ar", "he", "zh", "ja"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return museum.build(tmp_path_factory.mktemp("scripts") / "museum")


@pytest.fixture(scope="module")
def content(folder):
    return load(folder)


@pytest.fixture
def visitor(start, folder):
    robot = start(content=folder)
    from kiosk.tour.routes.upright import Route

    def visitor(language):
        Route(robot, language, robot.state.comfort).start_afresh()
        return robot

    return visitor


def face(content, language):
    words = content.languages[language]
    return text_layout.font_stack(Face(fonts.GARAMOND), content.fonts, words, bold=False, italic=False)


def content_hash(one, other):
    """Of two pictures of ink, once each is cut to its ink: 1 for the same."""
    one, other = (np.asarray(each.crop(each.getbbox()).resize((120, 20), Image.BOX)) for each in (one, other))
    return np.corrcoef(one.ravel(), other.ravel())[0, 1]


def as_pillow_sets_it(text, path):
    """Pillow orders and shapes a line in one font by itself, which makes it a judge of ours."""
    paper = Image.new("L", (2000, 300))
    ImageDraw.Draw(paper).text((50, 50), text, 255, ImageFont.truetype(path, 60), direction="rtl")
    return paper


def test_numbers_and_latin_keep_their_direction_inside_hebrew():
    line = "בשנת 1644 בא (Moretus) לעיר."
    found = [(each.text, each.rtl) for each in split_runs(line, [0] * len(line), rtl=True)]
    assert found == [(") לעיר.", True), ("Moretus", False), (" בא (", True), ("1644", False), ("בשנת ", True)]


def test_a_last_line_of_only_a_number_still_ends_at_the_left():
    last = line_breaks.break_lines("נעשתה רשמית בשנת 1644.", len, 17)[-1]
    shown = [each.text for each in split_runs(last, [0] * len(last), rtl=True)]
    assert shown[:2] == [".", "1644"]


@pytest.mark.parametrize("language", ["zh", "ja"])
def test_lines_break_between_characters_but_not_before_a_stop(content, language):
    text, typecase = content.languages[language]("chapter.genoa.text"), face(content, language)
    for ems in range(6, 24):
        lines = text_layout.wrap(text, typecase, ems)
        assert "".join(lines) == text.replace("\n", "")
        assert max(text_layout.width(line, typecase) for line in lines) <= ems
        assert not [line for line in lines if re.search("^[。、，」”ァっー]|[「“]$", line)]  # noqa: RUF001
        assert all(any(whole in line for line in lines) for whole in ("Cavagnole", "1644", "120"))


def test_each_character_comes_from_a_font_that_has_it(content):
    line = "Café العربية עברית 中文 かな"
    assert text_layout.missing_characters(line, face(content, "ar")) == set()
    assert text_layout.missing_characters("中ก", face(content, "ar")) == {"ก"}


@pytest.mark.process
@pytest.mark.parametrize(
    ("language", "path", "text"),
    [
        ("ar", museum.ARABIC, "لا يعود (الرقم) عام ١٦٤٤ إلى الكيس"),
        ("he", museum.HEBREW, "המספר (אינו) חוזר לשק!"),
    ],
)
def test_letters_join_and_run_leftward_on_screen_and_on_paper(content, language, path, text):
    right = as_pillow_sets_it(text, path)
    assert (
        content_hash(text_layout.render_line(text, face(content, language), 60)[0].getchannel("A"), right)
        > 0.9
    )
    sheet = Sheet(content, language)
    sheet.write(Rect(20, 20, 170, 30), TextBlock(text, PrintStyle(24)))
    printed = Image.fromarray(np.uint8(255 - 255 * pixels(sheet.finish(), 1, 6)))
    assert content_hash(printed, right) > 0.9
    assert printed.getbbox()[2] / 6 == pytest.approx(190, abs=1)


@pytest.mark.process
@pytest.mark.parametrize("language", ["ar", "ja"])
@pytest.mark.parametrize(
    "make", [take_home_game, pytest.param(take_home_sheet, marks=pytest.mark.exhaustive)]
)
def test_the_printed_game_can_be_searched(content, language, make):
    assert content.languages[language]("print.title") in texts(make(content, language))[0]


@pytest.mark.process
def test_a_long_word_breaks_at_its_soft_hyphen_on_paper(content):
    sheet = Sheet(content, "de")
    sheet.write(Rect(20, 20, 30, 30), TextBlock("Donau\u00addampf\u00adschiff\u00adfahrts\u00adkapitän"))
    assert texts(sheet.finish())[0].replace("- ", "-") == "Donaudampf-schifffahrts-kapitän"


def test_arabic_has_six_plural_forms(content):
    said = [content.languages["ar"]("print.jetons", count=count) for count in (0, 1, 2, 3, 11, 100)]
    assert said == ["لا قطع", "قطعة واحدة", "قطعتان", "3 قطع", "11 قطعة", "100 قطعة"]


def test_check_names_the_characters_that_no_font_has(tmp_path):
    folder = museum.build(tmp_path / "museum", (museum.ARABIC, museum.HEBREW))
    errors = [problem for problem in check(folder) if problem.is_error]
    assert {error.file.name for error in errors} == {"zh.yaml", "ja.yaml"}
    first = next(error for error in errors if error.file.name == "zh.yaml")
    assert (first.line, re.findall("[中文]|fonts/", first.message)) == (2, ["中", "文", "fonts/"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_screens_pass_the_audit(visitor, language):
    from kiosk.tour.audit import examine

    robot = visitor(language)
    assert list(examine(robot)) == []
    robot.tap("history", "chapter.genoa")
    assert list(examine(robot)) == []


def places(robot):
    return {control.key: control.rect.centre[0] for control in robot.page.controls}


def test_a_right_to_left_screen_is_mirrored(visitor):
    english, hebrew = (places(visitor(language))["history"] for language in ("en", "he"))
    assert hebrew == pytest.approx(1920 - english, abs=2)


def test_the_board_and_the_table_are_not(visitor):
    robot = visitor("ar")
    robot.tap("play")
    across, party = places(robot), robot.table.seated
    first_row = [across[f"tile.{tableau}"] for tableau in party.round.dealt[0].tableaus[:3]]
    assert first_row == sorted(first_row)


def test_keys_and_swipes_follow_the_direction_of_reading(visitor):
    robot = visitor("ar")
    robot.tap("history")
    robot.drag((500, 200), (1300, 200))
    from kiosk.ui.input.keypad import neighbour

    previous = robot.page.find("previous")
    assert previous  # which the first page lacks
    assert neighbour(robot.page, previous, Key.LEFT).rect.x < previous.rect.x


def test_groups_insets_and_unmirrored_parts_on_a_mirrored_page(visitor):
    from kiosk.ui.kit.page import Page
    from kiosk.ui.kit.transform import Transform
    from kiosk.ui.kit.widgets import Button

    page = Page(visitor("ar").page.draw_context)
    cell, area = Rect(0, 0, 100, 100), Rect(0, 0, 600, 300)
    with page.group(lambda now: Transform((300, 0))):
        page.control(Button("moved", "", print), cell)
    with page.unmirrored(area):
        page.control(Button("board", "", print), cell)
    for language in ("en", "ar"):
        with page.inset(language, area, words=page.content.languages[language]) as inner:
            inner.control(Button("first", "", print), cell)
    lefts = {control.key: round(control.rect.x) for control in page.controls}
    assert lefts == {"moved": 1520, "board": 1320, "en.first": 1320, "ar.first": 1820}


@pytest.mark.process
def test_latin_content_loads_none_of_it():
    code = """
import sys
from kiosk.content import load
from kiosk.paths import PACKAGED_CONTENT
from kiosk.ui.kit import text_layout
from kiosk.ui.kit.theme import PERIOD
words = load(PACKAGED_CONTENT).languages["fr"]
for line in text_layout.balanced(words("home.teaser"), PERIOD.regular, 12):
    text_layout.render_line(line, PERIOD.regular, 30)
loaded = {"icu4py", "uharfbuzz", "babel"} & set(sys.modules)
print(words.rtl, *loaded)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["False"]


def test_an_arabic_station_is_mirrored_alone_and_its_board_is_not(start, folder):
    robot = start(content=folder, layout="flat")
    robot.tap("station.1.sit", "station.2.sit")

    def across(station):
        controls = [each for each in robot.page.controls if each.key.startswith(f"station.{station}.")]
        tiles = sorted((each.rect.y, each.rect.x, each.key) for each in controls if ".tile." in each.key)
        menu = robot.page.find(f"station.{station}.menu").rect
        return [key for *_, key in tiles], menu.x < tiles[0][1]

    before = across(1), across(2)
    robot.tap("station.1.languages", "station.1.language.ar")
    assert (across(1), across(2)) == ((before[0][0], not before[0][1]), before[1])
