import pytest

from kiosk.doctor import audio_checks


@pytest.fixture
def card(card_output, monkeypatch):
    """The file that the sound goes to counts as a loudspeaker."""
    monkeypatch.setattr(audio_checks, "SILENT_DRIVERS", ())
    return card_output


def outcomes(job):
    return audio_checks.sound(job).outcome, audio_checks.voices(job).outcome


def test_a_silent_kiosk_does_not_fail(job_with):
    assert outcomes(job_with("volume: 0")) == ("not_used", "not_used")


def test_sound_that_goes_nowhere_does_not_pass(job_with, card_output):
    assert outcomes(job_with("speech_command: ['true']")) == ("not_checked", "not_checked")


def test_no_sound_card(job_with, card, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    assert outcomes(job_with("speech_command: ['true']")) == ("failed", "not_checked")


@pytest.mark.process
@pytest.mark.parametrize("program", ["'false'", "no-such-program"])
def test_a_voice_that_fails_is_named(job_with, card, program):
    finding = audio_checks.voices(job_with(f"speech_command: [{program}]"))
    assert (finding.outcome, program in finding.message) == ("failed", True)


@pytest.mark.exhaustive
@pytest.mark.process
def test_sound_and_speech_are_really_played_and_need_no_natural_voice(job_with, card):
    job = job_with("languages: [nl]", "language: nl")
    for check in (audio_checks.sound, audio_checks.voices):
        before = len(card.samples)
        assert check(job).outcome == "passed"
        assert abs(card.samples[before:]).max() > 0.01
