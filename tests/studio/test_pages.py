"""Each editor, through the requests that its page makes, down to what the kiosk then loads."""

import configparser
import re
import shlex
import string
import subprocess
from contextlib import closing
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from flask import before_render_template
from openpyxl import load_workbook
from PIL import Image

from kiosk.authoring.translation.text_groups import PLACES
from kiosk.content import check, fonts, load, palette
from kiosk.content.characters import POSES
from kiosk.content.model import CREDIT_FIELDS
from kiosk.content.readers.sounds import SOUNDS, TABLEAU_SOUNDS
from kiosk.stats.database import NAME, new_database
from kiosk.stats.figures import LostPeriod, StoredStatistics
from kiosk.stats.recorder import Statistics
from kiosk.studio import i18n
from kiosk.studio.launcher import make_launcher
from kiosk.studio.links import page_of
from tests.printing import reading
from tests.support.miniature import paint


@pytest.fixture
def draft(studio):
    return lambda: load(studio.draft.folder)


@pytest.mark.exhaustive
@pytest.mark.process
def test_a_chapter_says_what_it_lacks_and_goes_whole(caller, studio, draft, tmp_path):
    assert caller.do("chapter/add", title="Où joue-t-on ?")["go"] == "/story/chapters/ou-joue-t-on"
    caller.do("page/add", chapter="ou-joue-t-on", title="Brief")
    lacking = {
        target: each["page"].partition("#")[0]
        for target, each in caller.findings().items()
        if each["is_error"]
    }
    assert lacking["text:nl:chapter.ou-joue-t-on.when"] == "/story/chapters/ou-joue-t-on"
    assert lacking["text:nl:page.brief.text"] == "/story/pages/brief"
    assert lacking["file:pictures/chapters/ou-joue-t-on"] == "/story/chapters/ou-joue-t-on"
    for key in ("chapter.ou-joue-t-on.when", "chapter.ou-joue-t-on.text", "page.brief.text"):
        caller.write("nl", key, "Nu")
    caller.write("nl", "chapter.ou-joue-t-on.description", "Een tafel")
    caller.upload("pictures/chapters/ou-joue-t-on", paint(tmp_path / "a.TIF"))
    caller.set("history.yaml", ["chapters", "ou-joue-t-on", "pages", "brief", "picture"], "objects/bag")
    caller.do("source/add", title="Gastenboek", chapter="ou-joue-t-on")
    caller.do("hotspot/add", name="chapters/ou-joue-t-on", title="Hier")
    caller.write("nl", "hotspot.hier.text", "Kijk")
    caller.do("move", file="history.yaml", path='["chapters"]', name="ou-joue-t-on", way="up")
    chapter = draft().chapters[-2]
    assert [page.picture for page in chapter.pages] == ["chapters/ou-joue-t-on", "objects/bag"]
    assert chapter.sources[0].title == "Gastenboek"
    caller.do("source/remove", name="gastenboek")
    caller.do("page/remove", name="chapters/ou-joue-t-on")
    assert studio.draft.changed() == []


@pytest.mark.exhaustive
def test_publishing_first_names_the_translations_that_lag(caller):
    caller.write("nl", "tableau.7.name", "De roos", "De tulp")
    page = caller.get("/publish").text
    assert re.findall(r"language=(\w+)&only=stale\">Out of date: 1<", page) == ["fr", "de", "en"]


@pytest.mark.exhaustive
def test_a_packaged_chapter_can_go_without_leaving_anything_behind(caller, studio):
    before = caller.findings()
    caller.do("page/remove", name="chapters/olives")
    assert caller.findings() == before


@pytest.mark.process
def test_a_crop_keeps_hotspots_in_place_and_can_be_taken_back(caller, studio, tmp_path):
    scan = Image.new("RGB", (400, 200), "black")
    scan.paste("white", (200, 0, 400, 200))
    scan.save(tmp_path / "scan.png")
    caller.upload("pictures/tableaus/7", tmp_path / "scan.png")
    caller.do("hotspot/add", name="tableaus/7", title="Hier")
    caller.set("hotspots.yaml", ["pictures", "tableaus/7", "hier", "x"], "75")
    file = studio.draft.folder / "pictures/tableaus/7.png"
    for left, width, darkest, x in ((60, 160, 255, "37.5"), (50, 200, 255, "50.0"), (0, 400, 0, "75")):
        caller.do("crop", name="tableaus/7", left=left, right=100, bottom=100)
        with Image.open(file) as image:
            assert (image.size, image.convert("L").getextrema()[0]) == ((width, 200), darkest)
        assert studio.draft.reading().get("hotspots.yaml", ["pictures", "tableaus/7", "hier", "x"]) == x
    assert file.read_bytes() == (tmp_path / "scan.png").read_bytes()
    caller.do("crop", 400, name="tableaus/7", left=60, right=50, bottom=100)


