"""Checks of sound and speech. Both are really played, at the kiosk's volume."""

import os
import time
from collections.abc import Callable
from contextlib import closing

from kiosk.content.words import LANGUAGE_NAME
from kiosk.doctor.findings import Check, CheckFinding
from kiosk.doctor.job import Job
from kiosk.media.audio import effect_samples
from kiosk.paths import PACKAGED_CONTENT
from kiosk.playback.mixer import CARD, CardError
from kiosk.playback.speech import Speaker
from kiosk.playback.voices import installed
from kiosk.playback.voices.folder import VoicesFolder
from kiosk.visit.offer import Offer

EFFECT = PACKAGED_CONTENT / "sounds/wake.wav"
SILENT_DRIVERS = ("dummy", "disk")  # of SDL, which uses them only when told to
MOST_SECONDS = 60
ESPEAK = "eSpeak"


def sound(job: Job) -> CheckFinding:
    if not (volume := job.settings.volume):
        return CheckFinding(Check.SOUND, "volume_off")
    if driver := _silent_driver():
        return CheckFinding(Check.SOUND, "sound_diverted", {"driver": driver})
    try:
        ticket = CARD.play(effect_samples(EFFECT), volume)
    except CardError as error:
        return CheckFinding(Check.SOUND, "sound_failed", {"cause": str(error)})
    has_ended = _ends(lambda: CARD.is_playing(ticket))
    return CheckFinding(Check.SOUND, "sound_played" if has_ended else "sound_stalled", {"volume": volume})


def voices(job: Job) -> CheckFinding:
    """Each language that is on offer says its own name."""
    settings, spoken = job.settings, {}
    if not settings.volume:
        return CheckFinding(Check.VOICES, "volume_off")
    with closing(Speaker(settings.speech_command, lambda: 0, job.state)) as speaker:  # `_ends` keeps the time
        if speaker.problem:
            return CheckFinding(
                Check.VOICES, "voice_failed", {"language": "all languages", "cause": speaker.problem}
            )
        if _silent_driver() or not _card_opens():
            return CheckFinding(Check.VOICES, "voices_need_sound")
        for language in Offer.of(job.content, settings).languages:
            speaker.say(job.content.languages[language](LANGUAGE_NAME), language, settings.volume)
            failure = speaker.last_failure if _ends(lambda: speaker.speaking) else "It did not finish."
            if failure:
                return CheckFinding(Check.VOICES, "voice_failed", {"language": language, "cause": failure})
            spoken[language] = _voice_name(job, language)
    names = [f"{language} by {voice}" for language, voice in spoken.items()]
    return CheckFinding(
        Check.VOICES, "voices_plain" if ESPEAK in spoken.values() else "voices_spoke", {"voices": names}
    )


def _voice_name(job: Job, language: str) -> str:
    """In the order in which `Speaker` tries them."""
    if command := job.settings.speech_command:
        return command[0]
    if model := VoicesFolder(job.state).model(language):
        return f"Piper's {model.stem}"
    return (
        "Pico" if installed.has_pico(language) else "MBROLA" if installed.mbrola_command(language) else ESPEAK
    )


def _silent_driver() -> str | None:
    driver = os.environ.get("SDL_AUDIODRIVER")
    return driver if driver in SILENT_DRIVERS else None


def _card_opens() -> bool:
    try:
        CARD.open()
    except CardError:
        return False
    return True


def _ends(is_going_on: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + MOST_SECONDS
    while is_going_on():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True
