"""Plays the WAV that a speech program writes, while it is still writing."""

from dataclasses import replace

from kiosk.media.pcm import Pcm, plain_wave
from kiosk.playback.mixer import CARD, CardError

_LONGEST_HEADER = 4096
_PIECE, _MOST = 200_000, 2_000_000  # bytes
_PAUSE = bytes(2000)
_QUIET_LOOKS = 5


class WavStream:
    """The sound is played in pieces. They end where the speaker pauses, so the joins are not heard."""

    def __init__(self, volume: int) -> None:
        self.is_text = False  # the program writes something, but no sound
        self.was_played = False
        self._volume = volume
        self._waiting = bytearray()
        self._form: Pcm | None = None
        self._ticket: object = None
        self._quiet = 0

    @property
    def is_wave(self) -> bool:
        return self._form is not None

    @property
    def is_full(self) -> bool:
        return len(self._waiting) >= _MOST

    @property
    def is_over(self) -> bool:
        return self._ticket is None and not (self._form and len(self._waiting) >= 4)

    def take(self, data: bytes | None) -> None:
        """Call it often: with what was written, None for nothing yet, and nothing at the end."""
        if self.is_text:
            return
        self._waiting += data or b""
        self._quiet = 0 if data else self._quiet + 1
        if self._form is None:
            self._read_header(is_all=data == b"")
        if self._ticket and not CARD.is_playing(self._ticket):
            self.stop()
        if self._form and not self._ticket:
            end = self._waiting.find(_PAUSE, _PIECE) + len(_PAUSE) // 2
            if end < _PIECE:
                end = len(self._waiting) if data == b"" or self._quiet >= _QUIET_LOOKS else 0
            if end := end - end % 4:
                self._ticket = CARD.play(replace(self._form, data=bytes(self._waiting[:end])), self._volume)
                self.was_played = True
                del self._waiting[:end]

    def stop(self) -> None:
        if self._ticket:
            CARD.stop(self._ticket)
            self._ticket = None

    def _read_header(self, *, is_all: bool) -> None:
        if not b"RIFF".startswith(self._waiting[:4]):
            self.is_text = True
        elif sound := plain_wave(b"RIFF\xff\xff\xff\x7f" + self._waiting[8:], to_its_end=True):
            self._form, self._waiting = replace(sound, data=b""), bytearray(sound.data)
        elif len(self._waiting) > (4 if is_all else _LONGEST_HEADER):
            raise CardError("its WAV is not of 16-bit samples in one or two channels")
