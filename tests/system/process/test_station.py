"""The real kiosk among its neighbours: a Hub, a second kiosk, and start-up options that have gone stale."""

import subprocess
from contextlib import closing

import pytest
from PIL import Image

from kiosk.drawbox.virtual import VirtualBox
from kiosk.settings.store import SettingsStore
from tests.support.conditions import eventually
from tests.support.control_system import examples
from tests.support.stand_in_hub import StandInHub
from tests.system.process.running import KIOSK, TIMEOUT_SECONDS, environment, free_port, game


def play_a_ball(kiosk, box):
    kiosk.reaches(box="connected")
    box.send(b"BALL 7\n")
    return kiosk.reaches(balls=[7])


@pytest.mark.exhaustive
def test_the_hub_puts_it_to_sleep_wakes_it_and_restarts_it(launch, state, tmp_path):
    with closing(StandInHub()) as hub, VirtualBox(tmp_path / "port") as box:
        SettingsStore(state).change(hub=hub.url, hub_control=True, helper_port=free_port(), name="Salon")
        kiosk = launch("--port", box.port, "--variant", "archivist", "--idle", 3600)
        hub.settle()
        hub.order("sleep_display")
        kiosk.reaches(screen="closed")
        assert hub.shown["id"] == "Salon"
        hub.order("wake_display")
        kiosk.reaches(screen="attract")

        before = play_a_ball(kiosk, box)
        assert hub.order("restart") == 200
        log = state / "logs" / "kiosk.log"
        eventually(lambda: log.read_text().count("The kiosk starts.") == 2, TIMEOUT_SECONDS)
        assert game(kiosk.status) == game(before)
        hub.settle()
        assert (len(hub.identities), hub.shown["permissions"]["restart"]) == (1, True)


@pytest.mark.exhaustive
def test_the_manuals_curl_lines_control_it_and_the_token_outlasts_a_restart(launch, state, home, tmp_path):
    kiosk = launch("--status-host", "127.0.0.1")
    token = subprocess.check_output(
        [*KIOSK, "token", "--state", state], env=environment(home), text=True
    ).strip()

    def shell(script):
        env = environment(home, KIOSK=f"http://127.0.0.1:{kiosk.port}", TOKEN=token)
        patient = 'curl() { command curl --retry 5 "$@"; }\n'  # a busy machine may answer 503
        subprocess.run(["sh", "-ec", patient + script], env=env, cwd=tmp_path, check=True)

    shell(examples("sh")[1])
    kiosk.reaches(screen="closed", opening="asleep", volume=40)
    with Image.open(tmp_path / "screen.jpg") as picture:
        assert (picture.format, picture.convert("L").getextrema()[1] > 200) == ("JPEG", True)
    shell('curl -fsS -H "Authorization: Bearer $TOKEN" "$KIOSK/control/restart" -X POST')
    kiosk.reaches(screen="attract", volume=40)
    shell(examples("sh")[1])
    assert not [file for file in state.rglob("*") if file.is_file() and token.encode() in file.read_bytes()]
    assert token not in kiosk.output


def test_a_second_kiosk_is_refused_and_the_other_commands_are_not(launch, state, home, tmp_path):
    with VirtualBox(tmp_path / "port") as box:
        first = launch("--port", box.port, "--variant", "archivist", "--idle", 3600)
        before = play_a_ball(first, box)
        second = launch(wait=False)
        assert second.ended() == 1
        assert f"Another kiosk is already running on the state folder {state}" in second.output
        for command in ("stats", "pin"):
            words = [*KIOSK, command, "--state", state]
            subprocess.run(words, input=b"2468\n", env=environment(home), check=True, capture_output=True)
        assert (game(first.status), (state / "round.json").exists()) == (game(before), True)


def test_options_that_the_content_lacks_stop_a_kiosk_only_at_a_desk(launch):
    flags = ("--language", "es", "--players", 11)
    at_a_desk = launch(*flags, wait=False)
    assert (at_a_desk.ended(), "no language 'es'" in at_a_desk.output) == (1, True)
    status = launch(*flags, CAVAGNOLE_INSTALLED="1", CAVAGNOLE_SCREEN_OFF="no").reaches(language="nl")
    assert [
        "no language 'es'" in each["detail"] for each in status["faults"] if each["kind"] == "settings"
    ] == [True]
