"""Spoken guidance, by the museum's speech command, or else by the clearest voice that there is.

A command reads text on its standard input. The kiosk plays the WAV that it writes, so that speech and
effects share the sound card. A program that writes none is taken to play by itself.
"""

import re
import shutil
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext
from copy import copy
from dataclasses import replace
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING, NamedTuple

from kiosk.media.errors import MediaError
from kiosk.media.pcm import Pcm
from kiosk.playback.voices import installed
from kiosk.playback.voices.errors import VoiceError
from kiosk.playback.voices.folder import VoicesFolder, sentence_file
from kiosk.playback.voices.natural import NaturalVoices
from kiosk.playback.voices.sentences import as_plain_text, split_opening, split_sentences

if TYPE_CHECKING:
    from kiosk.playback.speech_process import SpeechProcess
    from kiosk.playback.wav_stream import WavStream

DEFAULT_COMMAND = installed.espeak_command()

# A program that needs longer than this has hung. A slow voice reads twice as many letters in a second.
_SECONDS_TO_START, _LETTERS_A_SECOND = 15, 6
_POLL_SECONDS, _EXIT_TIMEOUT = 0.02, 2
_KEPT_OUTPUT = 300
_SENTENCE_PAUSE = 0.2  # seconds
_NO_CARD = re.compile(r"^error: .*|^.*open error.*", re.MULTILINE)  # eSpeak and aplay, when they get no card
_wav_commands: set[tuple[str, ...]] = set()  # the commands that have been seen to write a WAV


class Speaker:
    """Says one thing at a time. Call it from one thread; only `close` ever waits.

    `problem` tells staff why nothing can be said at all. `last_failure` tells them what went wrong with the
    latest text; that may pass, so the next text is tried all the same. `state` is the folder in which
    `cavagnole voices` has put its voices.
    """

    def __init__(
        self,
        command: Sequence[str] | None = None,
        clock: Callable[[], float] = time.monotonic,
        state: Path | None = None,
    ) -> None:
        self._command = tuple(command or ())
        self._natural = NaturalVoices(VoicesFolder(state.absolute())) if state and not command else None
        self._clock = clock
        self._latest: _Utterance | None = None
        self._closed = False
        self.problem = _program_problem((command or DEFAULT_COMMAND)[0])
        if self.problem and not command and self._has_other_voice():
            self.problem = None
        self.last_failure: str | None = None

    @property
    def speaking(self) -> bool:
        return self._latest is not None and self._latest.is_alive() and self._latest.should_continue

    def say(self, text: str, language: str, volume: int) -> None:
        """Interrupt what is being said, and say `text` at a `volume` from 0 to 100."""
        self.play(None, text, language, volume)

    def play(self, recording: Path | None, text: str, language: str, volume: int) -> None:
        """As `say`, but a recording comes first. That needs no speech program."""
        self.stop()
        text = "" if self.problem else as_plain_text(text)
        if self._closed or not (text or recording):
            return
        request = _Request(self._command, text, language, max(0, min(100, int(volume))), recording)
        self._latest = _Utterance(request, self._natural, self._clock, self._latest, self._set_failure)
        self._latest.start()

    def keep_loaded(self, language: str | None) -> None:
        """Have the natural voice ready for a visitor who has speech on. None gives its memory back."""
        if self._natural:
            self._natural.keep_loaded(None if self._closed else language)

    def stop(self) -> None:
        if self._latest:
            self._latest.interrupted.set()

    def close(self) -> None:
        """Stop speaking for good, and leave no process behind."""
        self._closed = True
        self.stop()
        self.keep_loaded(None)
        if self._latest:
            self._latest.join(2 * _EXIT_TIMEOUT)

    def muted_copy(self) -> "Speaker":
        """It has the same `problem`, and says nothing."""
        muted = copy(self)
        muted._closed, muted._latest, muted._natural = True, None, None
        return muted

    def _has_other_voice(self) -> bool:
        return bool(shutil.which(installed.PICO) or (self._natural and self._natural.folder.has_models))

    def _set_failure(self, failure: str | None) -> None:
        self.last_failure = failure


