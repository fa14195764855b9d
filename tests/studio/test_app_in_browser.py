"""The real studio in a real browser, with the real kiosk's drawing."""

import base64
from io import BytesIO

import pytest
from PIL import Image
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select

from kiosk.authoring.changeset import ChangeSet
from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.content.live.watcher import LiveContent
from tests.authoring.iiif.collection import image_bank, jpeg, version_3
from tests.studio.curator import Curator, chromium, running_studio
from tests.support.miniature import edit, paint

pytestmark = pytest.mark.process

MARKUP = '<img src=x onerror="document.title=1"></textarea>{{ 7 }}\'&'
PAGES = [
    "/",
    "/texts?q=onerror",
    "/languages",
    "/story",
    "/story/chapters/genoa",
    "/sources",
    "/pictures",
    "/pictures/tableaus/7",
    "/sounds",
    "/characters",
    "/characters/abbe",
    "/variants",
    "/variants/cards",
    "/theme",
    "/exhibit",
    "/visits",
    "/publish",
]
# Controls without a name, ids that occur twice, pictures from our markup, and a page that is too wide.
FLAWS = """
const ids = [...document.querySelectorAll("[id]")].map((each) => each.id);
const named = (each) => each.ariaLabel || each.title || each.labels?.length
  || each.matches("a, button") && each.textContent.trim();
const controls = document.querySelectorAll("a, button, select, textarea, input:not([type=hidden])");
return [
  ...[...controls].filter((each) => !named(each)),
  ...document.querySelectorAll("[onerror], img:not([alt])"),
].map((each) => each.outerHTML).concat(ids.filter((id, at) => ids.indexOf(id) !== at),
  document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []);
"""


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    home = tmp_path_factory.mktemp("curator")
    with running_studio(home) as process, chromium() as browser:
        yield browser, process.address, home


@pytest.fixture
def curator(opened):
    browser, address, home = opened
    visitor = Curator(browser, address)
    visitor.content = home / "state/content"
    yield visitor
    browser.execute_script(f"return fetch('{visitor.root}/do/restore', {{method: 'POST'}}).then(() => null)")
    complaints = [entry["message"] for entry in browser.get_log("browser")]
    assert [message for message in complaints if "status of 409" not in message] == []


