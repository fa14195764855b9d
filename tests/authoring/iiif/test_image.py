from threading import Event

import pytest
import yaml
from PIL import Image

from kiosk.authoring.iiif import download
from tests.authoring.iiif.collection import image_bank, jpeg, version_2, version_3

SERVED_3 = {"id": "@/small.jpg", "type": "Image", "service": [{"id": "@/i", "type": "ImageService3"}]}
SERVED_2 = {"@id": "@/small.jpg", "service": {"@id": "@/i/"}}
WHOLE = {"width": 600, "height": 400}
LEVEL = "http://iiif.io/api/image/2/level{}.json".format


@pytest.fixture
def bank():
    with image_bank() as server:
        server.files["/small.jpg"] = jpeg(60, 40)
        yield server


@pytest.fixture
def fetch(bank, content):
    return lambda *more: content("fetch", bank.at + "m", "--as", "tableaus/7", *more)


def picture(museum):
    (file,) = (museum / "pictures/tableaus").glob("7.*")
    with Image.open(file) as image:
        return image.copy()


def credit(museum):
    return yaml.safe_load((museum / "credits.yaml").read_bytes())["pictures"]["tableaus/7"]


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("manifest", "described", "file", "size"),
    [
        (version_3(SERVED_3), {"profile": "level1"}, "/i/full/max/0/default.jpg", (600, 400)),
        (version_2(SERVED_2), {"profile": [LEVEL(1)]}, "/i/full/full/0/default.jpg", (600, 400)),
        (
            version_2(SERVED_2),
            {"profile": [LEVEL(1), {"maxWidth": 300}]},
            "/i/full/300,/0/default.jpg",
            (300, 200),
        ),
        (
            version_3(SERVED_3),
            {"profile": "level0", "sizes": [{"width": 150, "height": 100}, {"width": 300, "height": 200}]},
            "/i/full/300,200/0/default.jpg",
            (300, 200),
        ),
        (version_2(SERVED_2, {"rendering": {"@id": "@/o", "format": "image/jpeg"}}), {}, "/o", (600, 400)),
        (
            version_3({"type": "Choice", "items": [{"id": "@/o", "type": "Image"}, SERVED_3]}),
            {},
            "/o",
            (90, 60),
        ),
    ],
)
def test_the_best_size_on_offer_is_taken(bank, fetch, museum, manifest, described, file, size):
    bank.files |= {"/m": manifest, "/i/info.json": WHOLE | described, file: jpeg(*size)}
    assert fetch() == (0, "")
    assert picture(museum).size == size


def test_a_server_of_plain_tiles_gives_the_whole_picture(bank, fetch, museum):
    tiles = {"profile": "level0", "tiles": [{"width": 512, "scaleFactors": [1, 2]}]}
    bank.files |= {"/m": version_3(SERVED_3), "/i/info.json": WHOLE | tiles}
    bank.files["/i/0,0,512,400/512,400/0/default.jpg"] = jpeg(512, 400, "black")
    bank.files["/i/512,0,88,400/88,400/0/default.jpg"] = jpeg(88, 400, "white")
    assert fetch() == (0, "")
    whole = picture(museum).convert("L")
    assert (whole.size, whole.getpixel((511, 399)), whole.getpixel((512, 0))) == ((600, 400), 0, 255)


def test_the_credit_is_text_in_each_language(bank, fetch, museum):
    bank.files["/m"] = version_3(
        {"id": "@/small.jpg"},
        rights="http://creativecommons.org/licenses/by/4.0/",
        metadata=[{"label": {"nl": ["Vervaardiger"]}, "value": {"none": ["<b>Luyken</b>, Jan"]}}],
        requiredStatement={"value": {"en": ["<p>Prints &amp; Co</p><p>Ghent<script>x()</script></p>"]}},
    )
    assert fetch() == (0, "")
    assert credit(museum) == {
        "maker": "Luyken, Jan",
        "holder": "Prints & Co Ghent",
        "rights": "CC BY 4.0 (http://creativecommons.org/licenses/by/4.0/)",
        "title": {"nl": "De tulp", "fr": "The tulip", "de": "The tulip", "en": "The tulip"},
        "source": bank.at + "m",
    }
    bank.files["/m"] = version_2({"@id": "@/small.jpg"}, label=[{"@value": "no", "@language": "la"}])
    assert fetch() == (0, "")
    assert credit(museum) == {"title": "no", "source": bank.at + "m"}