@pytest.mark.exhaustive
def test_a_language_goes_to_a_translator_and_can_be_withdrawn(caller, draft):
    caller.do("language/add", code="es")
    workbook = load_workbook(BytesIO(caller.get("/languages/es.xlsx?from=en").data))
    for key, source, translation, _ in workbook.active.iter_rows():
        if key.value in ("home.play", "list.last"):
            translation.value = "Jugar"
            assert source.value in ("Play", "{first} and {second}")
    workbook.save(back := BytesIO())
    notes = caller.do("language/import", code="es", file=(BytesIO(back.getvalue()), "es.xlsx"))["notes"]
    assert notes[0] == "Texts changed: 1. Rows refused: 1."
    assert "back, spelt exactly so" in caller.get("/languages").text
    caller.do("language/withdraw", code="es")
    caller.do("language/withdraw", code="fr")
    caller.do("language/withdraw", 400, code="nl")
    assert list(draft().languages) == ["nl", "de", "en"]
    caller.do("language/add", code="es")
    assert draft().languages["es"]("home.play") == "Jugar"


@pytest.mark.exhaustive
def test_texts_are_found_by_words_place_and_state(caller):
    def found(**asked):
        return re.findall(r'data-key="([^"]+)"', caller.get("/texts", query_string=asked).text)

    assert "seat.abbe" in found(q="L'ABBE")
    assert {key.partition(".")[0] for key in found(place="desk")} == {"desk"}
    assert found(only="stale") == found(only="missing") == []
    caller.write("nl", "bar.next", "Verder", was="Volgende")
    caller.write("de", "bar.back", "", was="Zurück")
    assert (found(only="stale", language="fr"), found(only="missing")) == (["bar.next"], ["bar.back"])
    caller.do("confirm", language="fr", key="bar.next")
    assert found(only="stale", language="fr") == []


@pytest.mark.exhaustive
def test_a_grid_shows_its_odds_before_and_after(caller, draft):
    caller.do("variant/add", title="Zacht", like="cards")
    caller.write("nl", "variant.zacht.summary", "Kleine winsten")
    caller.set("variants.yaml", ["variants", "cards", "points", "0", "1"], "21")
    assert caller.findings()["variants.yaml:variants.cards.points"]["message"].endswith("from 1 to 20.")
    caller.set("variants.yaml", ["variants", "cards", "points"], [["1", "1", "1"]] * 4)
    now, before = re.search(
        r"<b>(\d+)%</b>\s*<small>was (\d+)%", caller.get("/variants/cards/odds").text
    ).groups()
    assert int(now) == 0 < int(before)
    caller.do("variant/remove", 400, name="original")
    caller.do("variant/remove", name="cards")
    assert list(draft().variants) == ["original", "archivist", "zacht"]


@pytest.mark.exhaustive
def test_characters_sections_fonts_and_credits(caller, draft, tmp_path):
    caller.do("character/remove", 400, role="abbe")
    assert "“de kok” now takes the first seat" in caller.do("character/add", title="de kok")["notes"][0]
    caller.upload("pictures/seats/de-kok", paint(tmp_path / "kok.jpg"))
    caller.write("nl", "line.de-kok.ruin", "De soep is op.")
    caller.do("character/remove", role="abbe")
    caller.do("section", name="desk", way="off")
    caller.do("move", file="exhibit.yaml", path='["sections"]', name="history", way="up")
    caller.do("font/add", file=(BytesIO(fonts.HYPERLEGIBLE_BOLD.read_bytes()), "../House Bold.ttf"))
    caller.set("theme.yaml", ["fonts", "heading"], "House_Bold.ttf")
    caller.set("credits.yaml", ["pictures", "seats/de-kok", "title"], "Kok")
    caller.do("credit/spread", kind="pictures", name="seats/de-kok", part="title")
    caller.set("credits.yaml", ["pictures", "seats/de-kok", "title", "en"], "Cook")
    content = draft()
    assert (content.seats[:3], content.sections[:2]) == (
        ("de-kok", "marquise", "captain"),
        ("history", "howto"),
    )
    assert (content.style.heading_font.name, "desk" in content.sections) == ("House_Bold.ttf", False)
    assert "Cook" in content.credits["pictures/seats/de-kok"].line(content.languages["en"])
    caller.do("font/remove", name="House_Bold.ttf")
    assert draft().style.heading_font is None


