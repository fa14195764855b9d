import pytest

from kiosk.content import load
from kiosk.studio.context import Studio
from kiosk.studio.draft import publish
from tests.studio.conftest import Caller

pytestmark = pytest.mark.exhaustive


def test_a_kill_straight_after_the_swap_leaves_the_way_back(caller, museum, studio, monkeypatch):
    def adopt_and_die(folder, adopt=studio.swap.adopt):
        adopt(folder)
        raise SystemExit

    caller.write("en", "home.play", "Begin", was="Play")
    monkeypatch.setattr(studio.swap, "adopt", adopt_and_die)
    with pytest.raises(SystemExit):
        publish.publish(studio.draft, studio.swap, studio.draft.revision)
    assert load(museum).languages["en"]("home.play") == "Begin"

    again = Caller(Studio(museum, studio.state))
    again.do("restore", when=again.studio.draft.index.publications[-1].when)
    again.publish()
    assert load(museum).languages["en"]("home.play") == "Play"


def test_going_back_and_publishing_on_loses_none_of_the_museums_files(caller, museum, studio):
    caller.write("en", "home.play", "Begin", was="Play")
    caller.publish()
    first = studio.draft.index.publications[-1].when
    own = {"_originals/scan.tif": b"master", "pictures/tableaus/_7.jpg": b"old", "loan.docx": b"agreement"}
    for name, data in own.items():
        (museum / name).parent.mkdir(exist_ok=True)
        (museum / name).write_bytes(data)
    caller.write("en", "home.play", "Go", was="Begin")
    caller.publish()
    caller.do("restore", when=first)
    caller.publish()
    for was, text in (("Begin", "One"), ("One", "Two")):
        caller.write("en", "home.play", text, was=was)
        caller.publish()
    assert [name for name in own if (museum / name).exists()] == [*own][:2]
    assert [file.read_bytes() for file in museum.parent.glob("museum-old-*/loan.docx")] == [b"agreement"]