def test_several_canvases_give_a_choice(bank, fetch, museum):
    bank.files |= {"/m": version_3({"id": "@/small.jpg"}, {"id": "@/two"}), "/two": jpeg(30, 50)}
    for choice in ((), ("--canvas", "3")):
        status, said = fetch(*choice)
        assert (status, "2  f. 2" in said, "--canvas, from 1 to 2" in said) == (1, True, True)
    assert fetch("--canvas", "2") == (0, "")
    assert picture(museum).size == (30, 50)


def redirect(address):
    def answer(request):
        request.send_response(302)
        request.send_header("Location", address)
        request.end_headers()

    return answer


def cut_short(request):
    request.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Length: 900\r\n\r\nshort")


def endless(request):
    request.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
    while True:
        request.wfile.write(bytes(50_000))


@pytest.mark.process
@pytest.mark.parametrize(
    ("served", "cause"),
    [
        ({}, "answers 404"),
        ({"/m": b"<html>"}, "no IIIF manifest"),
        ({"/m": {"type": "Collection", "items": [{}]}}, "a whole collection"),
        ({"/m": redirect("/m")}, "redirects more than 5 times"),
        ({"/m": redirect("ftp://127.0.0.1:1/m")}, "Only addresses that start with http"),
        ({"/m": version_3({"id": "file:///nowhere/7.jpg"})}, "Only addresses that start with http"),
        ({"/m": version_3({"id": "@/p", "type": "Sound"})}, "holds no picture"),
        ({"/m": version_3({"id": "@/p"}), "/p": b"<html>"}, "is no picture"),
        ({"/m": version_3({"id": "@/p"}), "/p": jpeg(600, 400)[:900]}, "cannot be used"),
        ({"/m": version_3({"id": "@/p"}), "/p": cut_short}, "broke off"),
        ({"/m": version_3({"id": "@/p"}), "/p": endless}, "larger than 1 MB"),
    ],
)
def test_a_failure_says_why_and_changes_nothing(bank, fetch, files, monkeypatch, served, cause):
    monkeypatch.setattr("kiosk.authoring.iiif.image.MAX_BYTES", 1_000_000)
    bank.files |= served
    before = files()
    status, said = fetch()
    assert (status, files()) == (1, before)
    assert cause in said


@pytest.mark.parametrize("stalled", ["/m", "/p"])
def test_a_server_that_never_finishes_is_given_up(bank, fetch, monkeypatch, stalled):
    monkeypatch.setattr(download, "DESCRIPTION_SECONDS", 0.3)
    given_up = Event()
    bank.files |= {"/m": version_3({"id": "@/p"}), stalled: lambda request: given_up.wait()}
    assert "takes too long" in fetch()[1]
    given_up.set()


@pytest.mark.parametrize("name", ["../exhibit", "tableaus/13", "tableau/7"])
def test_only_the_place_of_a_picture_is_filled(bank, content, name):
    assert "names no picture" in content("fetch", bank.at, "--as", name)[1]


def test_a_credit_that_no_font_can_draw_is_kept_and_pointed_out(bank, fetch, museum):
    bank.files["/m"] = version_2({"@id": "@/small.jpg"}, label="鬱金香")
    status, said = fetch()
    assert (status, "fonts cannot draw" in said, credit(museum)["title"]) == (0, True, "鬱金香")


def test_each_picture_that_a_fetch_replaces_is_set_aside(bank, fetch, museum):
    folder = museum / "pictures/tableaus"
    next(folder.glob("7.*")).unlink()
    bank.files["/m"] = version_3({"id": "@/small.jpg", "type": "Image"})
    masters = {}
    for name, colour in (("_7.tif", "red"), ("_7-old-1.tif", "blue")):
        Image.new("RGB", (600, 400), colour).save(folder / "7.tif")
        masters[name] = (folder / "7.tif").read_bytes()
        assert fetch()[0] == 0
    assert {name: (folder / name).read_bytes() for name in masters} == masters
    assert picture(museum).size == (60, 40)