@pytest.mark.exhaustive
@pytest.mark.process
def test_a_recording_a_film_and_its_captions(caller, museum, draft, tmp_path):
    import av

    with av.open(tmp_path / "film.mp4", "w") as film:
        stream = film.add_stream("mpeg4", 10, width=64, height=48)
        for frame in [av.VideoFrame.from_image(Image.new("RGB", (64, 48))) for _ in range(10)] + [None]:
            film.mux(stream.encode(frame))
    (tmp_path / "film.srt").write_text("1\n00:00:00,100 --> 00:00:00,900\nHallo\n")
    caller.upload("recordings/nl/chapters/genoa", museum / "sounds/win.wav")
    caller.upload("films/chapters/genoa", tmp_path / "film.mp4")
    caller.upload("films/chapters/genoa.nl", tmp_path / "film.srt")
    assert draft().recording("chapters/genoa", "nl") and list(draft().films["chapters/genoa"].captions) == [
        "nl"
    ]
    assert "Remove: Captions · Nederlands" in caller.get("/story/chapters/genoa").text
    with caller.get("/play?file=films/chapters/genoa.mp4") as played:
        assert played.data == (tmp_path / "film.mp4").read_bytes()
    caller.do("discard", place="films/chapters/genoa")
    assert caller.studio.draft.reading().names("films/") == []


@pytest.mark.exhaustive
def test_what_is_published_goes_on_a_stick_and_the_draft_on_paper(caller, tmp_path, monkeypatch):
    (stick := tmp_path / "media/STICK").mkdir(parents=True)
    monkeypatch.setenv("CAVAGNOLE_STICKS", str(stick.parent))
    caller.do("stick", stick=str(stick))
    assert [problem for problem in check(stick / "cavagnole/content") if problem.is_error] == []
    with caller.get("/download/content.zip") as packed:
        assert "cavagnole/content/exhibit.yaml" in ZipFile(BytesIO(packed.data)).namelist()
    for kind in ("game", "sheet", "lesson", "attendant"):
        assert caller.get(f"/download/{kind}?language=fr").data.startswith(b"%PDF")


@pytest.mark.process
def test_the_report_is_of_this_kiosk_or_of_exports(caller, tmp_path):
    def text_of(answer):
        return subprocess.run(["pdftotext", "-", "-"], input=answer.data, capture_output=True).stdout.decode()

    assert "No visits were counted" in text_of(caller.get("/visits.pdf?language=en"))
    with closing(Statistics(tmp_path / "elsewhere")) as counted:
        counted.visit(90, "en")
        export = counted.csv().encode()
    sent = {"language": "en", "exports": (BytesIO(export), "hall.csv")}
    assert "Visits by weekday" in text_of(caller.client.post("/visits.pdf", data=sent))
    assert "comes after" in caller.get("/visits.pdf?first=2027-02-01&last=2027-01-01").text


@pytest.mark.exhaustive
@pytest.mark.process
def test_a_refused_merge_names_the_files_as_sent_and_has_its_remedy_on_the_page(caller):
    def merged(kiosks, visits=20):
        head = "day,visits,seconds,rounds_begun,rounds_finished,chapters_read\n2026-05-01"
        files = [
            (BytesIO(f"{head},{n},99,0,0,0".encode()), name)
            for n, name in ((10, "зал.csv"), (visits, "b.csv"))
        ]
        return caller.client.post("/visits.pdf", data={"language": "en", "kiosks": kiosks, "exports": files})

    assert merged("named").text.startswith("b.csv: This and зал.csv share days")
    assert merged("named", "many").text.startswith("b.csv, line 2: ")
    assert 'value="each"' in caller.get("/visits").text
    assert "30 visits" in reading.texts(merged("each").data)[0]
    assert "20 visits" in reading.texts(merged("one").data)[0]


@pytest.mark.process
def test_the_report_names_lost_days(caller, studio):
    studio.state.mkdir(parents=True, exist_ok=True)
    (studio.state / NAME).write_bytes(new_database(StoredStatistics(lost=[LostPeriod()])))
    assert "all days before the damage" in reading.texts(caller.get("/visits.pdf?language=en").data)[0]


def test_our_hotspots_go_with_our_picture(caller, studio, tmp_path):
    caller.do("hotspot/add", name="chapters/genoa", title="Hier")
    caller.upload("pictures/chapters/genoa", paint(tmp_path / "ours.png"))
    assert list(studio.draft.reading().get("hotspots.yaml", ["pictures", "chapters/genoa"])) == ["hier"]


