import ast
import re
import shutil
from itertools import chain, islice
from pathlib import Path

import pytest

import kiosk.ui
from kiosk.content import load, palette
from kiosk.paths import PACKAGED_CONTENT
from kiosk.printing.game.booklet import take_home_game
from kiosk.tour.audit import examine
from kiosk.visit.state import Comfort
from tests.printing.reading import poppler, texts
from tests.support.conditions import eventually
from tests.support.fonts import save_font
from tests.support.miniature import write
from tests.support.paths import PROJECT

DOCS = PROJECT / "docs"
FIVE = "colours: {paper: '#ffffff', ink: '#101010', heading: '#7a1010', bar: '#001060', action: '#ffd200'}\n"


@pytest.fixture
def museum(tmp_path):
    return shutil.copytree(PACKAGED_CONTENT, tmp_path / "museum")


def is_a_colour(node):
    match node:
        case ast.ImportFrom(module="kiosk.ui.kit.theme", names=names):
            return {each.name for each in names} & {"colour", "BLACK", "WHITE", "PERIOD", "HIGH_CONTRAST"}
        case ast.Constant(value=str(text)):
            return re.fullmatch("#[0-9a-fA-F]{3,8}", text)
        case ast.Tuple(elts=[ast.Constant(), ast.Constant(), ast.Constant(), ast.Constant(value=1)] as parts):
            return all(isinstance(part.value, int | float) and part.value <= 1 for part in parts)
    return False


def test_no_screen_holds_a_colour_of_its_own():
    ui = Path(kiosk.ui.__file__).parent
    drawing = [path for path in ui.glob("*/*.py") if path.parent.name not in ("kit", "graphics", "render")]
    assert len(drawing) > 40
    assert [
        f"{path.relative_to(ui)}:{node.lineno}"
        for path in drawing
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if is_a_colour(node)
    ] == []


def test_the_manual_names_every_role():
    manual = (DOCS / "staff/house-style.md").read_text("utf-8")
    assert [
        role for role, meaning in palette.ROLES.items() if f"| `{role}` | {meaning} |" not in manual
    ] == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("example", ["daylight", "midnight"])
def test_the_examples_pass_the_audit(start, museum, example):
    shutil.copy(DOCS / f"themes/{example}.yaml", museum / "theme.yaml")
    save_font(museum / "fonts/Inter.ttf")
    robot = start(content=museum, language="en")
    from kiosk.tour.routes.upright import Route

    assert robot.exhibit.services.live_content.problems == ()
    walk, findings = Route(robot, "en", Comfort()), []
    for leg in (walk.welcome, walk.reading, walk.tables, walk.staff):
        walk.start_afresh()
        findings += chain.from_iterable(examine(robot) for _ in islice(leg(), 3))
    assert findings == []


@pytest.mark.exhaustive
def test_an_edit_reaches_the_screens_a_bad_one_does_not_and_the_font_outlives_its_file(start, museum):
    def bar():
        return robot.screenshot().getpixel((3, 716))

    def followed(condition):
        eventually(lambda: robot.wait(1) or condition())

    robot = start(content=museum, language="en")
    font = save_font(museum / "fonts/House.otf")
    write(museum / "theme.yaml", FIVE + "fonts: {text: House.otf}")
    followed(lambda: robot.exhibit.offer.content.fonts)
    robot.draw()
    font.unlink()
    write(museum / "theme.yaml", FIVE.replace("#101010", "#eeeeee").replace("#001060", "#003000"))
    followed(lambda: robot.exhibit.services.live_content.problems)
    robot = start(content=museum, language="en")
    robot.tap("wake", "history")
    assert bar() == pytest.approx((0, 0x10, 0x60), abs=12)  # the wood has a grain
    assert {text.face.path.suffix for text in robot.page.texts} == {".otf"}
    robot.exhibit.place.adjust(contrast=True)
    assert bar() == (0, 0, 0)
    assert {text.face.path.suffix for text in robot.page.texts} == {".ttf"}


@pytest.mark.exhaustive
@pytest.mark.process
def test_the_printed_game_takes_the_inks_the_font_and_the_credits(museum):
    save_font(museum / "fonts/House.otf")
    write(museum / "theme.yaml", "colours: {heading: '#004a7c'}\nfonts: {text: House.otf}")
    write(museum / "credits.yaml", "pictures: {tableaus/7: {maker: Jan Luyken, rights: CC0}}")
    document = take_home_game(load(museum), "en")
    pages = texts(document)
    assert "House" in poppler("pdffonts", document, "-").decode()
    assert bytes.fromhex("004a7c") * 3 in poppler("pdftoppm", document, "-l", "1", "-r", "60")
    assert "Jan Luyken. CC0" in pages[-1]
    assert "pictures are new" not in pages[0]
