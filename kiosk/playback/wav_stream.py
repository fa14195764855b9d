"""Plays the WAV that a speech program writes, while it is still writing."""

from dataclasses import replace

from kiosk.media.pcm import Pcm, plain_wave
from kiosk.playback.mixer import CARD, CardError

_MAX_HEADER = 4096
_MIN_PIECE, _MAX_BUFFERED = 200_000, 2_000_000  # bytes
_PAUSE = bytes(2000)
_MAX_EMPTY_POLLS = 5


class WavStream:
    """The sound is played in pieces. They end where the speaker pauses, so the joins are not heard."""

    def __init__(self, volume: int) -> None:
        self.is_text = False  # the program writes something, but no sound
        self.was_played = False
        self._volume = volume
        self._buffer = bytearray()
        self._format: Pcm | None = None
        self._ticket: object = None
        self._empty_polls = 0

    @property
    def is_wav(self) -> bool:
        return self._format is not None

    @property
    def is_full(self) -> bool:
        return len(self._buffer) >= _MAX_BUFFERED

    @property
    def is_over(self) -> bool:
        return self._ticket is None and not (self._format and len(self._buffer) >= 4)

    def feed(self, data: bytes | None) -> None:
        """Call it often: with what was written, None for nothing yet, and empty bytes at the end."""
        if self.is_text:
            return
        self._buffer += data or b""
        self._empty_polls = 0 if data else self._empty_polls + 1
        if self._format is None:
            self._read_header(at_end=data == b"")
        if self._ticket and not CARD.is_playing(self._ticket):
            self.stop()
        if self._format and not self._ticket:
            end = self._buffer.find(_PAUSE, _MIN_PIECE) + len(_PAUSE) // 2
            if end < _MIN_PIECE:
                end = len(self._buffer) if data == b"" or self._empty_polls >= _MAX_EMPTY_POLLS else 0
            end -= end % 4
            if end:
                self._ticket = CARD.play(replace(self._format, data=bytes(self._buffer[:end])), self._volume)
                self.was_played = True
                del self._buffer[:end]

    def stop(self) -> None:
        if self._ticket:
            CARD.stop(self._ticket)
            self._ticket = None

    def _read_header(self, *, at_end: bool) -> None:
        if not b"RIFF".startswith(self._buffer[:4]):
            self.is_text = True
        elif sound := plain_wave(b"RIFF\xff\xff\xff\x7f" + self._buffer[8:], to_its_end=True):
            self._format, self._buffer = replace(sound, data=b""), bytearray(sound.data)
        elif len(self._buffer) > (4 if at_end else _MAX_HEADER):
            raise CardError("its WAV is not of 16-bit samples in one or two channels")
