"""Takes the loudspeaker from a kiosk, so that it shows all that it would at its real volume."""

import sys
from collections import deque
from pathlib import Path

from kiosk.faults import Faults
from kiosk.playback.effects import SoundEffects
from kiosk.playback.speech import Speaker
from kiosk.tour.robot import Robot
from kiosk.visit.film_player import FilmPlayer

MUTE = (sys.executable, "-S", "-c", "")  # a speech command that every system has


class SilentSpeaker(Speaker):
    """Is done at once. A real process takes real time, and would keep a visit alive on a busy machine."""

    recording: Path | None = None  # the latest that it would have played

    def play(self, recording: Path | None, text: str, language: str, volume: int) -> None:
        self.recording = recording


class SilentEffects(SoundEffects):
    """`heard` has the latest that would have sounded."""

    def __init__(self, faults: Faults) -> None:
        super().__init__(faults)
        self.heard: deque[Path] = deque(maxlen=32)

    def play(self, name: str, path: Path | None, volume: int) -> None:
        if path and volume:
            self.heard.append(path)


class SilentFilmPlayer(FilmPlayer):
    def _sound_due(self) -> None:
        return None


def silence(robot: Robot) -> None:
    exhibit, faults = robot.exhibit, robot.exhibit.services.faults
    exhibit.guide.speaker = SilentSpeaker(MUTE)
    exhibit.film_player = SilentFilmPlayer(exhibit.place, exhibit.guide, faults)
    robot.root.sounds = SilentEffects(faults)