class _Request(NamedTuple):
    command: tuple[str, ...]  # empty if the museum has set none
    text: str
    language: str
    volume: int
    recording: Path | None

    @property
    def is_espeak(self) -> bool:
        """Whether it is eSpeak about to play by itself, which can be asked for the sound instead."""
        name = Path(self.command[0]).name.lower().removesuffix(".exe")
        return name in ("espeak", "espeak-ng") and not {"-w", "-q"} & {*self.command}

    @property
    def arguments(self) -> list[str]:
        program, *rest = (
            word.replace("{volume}", str(self.volume)).replace("{language}", self.language)
            for word in self.command
        )
        return [program, *rest, "--stdout"] if self.is_espeak else [program, *rest]

    @property
    def gain(self) -> int:
        """The volume is ours to set if the program is not told it."""
        return 100 if any("{volume}" in word for word in self.command) else self.volume


class _Utterance(Thread):
    """One text, from its start until its program and all the children of that are gone."""

    def __init__(
        self,
        request: _Request,
        natural: NaturalVoices | None,
        clock: Callable[[], float],
        previous: Thread | None,
        report: Callable[[str | None], None],
    ) -> None:
        super().__init__(name="speech", daemon=True)
        self.interrupted = Event()
        self._request = request
        self._natural = natural
        self._clock = clock
        self._deadline = clock() + _SECONDS_TO_START + len(request.text) / _LETTERS_A_SECOND
        self._previous = previous
        self._report = report

    @property
    def should_continue(self) -> bool:
        return not self.interrupted.is_set() and self._clock() < self._deadline

    def run(self) -> None:
        if self._previous:
            self._previous.join(_EXIT_TIMEOUT)  # it may still hold the sound card
            self._previous = None  # or every text ever said would stay in memory
        if not self.should_continue:
            return
        recording_failure = self._play(self._request.recording) if self._request.recording else None
        failure = None
        if self._request.text and not self.interrupted.is_set():
            failure = self._run_command() if self._request.command else self._speak_in_clearest_voice()
        if not self.interrupted.is_set():
            self._report(recording_failure or failure)

    def _speak_in_clearest_voice(self) -> str | None:
        """What one voice fails to say is left to the next. Returns the first failure."""
        from kiosk.playback.mixer import CardError  # not at the top, to keep it out of start-up

        language, failure = self._request.language, None
        unsaid = split_sentences(self._request.text, language)
        for speak in (self._speak_by_piper, self._speak_by_pico):
            try:
                speak(unsaid)
            except VoiceError as error:
                failure = failure or str(error)
            except CardError as error:
                return f"Speech cannot be heard: {error}."
            if not self.should_continue:
                return failure or "The voice did not finish, and was stopped."
            if not unsaid:
                return failure
        command = installed.mbrola_command(language) or DEFAULT_COMMAND
        self._request = self._request._replace(command=command, text=" ".join(unsaid))
        last_failure = self._run_command()
        return failure or last_failure

    def _speak_by_piper(self, unsaid: list[str]) -> None:
        natural = self._natural
        if not (natural and unsaid and (model := natural.folder.model(self._request.language))):
            return
        if not sentence_file(model, unsaid[0]).exists():
            unsaid[:1] = split_opening(unsaid[0])
        try:
            self._play_sentences(
                unsaid, lambda each: natural.sound(model, each, lambda: self.should_continue)
            )
        finally:
            natural.end_text(has_hung=self._clock() >= self._deadline)

    def _speak_by_pico(self, unsaid: list[str]) -> None:
        if installed.has_pico(self._request.language):
            self._play_sentences(unsaid, lambda each: installed.pico_sound(each, self._request.language))

    def _play_sentences(self, unsaid: list[str], render: Callable[[str], Pcm | None]) -> None:
        """Each is rendered while the one before it plays, and leaves the list when it begins."""
        from kiosk.playback.mixer import CARD

        ticket: object = None

        def finish_playing() -> None:
            if ticket:
                while self.should_continue and CARD.is_playing(ticket):
                    self.interrupted.wait(_POLL_SECONDS)
                CARD.stop(ticket)

        try:
            while unsaid and self.should_continue and (sound := render(unsaid[0])):
                finish_playing()
                if self.should_continue:
                    seconds = 0 if unsaid.pop(0).endswith(",") else _SENTENCE_PAUSE
                    pause = bytes(2 * sound.channels * int(seconds * sound.rate))
                    ticket = CARD.play(replace(sound, data=sound.data + pause), self._request.volume)
        finally:
            finish_playing()

    def _run_command(self) -> str | None:
        from kiosk.playback.mixer import CardError

        try:
            failure = self._speak()
        except CardError as error:
            failure = f"cannot be heard: {error}."
        except (OSError, ValueError) as error:
            failure = f"could not be started: {getattr(error, 'strerror', None) or error}."
        return f"The speech program '{self._request.command[0]}' {failure}" if failure else None

    def _play(self, recording: Path) -> str | None:
        """Play it to its end, and say how that failed if it did. Only stalls count against the deadline."""
        from kiosk.media.audio import recording_file
        from kiosk.playback.mixer import CARD, CardError

        try:
            ticket = CARD.stream(recording_file(recording), self._request.volume)
        except MediaError as error:
            return f"A recording cannot be played. {error.message}"
        except CardError as error:
            return f"A recording cannot be heard: {error}."
        deadline = self._deadline
        while self.should_continue and (position := CARD.position(ticket)) is not None:
            self._deadline = deadline + position
            self.interrupted.wait(_POLL_SECONDS)
        CARD.stop(ticket)
        return None

    def _speak(self) -> str | None:
        """Run the program, and say how it failed if it did."""
        from kiosk.playback.mixer import CARD
        from kiosk.playback.speech_process import SpeechProcess
        from kiosk.playback.wav_stream import WavStream

        request, sound = self._request, WavStream(self._request.gain)
        with (
            nullcontext() if request.is_espeak or request.command in _wav_commands else CARD.lent(),
            closing(SpeechProcess(request.arguments, request.text)) as process,
        ):
            try:
                messages = self._communicate(process, sound)
            finally:
                sound.stop()
                if sound.is_wav:
                    _wav_commands.add(request.command)
        if messages is None:
            return "did not finish, and was stopped."
        if process.status:
            return f"ended with status {process.status}. {as_plain_text(messages)}".rstrip()
        if not sound.was_played and (error_line := _NO_CARD.search(messages)):
            return f"made no sound. {as_plain_text(error_line[0])}"
        if not sound.was_played and (request.is_espeak or request.command in _wav_commands):
            return f"made no sound. {as_plain_text(messages)}".rstrip()
        return None

    def _communicate(self, process: "SpeechProcess", sound: "WavStream") -> str | None:
        """Play the program's sound. Returns the end of its text output; None if cut short.

        A script's children share its output, so that closes only when the last of them has finished.
        """
        messages = b""
        while self.should_continue:
            output = None if sound.is_full else process.stdout.read()
            stderr = process.stderr.read()
            sound.feed(output)
            messages += stderr or b""
            if output and sound.is_text:
                messages += output
            messages = messages[-_KEPT_OUTPUT:]
            if output == stderr == b"" and process.status is not None and sound.is_over:
                return messages.decode(errors="replace")
            if not output:
                self.interrupted.wait(_POLL_SECONDS)
        return None


def _program_problem(program: str) -> str | None:
    if "\0" not in program and shutil.which(program):
        return None
    if program == DEFAULT_COMMAND[0] and sys.platform == "win32":
        return "No voice is installed. Run 'cavagnole voices', or install eSpeak NG."
    if program == DEFAULT_COMMAND[0]:
        return f"The speech program '{program}' is not installed. Install it (sudo apt install {program})."
    return f"The speech program '{program}' is missing or may not be run. Correct the speech command."
