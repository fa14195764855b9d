"""The draw box's public interface: polling for events, lights, enrolment and the guided test."""

import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.drawbox.config import SERIAL_READERS, BoxConfig
from kiosk.drawbox.enrolment import Enrolment
from kiosk.drawbox.errors import BoxError, BoxErrorKind
from kiosk.drawbox.events import Ball, Draw, Event, New, UnknownTag
from kiosk.drawbox.inbox import Inbox
from kiosk.drawbox.keyboard import MAX_POLL_GAP, Keyboard
from kiosk.drawbox.lights import Lights, RingSignal
from kiosk.drawbox.link import Link
from kiosk.drawbox.reads import Read, ReadKind
from kiosk.drawbox.tags import TagFile

if TYPE_CHECKING:
    from kiosk.drawbox.self_test import SelfTest

MAX_PER_POLL = 16
READS_KEPT = 8
TAGS_CHECKED_EVERY = 1.0
ANSWER_SECONDS = 1.5


class BoxState(StrEnum):
    NONE = "none"
    SEARCHING = "searching"
    CONNECTED = "connected"


class DrawBox:
    """Use it from one thread, and call `poll` often. `on_read`, if set, sees heartbeats and repeats too."""

    def __init__(
        self, config: BoxConfig, tags_path: Path, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.config = config
        self.on_read: Callable[[Read], None] | None = None
        self._clock = clock
        self._tags = TagFile(tags_path)
        self._tags_checked = clock()
        self._inbox = Inbox(config.repeat_gap, clock)
        self._keyboard = Keyboard()
        self._reads: deque[Read] = deque(maxlen=READS_KEPT)
        self._enrolment: Enrolment | None = None
        self._greeting: str | None = None
        self._last_by_tag: bool | None = None
        self._test: SelfTest | None = None
        self._lights = Lights()
        self._answer, self._answer_until = RingSignal.OFF, -inf
        self._link: Link | None = None
        self._stopped_link: Link | None = None
        self._start_link()

    @property
    def state(self) -> BoxState:
        """A keyboard reader has no link that could be watched, so it always counts as connected."""
        if self._link:
            return BoxState.CONNECTED if self._link.connected else BoxState.SEARCHING
        return BoxState.CONNECTED if self.config.reader == "keyboard" else BoxState.NONE

    @property
    def device(self) -> str | None:
        """The port in use, while connected."""
        return self._link.device if self._link else None

    @property
    def fault(self) -> BoxError | None:
        if self._link and (fault := self._link.fault):  # read once: the link's thread may clear it
            return fault
        problem = self._tags.problem
        return BoxError(BoxErrorKind.TAGS, str(self._tags.path), problem) if problem else None

    @property
    def reads(self) -> tuple[Read, ...]:
        """The last few, oldest first, without heartbeats and repeats."""
        return tuple(self._reads)

    @property
    def tags(self) -> Mapping[str, int]:
        """The ball of each enrolled tag."""
        return self._tags.balls

    @property
    def uses_tags(self) -> bool:
        """Whether visitors should put their ball on a reader, rather than press its number."""
        if self.config.reader != "lines":
            return True
        return bool(self._tags.balls) if self._last_by_tag is None else self._last_by_tag

    @property
    def has_reads(self) -> bool:
        """Whether anything waits for `poll`."""
        return bool(self._inbox)

    def poll(self) -> list[Event]:
        """What happened since the last call, in order. It never waits for the box."""
        if not 0 <= self._clock() - self._tags_checked < TAGS_CHECKED_EVERY:
            self._check_tags()
        self._take_typed(self._keyboard.finish_if_silent(self._clock()))
        self._pass_on_lights()
        if not self._inbox:
            return []
        reads = self._inbox.take(MAX_PER_POLL)
        if any(read.tag and not read.repeat for read in reads):
            self._check_tags()
        return [event for read in reads if (event := self._receive(read))]

    def key(self, scancode: int) -> bool:
        """Offer a key press. True if a reader typed it, so that it must not be taken for a visitor's."""
        in_burst, read = self._keyboard.press(scancode, self._clock())
        self._take_typed(read)
        return in_burst

    def tolerate_slow_frames(self) -> None:
        """For a loop that polls on every frame: a slow frame then never cuts a typed tag in two."""
        self._keyboard.max_poll_gap = MAX_POLL_GAP

    @property
    def lights(self) -> Lights:
        """What the box should be showing now."""
        if self._test and not self._test.done:
            return self._test.lights
        if self._clock() < self._answer_until:
            return replace(self._lights, ring=self._answer)
        return self._lights

    def show(self, lights: Lights) -> None:
        """Call it as often as you like."""
        self._lights = lights
        self._pass_on_lights()

    def answer(self, signal: RingSignal) -> None:
        """Show this on the ring for a moment."""
        self._answer, self._answer_until = signal, self._clock() + ANSWER_SECONDS
        self._pass_on_lights()

    def enrol(self, balls: Sequence[int], replace: bool) -> Enrolment:
        """Until the enrolment is done, `poll` hands it the tags and returns no events."""
        enrolment = Enrolment(self._tags, balls, replace)
        if self._enrolment:
            self._enrolment.cancel()
        self._enrolment = enrolment
        return enrolment

    def test(self) -> "SelfTest":
        """Until the test is done, it has the lights, and `poll` hands it all that comes."""
        from kiosk.drawbox.self_test import SelfTest  # not needed for the kiosk's start

        self._check_tags()
        self._test = SelfTest(self.config.reader, self.tags)
        return self._test

    def reconfigure(self, config: BoxConfig) -> None:
        """Take other settings without waiting. The port is reopened only if they concern it."""
        same_link = replace(config, repeat_gap=0) == replace(self.config, repeat_gap=0)
        self.config = config
        self._inbox.repeat_gap = config.repeat_gap
        if not same_link:
            self._greeting = self._last_by_tag = None
            self._stop_link()
            self._start_link()

    def close(self) -> None:
        self._stop_link()
        if self._stopped_link:
            self._stopped_link.join(timeout=2)  # a URL that is still connecting may take longer

    def _start_link(self) -> None:
        if self.config.port and self.config.reader in SERIAL_READERS:
            self._link = Link(self.config, self._inbox, self._clock, after=self._stopped_link)
            self._pass_on_lights()

    def _pass_on_lights(self) -> None:
        if self._link:
            self._link.lights = self.lights

    def _stop_link(self) -> None:
        if self._link:
            self._link.stop()
            self._link, self._stopped_link = None, self._link

    def _take_typed(self, read: Read | None) -> None:
        if read and self.config.reader == "keyboard":
            self._inbox.put(read)

    def _check_tags(self) -> None:
        self._tags_checked = self._clock()
        self._tags.refresh()

    def _receive(self, read: Read) -> Event | None:
        if read.tag:
            read = replace(read, ball=self._tags.balls.get(read.tag))
        if self.on_read:
            self.on_read(read)
        if read.repeat or read.kind is ReadKind.PING:
            return None
        if read.kind is ReadKind.HELLO:
            if read.detail == self._greeting:
                return None
            self._greeting = read.detail
            self._last_by_tag = False if "buttons" in read.detail.lower() else None
        if read.ball:
            self._last_by_tag = bool(read.tag)
        self._reads.append(read)

        if self._enrolment and not self._enrolment.done:
            if read.tag:
                self._enrolment.present(read.tag)
                self.answer(RingSignal.DRAWN if self._enrolment.conflict else RingSignal.READ)
            return None
        if self._test and not self._test.done:
            self._test.receive(read)
            return None
        return _event(read)


def _event(read: Read) -> Event | None:
    if read.ball:
        return Ball(read.ball, by_tag=bool(read.tag))
    if read.tag:
        return UnknownTag(read.tag)
    if read.kind is ReadKind.DRAW:
        return Draw()
    return New() if read.kind is ReadKind.NEW else None
