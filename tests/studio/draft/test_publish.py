import pytest

from kiosk.content import load
from kiosk.studio.context import Studio
from kiosk.studio.draft import publish
from tests.studio.conftest import Caller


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