def picture_of(address):
    return Image.open(BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")


def has_much(address, colour):
    pixels = picture_of(address).resize((64, 36), Image.Resampling.NEAREST).getcolors(64 * 36)
    return sum(count for count, each in pixels if max(map(abs, map(int.__sub__, each, colour))) < 12) > 100


@pytest.mark.exhaustive
def test_a_newcomer_makes_it_a_museums_own_and_a_running_kiosk_follows(curator, tmp_path):
    kiosk = LiveContent(curator.content, tmp_path / "kiosk", pause=0.01)

    curator.press("Your colours and fonts")
    curator.write("theme.yaml:colours.paper", "#303030")
    curator.reads("[data-target='theme.yaml:colours.paper']", "“Text” on “Paper” has a contrast of 1.3:1")
    curator.until(lambda: has_much(curator.previewed("The story"), (48, 48, 48)))
    curator.write("theme.yaml:colours.paper", "#ffffff")
    curator.write("theme.yaml:colours.bar", "#001060")
    curator.until(lambda: has_much(curator.previewed("The story"), (0, 16, 96)))

    curator.open("/pictures")
    curator.press("The tulip")
    with image_bank() as bank, curator.renewing():
        bank.files = {"/m": version_3({"id": "@/a"}, {"id": "@/b"}), "/b": jpeg(300, 400, (200, 0, 200))}
        curator.press("Take it from a collection")
        curator.find("[name=address]").send_keys(bank.at + "m", Keys.ENTER)
        curator.until(lambda: Select(curator.find("[name=canvas]")).select_by_visible_text("2. f. 2") or True)
        curator.press("Fetch")
    curator.until(lambda: has_much(curator.previewed("Tableau · The tulip"), (200, 0, 200)))

    curator.open("/story")
    curator.submit("chapter/add", title="Vandaag")
    curator.reads("[data-target='text:nl:chapter.vandaag.text']", "needed in the first language")
    curator.previewed("Vandaag")
    for part in ("when", "text", "description"):
        curator.write(f"text:nl:chapter.vandaag.{part}", "Weer op tafel")
    curator.upload("file:pictures/chapters/vandaag", paint(tmp_path / "scan.tif", (0, 200, 200), (800, 600)))
    curator.until(lambda: has_much(curator.previewed("Vandaag"), (0, 200, 200)))

    curator.open("/languages")
    curator.submit("language/add", code="Spanish")
    curator.open("/texts?language=es&only=missing&key=home.play")
    curator.write("text:es:home.play", "Jugar")

    curator.find("header .action").click()
    curator.reads(".changes", "Languages · Spanish")
    curator.submit("publish")
    curator.reads("#notes", "Published")

    curator.until(kiosk.refresh)
    kiosk.close()
    content = kiosk.content
    assert (content.style.colours["bar"], content.chapters[-1].id) == ("#001060", "vandaag")
    assert content.languages["es"]("home.play") == "Jugar"
    assert "The tulip" in content.credits["pictures/tableaus/7"].line(content.languages["en"])


@pytest.mark.exhaustive
def test_what_does_not_fit_is_said_beside_its_field(curator):
    curator.open("/texts?q=home.gallery")
    curator.write("text:en:home.gallery", "The twelve tableaus " * 9)
    curator.reads("[data-target='text:en:home.gallery']", "may not fit")
    curator.reads("[data-target='text:en:home.gallery']", "does not fit its place")
    with curator.renewing():
        curator.find("#undo").send_keys(Keys.ENTER)
    assert curator.field("text:en:home.gallery").get_attribute("value") == "The twelve tableaus"


def test_an_edit_by_hand_appears_or_is_put_to_the_curator(curator):
    file = curator.content / "languages/en/visitor.yaml"
    curator.open("/texts?q=bar.next")
    edit(file, 'next: "Next"', 'next: "Onward"')
    curator.until(lambda: curator.field("text:en:bar.next").get_attribute("value") == "Onward")
    curator.field("text:en:bar.next").click()
    edit(file, '"Onward"', '"Further"')
    curator.field("text:en:bar.next").send_keys("s")
    curator.reads(".conflict", "Further")
    curator.press("Keep mine")
    curator.reads("#saved", "Saved")
    curator.open("/publish")
    curator.reads(".changes ins", "Onwards")


@pytest.mark.exhaustive
def test_a_hotspot_moves_by_key_and_a_crop_by_dragging(curator):
    curator.open("/pictures/tableaus/3")
    curator.submit("hotspot/add", title="Masker")
    curator.find("#marker-masker").send_keys(Keys.LEFT, Keys.SHIFT, Keys.UP)
    curator.reads("#saved", "Saved")
    curator.press("Crop")
    picture = curator.find("#uncropped")
    curator.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", picture)
    curator.until(lambda: picture.size["width"] > 100)
    corner = [-side // 4 for side in (picture.size["width"], picture.size["height"])]
    ActionChains(curator.browser).move_to_element(picture).click_and_hold().move_by_offset(
        *corner
    ).release().perform()
    curator.submit("crop")
    spot = [curator.field(f"hotspots.yaml:pictures.tableaus/3.masker.{axis}") for axis in "xy"]
    assert [float(field.get_attribute("value")) for field in spot] == pytest.approx([96, 80], abs=3)


@pytest.mark.exhaustive
def test_every_page_is_sound_and_staff_text_stays_text(curator):
    catalogue = TranslationCatalogue(ChangeSet(curator.content))
    for key in ("chapter.genoa.title", "seat.abbe", "variant.cards.name", "tableau.7.name", "language.name"):
        catalogue.write("de", key, "", MARKUP)
    catalogue.changes.write()
    curator.open("/texts?q=home.teaser")
    curator.write("text:de:home.teaser", MARKUP)
    with curator.renewing():
        curator.find("nav [value=de]").send_keys(Keys.ENTER)
    for page in PAGES:
        curator.open(page)
        assert curator.browser.execute_script(FLAWS) == [], page
    assert curator.find("h1").text == "Veröffentlichen"
    assert curator.find(".changes td:last-child").text == MARKUP
    curator.browser.delete_cookie("cavagnole-studio-language")


def test_another_server_on_this_computer_is_sent_nothing_that_opens_the_studio(curator):
    received = []

    def record(request):
        received.append(str(request.headers))
        request.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<h2>Other</h2>")

    curator.open("/pictures")
    with image_bank() as other:
        other.files = {"/": record, "/favicon.ico": record}
        curator.browser.execute_script("location.assign(arguments[0])", other.at)
        curator.reads("h2", "Other")
    assert received and curator.root.rpartition("/")[2] not in "".join(received)
    curator.browser.back()
    curator.reads("h1", "Pictures")


def test_an_export_that_is_too_large_is_not_sent(curator, tmp_path):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(10**9)
    curator.open("/visits")
    (field := curator.find("[name=exports]")).send_keys(str(tmp_path / "large.csv"))
    curator.until(lambda: "10 MB" in field.get_property("validationMessage"))
