"""Streams a film. Its picture and its sound each follow the kiosk's clock, in a thread of their own."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Condition, Event, Thread
from typing import IO, NamedTuple

from kiosk.media.errors import MediaError
from kiosk.media.isolate import start_subprocess
from kiosk.media.video.check import soundtrack
from kiosk.media.video.frames import REQUEST, RESPONSE, serve_frames
from kiosk.playback.mixer import CARD, CardError, CardInUse

Size = tuple[int, int]

_POLL_SECONDS, _RETRY_SECONDS = 0.02, 2
_MAX_DRIFT = 0.15  # seconds; the mixer's own position jitters by half of that


class FilmFrame(NamedTuple):
    moment: float
    size: Size
    pixels: bytes  # RGBA, the top row first


class FilmStream:
    """`sound_due` gives the moment that should be sounding and its volume, or None for silence."""

    def __init__(self, path: Path, sound_due: Callable[[], tuple[float, int] | None]) -> None:
        self.seconds: float | None = None  # known once the film can start
        self.frame: FilmFrame | None = None
        self.failure: str | None = None
        self.sound_failure: str | None = None
        self.is_sound_playing = False
        self._path, self._sound_due = path, sound_due
        self._changed, self._closed = Condition(), Event()
        self._requested: tuple[float, Size] | None = None
        self._delivered: tuple[float, Size] | None = None
        self._kill: Callable[[], None] = lambda: None
        Thread(target=self._run, name="film", daemon=True).start()

    def request_frame(self, moment: float, box: Size) -> None:
        """Ask for a frame. Whatever was asked before and has not been begun is dropped."""
        with self._changed:
            self._requested = moment, box
            self._changed.notify_all()

    def wait(self, seconds: float) -> None:
        """Until the frame that was asked for is there."""
        with self._changed:
            self._changed.wait_for(
                lambda: self._delivered == self._requested or self._closed.is_set(), seconds
            )

    def close(self) -> None:
        with self._changed:
            self._closed.set()
            self._changed.notify_all()
        self._kill()

    def _run(self) -> None:
        try:
            track = soundtrack(self._path)
            if track.stat().st_size:
                Thread(target=self._play_sound, args=(track,), name="film sound", daemon=True).start()
            with start_subprocess(serve_frames, self._path) as child:
                assert child.stdin and child.stdout
                self._kill = child.kill
                try:
                    self._fetch_frames(child.stdin, child.stdout)
                finally:
                    child.kill()
        except (MediaError, OSError, EOFError) as error:
            if not self._closed.is_set():
                self.failure = error.message if isinstance(error, MediaError) else "Its decoder stopped."
        finally:
            self.close()

    def _fetch_frames(self, requests: IO[bytes], responses: IO[bytes]) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._requested != self._delivered or self._closed.is_set())
                request = self._requested
                if self._closed.is_set() or request is None:
                    return
            requested_moment, (max_width, max_height) = request
            requests.write(REQUEST.pack(requested_moment, max_width, max_height))
            requests.flush()
            seconds, moment, width, height = RESPONSE.unpack(_read_exactly(RESPONSE.size, responses))
            if width > max_width + 2 or height > max_height + 2:
                raise EOFError  # no frame, but the error with which the process ended
            if width:
                self.frame = FilmFrame(moment, (width, height), _read_exactly(width * height * 4, responses))
            with self._changed:
                self.seconds, self._delivered = seconds, request
                self._changed.notify_all()

    def _play_sound(self, track: Path) -> None:
        ticket, volume = None, 0
        while not self._closed.wait(_POLL_SECONDS):
            position, due = CARD.position(ticket), self._sound_due()
            self.is_sound_playing = position is not None
            if due is None:
                CARD.stop(ticket)
            elif position is None or abs(position - due[0]) > _MAX_DRIFT or volume != due[1]:
                try:
                    with suppress(CardInUse):
                        CARD.open()  # which may take a while
                        if due := self._sound_due():
                            ticket, volume = CARD.stream(track, due[1], due[0]), due[1]
                    self.sound_failure = None
                    self._closed.wait(5 * _POLL_SECONDS)
                except CardError as error:
                    self.sound_failure = str(error)
                    self._closed.wait(_RETRY_SECONDS)
        CARD.stop(ticket)


def _read_exactly(count: int, file: IO[bytes]) -> bytes:
    if len(data := file.read(count)) < count:
        raise EOFError
    return data
