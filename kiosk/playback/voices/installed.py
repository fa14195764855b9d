"""The voices that come as system packages. Pico is the clearest, then MBROLA, and eSpeak is last."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from kiosk.media.pcm import Pcm, plain_wave
from kiosk.playback.voices.catalogue import base_language
from kiosk.playback.voices.errors import VoiceError

ESPEAK, PICO = "espeak-ng", "pico2wave"
if sys.platform == "win32" and not shutil.which(ESPEAK):  # where its installer puts it
    ESPEAK = os.path.expandvars(r"%ProgramFiles%\eSpeak NG\espeak-ng.exe")
MBROLA_FOLDER = Path("/usr/share/mbrola")
_MBROLA_VOICES = {"nl": "nl2", "fr": "fr4", "de": "de7"}
_PICO_VOICES = {"en": "en-GB", "fr": "fr-FR", "de": "de-DE", "es": "es-ES", "it": "it-IT"}
_PICO_SECONDS = 10


def espeak_command(voice: str = "{language}", speed: int = 160) -> tuple[str, ...]:
    return ESPEAK, "--stdin", "-b", "1", "-s", str(speed), "-v", voice, "-a", "{volume}"


def mbrola_command(language: str) -> tuple[str, ...] | None:
    """eSpeak with MBROLA's voice, if that is installed for the language."""
    voice = _MBROLA_VOICES.get(base_language(language))
    if voice and shutil.which("mbrola") and (MBROLA_FOLDER / voice).exists():
        return espeak_command(f"mb-{voice}", 140)
    return None


def has_pico(language: str) -> bool:
    return base_language(language) in _PICO_VOICES and shutil.which(PICO) is not None


def pico_sound(sentence: str, language: str) -> Pcm:
    """Raises `VoiceError`. Pico writes only to a file."""
    from tempfile import TemporaryDirectory

    text = sentence.replace("<", " ").encode()  # it obeys tags, and some of those read and write files
    try:
        with TemporaryDirectory(prefix="cavagnole-") as folder:
            file = Path(folder, "said.wav")
            command = [PICO, "-l", _PICO_VOICES[base_language(language)], "-w", str(file)]
            subprocess.run(command, input=text, capture_output=True, check=True, timeout=_PICO_SECONDS)
            sound = plain_wave(file.read_bytes())
    except subprocess.CalledProcessError as error:
        raise VoiceError(f"The speech program '{PICO}' ended with status {error.returncode}.") from None
    except (OSError, subprocess.TimeoutExpired):
        sound = None
    if sound is None:
        raise VoiceError(f"The speech program '{PICO}' made no sound.")
    return sound
