"""The one client of the sound card, through which effects, speech, recordings and films all play.

It calls the SDL_mixer that comes with Kivy. Kivy's own player opens the card once and never again, and
hands SDL files on which that aborts. A card can hang, so the interface's thread calls nothing here.
"""

import ctypes
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_char_p, c_double, c_int, c_void_p
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import RLock
from typing import Any

from kiosk.media.pcm import Pcm

_RATE, _S16, _BUFFER, _CHANNELS, _MAX_VOLUME = 44100, 0x8010, 1024, 32, 128
_INIT_AUDIO, _PLAYING, _ANY = 0x10, 1, -1
_FADE_MILLISECONDS = 120
_LEND_TIMEOUT = 1.5  # seconds that the effects get to end before the card is lent
_SIGNATURES: dict[str, tuple[Any, ...]] = {  # of the calls that take or give more than ints; the result first
    "SDL_GetError": (c_char_p,),
    "SDL_RWFromConstMem": (c_void_p, c_char_p, c_int),
    "Mix_OpenAudioDevice": (c_int, c_int, ctypes.c_uint16, c_int, c_int, c_char_p, c_int),
    "Mix_LoadWAV_RW": (c_void_p, c_void_p, c_int),
    "Mix_VolumeChunk": (c_int, c_void_p, c_int),
    "Mix_PlayChannelTimed": (c_int, c_int, c_void_p, c_int, c_int),
    "Mix_FreeChunk": (None, c_void_p),
    "Mix_LoadMUS": (c_void_p, c_char_p),
    "Mix_FadeInMusicPos": (c_int, c_void_p, c_int, c_int, c_double),
    "Mix_GetMusicPosition": (c_double, c_void_p),
    "Mix_FreeMusic": (None, c_void_p),
}


class CardError(Exception):
    """Nothing can be played just now. The text says why."""


class CardInUse(CardError):
    """The card has been released for another program to use."""