@pytest.mark.exhaustive
def test_the_audit_of_all_screens_leads_to_the_field(caller):
    caller.set("exhibit.yaml", ["sections"], [])
    caller.write("en", "comfort.contrast", "Legibility " * 40, was="High contrast")
    caller.do("audit", language="en", layout="flat")
    audited = caller.get("/publish").text.partition('data-do="audit"')[2]
    assert "#text%3Aen%3Acomfort.contrast" in audited and "does not fit its place" in audited
    assert "Comfort, landscape" in audited
    caller.write("en", "comfort.title", "Ease", was="Seeing, reaching and hearing")
    lapsed = caller.get("/publish").text.partition('data-do="audit"')[2]
    assert "has changed since the screens were checked" in lapsed and "does not fit" not in lapsed


def test_the_first_game_says_when_the_staff_have_chosen_another(caller, studio):
    assert "goes first" not in caller.get("/exhibit").text
    (studio.state / "settings.yaml").write_text("format: 1\nvariant: cards\n")
    assert "deals “Cards and coins” for 4 players" in caller.get("/exhibit").text


def test_a_page_borrows_a_picture_by_its_title(caller):
    choices = (
        caller.get("/story/pages/casanova").text.partition("This page shows")[2].partition("</select")[0]
    )
    labels = re.findall(">([^<>]+)</option", choices)
    assert "7 · The tulip" in labels and not any("/" in label for label in labels)


def test_a_launcher_opens_the_same_content(museum, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(name, raising=False)
    entry = configparser.RawConfigParser()
    entry.read(make_launcher(museum, tmp_path / "my state", "linux"))
    command = ["-m", "kiosk", "studio", "--state", str(tmp_path / "my state"), "--content", str(museum)]
    assert shlex.split(entry["Desktop Entry"]["Exec"])[1:] == command
    assert shlex.split(make_launcher(museum, tmp_path / "my state", "darwin").read_text())[3:] == command
    assert f'"{tmp_path / "my state"}"' in make_launcher(museum, tmp_path / "my state", "win32").read_text()


def test_the_studio_has_all_its_words_in_four_languages():
    words = i18n.vocabulary()
    for key, texts in words.items():
        fillers = [sorted(name for _, name, _, _ in string.Formatter().parse(text) if name) for text in texts]
        assert fillers == [fillers[0]] * 4, key
    sources = (
        path for path in Path(i18n.__file__).parent.rglob("*") if path.suffix in (".py", ".html", ".js")
    )
    source = "".join(path.read_text("utf-8") for path in sources)
    used = re.findall(r"""(?:say|StudioError)\(\s*["'](\w+\.\w+)["']\s*[,)]""", source)
    used += re.findall(r'"(problem\.\w+)"', source)
    used += [f"script.{name}" for name in re.findall(r"(?<![\w/\"])words\.(?!yaml|has|items)(\w+)", source)]
    groups = {"colour": palette.ROLES, "sound": {*SOUNDS} - {*TABLEAU_SOUNDS}, "place": PLACES, "pose": POSES}
    used += [f"{group}.{name}" for group, names in groups.items() for name in names]
    used += [f"credit.of_{name}" for name in CREDIT_FIELDS]
    assert [key for key in used if key not in words] == []


def test_a_sound_is_switched_off_and_on_again(caller, studio, draft):
    caller.do("sound", name="tableaus/4", way="off")
    assert draft().sound("tableaus/4") is None
    caller.do("sound", name="tableaus/4", way="on")
    assert studio.draft.changed() == []


@pytest.mark.exhaustive
def test_every_value_of_the_packaged_documents_has_a_field(caller, studio):
    def leaves(value, path):
        if isinstance(value, dict) and value:
            return [leaf for key, inner in value.items() for leaf in leaves(inner, [*path, key])]
        return [path] if value and path != ["format"] else []

    files, fields = ("facts.yaml", "motions.yaml", "history.yaml", "hotspots.yaml"), {}
    for file in files:
        for path in leaves(studio.draft.reading().values(file), []):
            page = page_of(target := f"{file}:{'.'.join(path)}").partition("#")[0]
            if file == "history.yaml" and path[2:3] == ["pages"]:
                page = f"/story/pages/{path[3]}" if path[3:] else ""
            if page:
                fields[page] = fields.get(page) or caller.get(page).text
                assert f'data-target="{target}"' in fields[page]
    poses = caller.get("/characters/abbe").text
    assert all(f"file:pictures/people/abbe-{pose}" in poses for pose in POSES)


def test_a_page_that_a_save_overtakes_bears_the_revision_from_before(caller):
    draft = caller.studio.draft
    before, overtaken = draft.revision, []

    def overtake(*_, **__):
        if not overtaken:
            overtaken.append(True)
            with draft.editing() as changes:
                changes.put("_notes.txt", b"saved meanwhile")

    with before_render_template.connected_to(overtake):
        page = caller.get("/story/chapters/genoa").text
    assert draft.revision != before
    assert f'data-revision="{before}"' in page
