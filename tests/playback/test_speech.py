import wave
from pathlib import Path

import numpy as np
import pytest

from kiosk.playback.speech import DEFAULT_COMMAND, Speaker
from tests.support.conditions import eventually

pytestmark = pytest.mark.process


def say_all(speaker, text, language="en", volume=80):
    speaker.say(text, language, volume)
    eventually(lambda: not speaker.speaking)


def state_of(pid):
    """The kernel's letter for a process (Z is a zombie), or None once it is gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except (FileNotFoundError, ProcessLookupError):
        return None


@pytest.fixture
def speakers():
    made = []

    def make(*arguments):
        made.append(Speaker(*arguments))
        return made[-1]

    yield make
    for speaker in made:
        speaker.close()


@pytest.fixture
def script(tmp_path, speakers):
    """A speaker whose voice is these shell lines, run in the test's folder."""
    return lambda lines, *clock: speakers(["sh", "-c", f'cd "$0"; {lines}', str(tmp_path)], *clock)


@pytest.fixture
def record(tmp_path, speakers):
    """What the real eSpeak makes of a text."""
    speaker = speakers([*DEFAULT_COMMAND, "-w", str(tmp_path / "said.wav")])

    def samples(*arguments):
        say_all(speaker, *arguments)
        assert (speaker.problem, speaker.last_failure) == (None, None)
        with wave.open(str(tmp_path / "said.wav")) as file:
            return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)

    return samples


@pytest.fixture
def phonemes(tmp_path, speakers):
    speaker = speakers([*DEFAULT_COMMAND, "-q", "-x", f"--phonout={tmp_path / 'phonemes'}"])

    def of(text, language="en"):
        say_all(speaker, text, language)
        return (tmp_path / "phonemes").read_text()

    return of


HANGS = "sleep 300 & echo $$ $! > new; mv new pids; wait"


def started(tmp_path):
    eventually((tmp_path / "pids").exists)
    pids = (tmp_path / "pids").read_text().split()
    (tmp_path / "pids").unlink()
    return pids


def wait_until_gone(script, child):
    eventually(lambda: state_of(script) is None)
    eventually(lambda: state_of(child) in (None, "Z"))  # an orphan is for the system to collect


@pytest.mark.parametrize("language", ["nl", "fr", "de", "en"])
def test_espeak_speaks_each_language(record, language):
    assert np.abs(record("Cavagnole, 7", language)).max() > 3000


def test_each_language_has_its_own_voice(phonemes):
    assert len({phonemes("7", language) for language in ("nl", "fr", "de", "en")}) == 4


def test_volume_goes_from_silent_to_loud_and_no_further(record):
    peak = {volume: np.abs(record("Seven", "en", volume)).max() for volume in (-5, 0, 30, 100, 500)}
    assert 0 == peak[-5] == peak[0] < peak[30] < peak[100] / 2
    assert peak[500] == peak[100]


@pytest.mark.parametrize(
    ("text", "heard_as"),
    [
        ("[[h@loU]]", "((h@loU))"),
        ("[\N{SOFT HYPHEN}[h@loU]]", "((h@loU))"),
        ("one \x0150S two", "one 50S two"),
        ("one\0two\nthree \ud800", "one two three"),
        ("Bild\N{SOFT HYPHEN}tafel", "Bildtafel"),
    ],
)
def test_espeak_obeys_nothing_in_the_text(phonemes, text, heard_as):
    assert phonemes(text) == phonemes(heard_as) != ""
    assert "h@loU" not in phonemes(text)


def test_markup_and_options_are_read_out(phonemes):
    assert "br'eIk" in phonemes('<break time="5s"/>')
    assert "h'Elp" in phonemes("--help")


def test_a_museums_command_gets_the_text_as_data(script, tmp_path):
    text = "L’éléphant; $(touch x) {volume} " * 5000 + "end"
    say_all(script("echo {language} {volume} ${#} > arguments; cat > text"), text, "fr", 35)
    assert (tmp_path / "arguments").read_text() == "fr 35 0\n"
    assert (tmp_path / "text").read_text(encoding="utf-8") == text + "\n"
    assert not (tmp_path / "x").exists()


@pytest.mark.parametrize("end", [Speaker.stop, Speaker.close, lambda speaker: speaker.say(" ", "en", 50)])
def test_stopping_ends_a_script_and_its_children(script, tmp_path, end):
    speaker = script(HANGS)
    speaker.say("more than a pipe holds, and never read " * 5000, "en", 50)
    pids = started(tmp_path)
    assert speaker.speaking
    end(speaker)
    assert not speaker.speaking
    wait_until_gone(*pids)
    assert speaker.last_failure is None


def test_a_new_text_starts_only_when_the_old_one_has_ended(script, tmp_path):
    speaker = script(HANGS)
    speaker.say("one", "en", 50)
    first = started(tmp_path)
    speaker.say("two", "en", 50)
    started(tmp_path)
    assert state_of(first[0]) is None
    assert speaker.speaking


def test_of_many_quick_texts_the_last_is_said(script, tmp_path):
    speaker = script("cat > text")
    for number in range(200):
        speaker.say(str(number), "en", 50)
    eventually(lambda: not speaker.speaking)
    assert (tmp_path / "text").read_text() == "199\n"


def test_a_player_in_the_background_may_finish(script, tmp_path):
    say_all(script("(sleep 0.3; touch played) &"), "one")
    assert (tmp_path / "played").exists()


def test_a_hung_program_is_given_up(script, tmp_path):
    now = [0]
    speaker = script(HANGS, lambda: now[0])
    speaker.say("one", "en", 50)
    pids = started(tmp_path)
    now[0] = 60
    assert not speaker.speaking
    wait_until_gone(*pids)
    eventually(lambda: speaker.last_failure)
    assert "did not finish" in speaker.last_failure


def test_a_failure_is_kept_for_staff_until_speech_works_again(script):
    speaker = script("test {language} = en || { echo no such voice >&2; exit 3; }")
    say_all(speaker, "één", "nl")
    assert speaker.last_failure == "The speech program 'sh' ended with status 3. no such voice"
    assert speaker.problem is None
    say_all(speaker, "one", "en")
    assert speaker.last_failure is None


def test_a_script_that_cannot_start_is_reported(speakers, tmp_path):
    voice = tmp_path / "voice"
    voice.write_bytes(b"#!/bin/sh\r\ncat\r\n")
    voice.chmod(0o755)
    speaker = speakers([str(voice)])
    say_all(speaker, "one")
    assert "could not be started" in speaker.last_failure


@pytest.mark.parametrize(("command", "remedy"), [(None, "apt install espeak-ng"), (["voice"], "Correct")])
def test_without_the_program_staff_are_told_why(speakers, monkeypatch, tmp_path, command, remedy):
    monkeypatch.setenv("PATH", str(tmp_path))
    speaker = speakers(command)
    speaker.say("one", "en", 50)
    assert remedy in speaker.problem
    assert not speaker.speaking


def test_a_closed_speaker_stays_silent(script):
    speaker = script(HANGS)
    speaker.close()
    speaker.say("one", "en", 50)
    assert not speaker.speaking