class SoundCard:
    """`play` and `stream` return a ticket, which identifies the sound in later calls."""

    def __init__(self) -> None:
        self._lock = RLock()
        self._is_open = False
        self._borrowers = 0
        self._chunks: dict[object, tuple[int, int]] = {}  # by ticket: the channel, and SDL's copy
        self._stream: tuple[object, int] | None = None

    def play(self, sound: Pcm, volume: int) -> object:
        """Start a sound, over whatever else is playing. Raises `CardError`."""
        frame = 2 * sound.channels
        # SDL aborts on a sound that comes to nothing at the card's rate, so each gets a moment of silence.
        padded = sound.data[: len(sound.data) // frame * frame] + bytes(frame * (sound.rate // 500))
        data, ticket = replace(sound, data=padded).as_wave(), object()
        with self._lock:
            self.open()
            sdl = _sdl()
            for each in list(self._chunks):
                if not self.is_playing(each):
                    self.stop(each)
            if len(self._chunks) == _CHANNELS:
                return ticket  # among so many sounds it will not be missed
            chunk = sdl.Mix_LoadWAV_RW(sdl.SDL_RWFromConstMem(data, len(data)), 1)
            if not chunk:
                raise CardError(_sdl_error())
            sdl.Mix_VolumeChunk(chunk, volume * _MAX_VOLUME // 100)
            channel = min({*range(_CHANNELS)} - {taken for taken, _ in self._chunks.values()})
            self._chunks[ticket] = sdl.Mix_PlayChannelTimed(channel, chunk, 0, _ANY), chunk
        return ticket

    def stream(self, path: Path, volume: int, start: float = 0) -> object:
        """Stream from disk a FLAC file that we wrote, in place of the one before. Raises `CardError`."""
        with self._lock:
            self.open()
            sdl = _sdl()
            if self._stream:
                self.stop(self._stream[0])
            music = sdl.Mix_LoadMUS(bytes(path))
            if not music:
                raise CardError(_sdl_error())
            self._stream = object(), music
            sdl.Mix_VolumeMusic(volume * _MAX_VOLUME // 100)
            sdl.Mix_FadeInMusicPos(music, 0, 0, start)
            return self._stream[0]

    def open(self) -> None:
        """Open the card if need be; call it ahead of a sound that must start on time. Raises `CardError`."""
        with self._lock:
            if self._is_alive():
                return
            self.release()
            is_started = _sdl().SDL_InitSubSystem(_INIT_AUDIO) == 0
            if not is_started or _sdl().Mix_OpenAudioDevice(_RATE, _S16, 2, _BUFFER, None, 0):
                cause = f"the sound card is absent or busy ({_sdl_error()})"
                if is_started:
                    _sdl().SDL_QuitSubSystem(_INIT_AUDIO)
                raise CardInUse(cause) if self._borrowers else CardError(cause)
            _sdl().Mix_AllocateChannels(_CHANNELS)
            self._is_open = True

    def position(self, ticket: object) -> float | None:
        """How many seconds into its file a stream is; None once it is over."""
        with self._lock:
            if self._stream and self.is_playing(ticket):
                return float(_sdl().Mix_GetMusicPosition(self._stream[1]))
            return None

    def is_playing(self, ticket: object) -> bool:
        with self._lock:
            if ticket in self._chunks:
                return self._is_alive() and bool(_sdl().Mix_Playing(self._chunks[ticket][0]))
            is_stream = self._stream is not None and self._stream[0] is ticket
            return is_stream and self._is_alive() and bool(_sdl().Mix_PlayingMusic())

    def stop(self, ticket: object) -> None:
        with self._lock:
            if ticket in self._chunks:
                _sdl().Mix_FreeChunk(self._chunks.pop(ticket)[1])
            elif self._stream and self._stream[0] is ticket:
                _sdl().Mix_FreeMusic(self._stream[1])
                self._stream = None

    def fade_out(self, ticket: object) -> None:
        """End a sound that `play` began, without a click."""
        with self._lock:
            if ticket in self._chunks and self.is_playing(ticket):
                _sdl().Mix_FadeOutChannel(self._chunks[ticket][0], _FADE_MILLISECONDS)

    def release(self) -> None:
        """Stop every sound and close the card. The next sound opens it again."""
        with self._lock:
            for ticket in self._tickets():
                self.stop(ticket)
            if self._is_open:
                self._is_open = False
                _sdl().Mix_CloseAudio()
                _sdl().SDL_QuitSubSystem(_INIT_AUDIO)

    @contextmanager
    def lent(self) -> Iterator[None]:
        """Leave the card to a program that plays by itself, if our sounds end soon enough."""
        until = time.monotonic() + _LEND_TIMEOUT
        while self._is_busy() and time.monotonic() < until:
            time.sleep(0.02)
        with self._lock:
            self._borrowers += 1
            if not self._is_busy():
                self.release()
        try:
            yield
        finally:
            with self._lock:
                self._borrowers -= 1

    def _tickets(self) -> list[object]:
        return [*self._chunks, self._stream[0]] if self._stream else list(self._chunks)

    def _is_busy(self) -> bool:
        with self._lock:
            return any(map(self.is_playing, self._tickets()))

    def _is_alive(self) -> bool:
        """False once the card is unplugged. The mixer does not expose its device's number, but it is low."""
        return self._is_open and any(
            _sdl().SDL_GetAudioDeviceStatus(each) == _PLAYING for each in range(1, 5)
        )


def _sdl_error() -> str:
    return str(_sdl().SDL_GetError().decode(errors="replace"))


@cache
def _sdl() -> Any:
    try:
        sdl = _Calls([ctypes.CDLL(str(library)) for library in _libraries()])
        for name, (result, *arguments) in _SIGNATURES.items():
            call = getattr(sdl, name)
            call.restype, call.argtypes = result, arguments
    except (OSError, AttributeError) as error:
        raise CardError(f"SDL_mixer 2.6 or later is needed ({error})") from error
    sdl.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
    return sdl


class _Calls:
    """Those of SDL and of its mixer. The two may be one library, as the mixer is linked to SDL."""

    def __init__(self, libraries: list[ctypes.CDLL]) -> None:
        self._libraries = libraries

    def __getattr__(self, name: str) -> Any:
        return getattr(self._libraries[0 if name.startswith("SDL_") else -1], name)


def _libraries() -> list[Path]:
    """The mixer is last."""
    from ctypes.util import find_library

    if sys.platform == "win32":
        from kivy_deps import sdl2

        return [Path(sdl2.dep_bins[0], name) for name in ("SDL2.dll", "SDL2_mixer.dll")]
    kivy = find_spec("kivy")
    home = Path(kivy.origin).parents[1] if kivy and kivy.origin else Path()
    bundled = [*home.glob("Kivy.libs/libSDL2-*"), *home.glob("Kivy.libs/libSDL2_mixer*")]
    bundled += home.glob("kivy/.dylibs/*SDL2_mixer*")
    return bundled or [Path(find_library("SDL2_mixer") or "SDL2_mixer")]


CARD = SoundCard()  # SDL has one mixer for the whole process
