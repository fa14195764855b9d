"""What a ball or a button from the draw box does to a visit, as docs/technicians/draw-box.md describes."""

from math import inf

from kiosk.drawbox.events import Ball, Draw, Event, New
from kiosk.drawbox.lights import Lights, RingSignal
from kiosk.visit.box.stuck_buttons import Effect, StuckInputFilter, StuckLimits
from kiosk.visit.classroom import Classroom
from kiosk.visit.play import Play
from kiosk.visit.state import Screen
from kiosk.visit.table.lesson import LessonPart
from kiosk.visit.visit import Visit

Press = Ball | Draw | New

QUIET_SECONDS = 5  # after a result, so that putting the balls back in the bag starts nothing
LIMITS = StuckLimits(useless_presses=4, useless_seconds=15, useless_gap=45, shared_gap=45, use_restarts=False)


class BoxInput:
    def __init__(self, visit: Visit, play: Play, classroom: Classroom) -> None:
        self._visit, self._table = visit, visit.table
        self._play = play
        self._classroom = classroom
        self._quiet_until = -inf
        self._ending: tuple[str, bool] | None = None
        self._stuck_filter = StuckInputFilter[Press](LIMITS)
        self._last_activity = -inf  # the visit's, as the box last saw or left it

    @property
    def stuck(self) -> list[Press]:
        return self._stuck_filter.stuck(self._visit.clock())

    @property
    def lights(self) -> Lights:
        """The balls that are out, and what the box is waiting for."""
        party = self._table.state.party
        return Lights(party.round.balls if party else (), self._ring)

    @property
    def _ring(self) -> RingSignal:
        state = self._table.state
        if self._visit.screen is Screen.CLOSED:
            return RingSignal.OFF
        if state.lesson and not state.in_round:
            has_ended = state.lesson.is_live or state.lesson.part is LessonPart.WINNER
            return RingSignal.RETURN if has_ended else RingSignal.OFF
        is_replay = state.party and state.party.known_ball
        return RingSignal.RETURN if is_replay or self.wants_balls_back else RingSignal.WAITING

    @property
    def wants_balls_back(self) -> bool:
        """The round is over, and a ball would not begin the next one yet."""
        if self._table.state.in_round or self._visit.offer.settings.any_button_draws:
            return False
        return self._visit.screen is Screen.TABLE or self._visit.clock() < self._quiet_until

    def tick(self) -> None:
        """Note touches and keys. Start the quiet time when a round ends, and again at its result."""
        if self._visit.last_activity != self._last_activity:
            self._last_activity = self._visit.last_activity
            self._stuck_filter.note_visitor()
        state = self._table.state
        if state.party and state.party.round.is_over and self._visit.screen in (Screen.TABLE, Screen.RESULT):
            ending = (state.party.round_id, self._visit.screen is Screen.RESULT)
            if ending != self._ending:
                self._ending = ending
                self._quiet_until = self._visit.clock() + QUIET_SECONDS

    def receive(self, event: Event) -> RingSignal | None:
        """Returns the ring's answer, if the ball was counted or was out already."""
        visit, before = self._visit, self._table.state.party
        if visit.screen is Screen.STAFF and isinstance(event, Ball):
            visit.statistics.ball_seen(event.number)  # staff are trying a ball that was thought lost
        if not (isinstance(event, Press) and self._should_handle(event)):
            return RingSignal.READ if visit.screen is Screen.STAFF and isinstance(event, Ball) else None
        if not (is_repeat := self._is_repeat(event)):
            visit.note_activity()
        if self._table.state.lesson:
            self._handle_in_class(event)
        elif isinstance(event, New):
            self._start_round()
        elif isinstance(event, Draw):
            self._draw()
        elif visit.offer.settings.any_button_draws and not event.by_tag:
            self._handle_ball(None)
        else:
            visit.statistics.ball_seen(event.number)
            self._handle_ball(event.number)
        self._last_activity = visit.last_activity
        if is_repeat and isinstance(event, Ball):
            return RingSignal.DRAWN
        after = self._table.state.party
        has_counted = after and after.round.balls and (before is None or after.round is not before.round)
        return RingSignal.READ if has_counted else None

    def _handle_in_class(self, press: Press) -> None:
        """Draw does what the obvious button does. New does nothing: no pupil can end the lesson."""
        if isinstance(press, Draw):
            self._classroom.proceed(by_box=True)
        elif isinstance(press, Ball):
            if ball := self._real_ball(press):
                self._visit.statistics.ball_seen(ball)
            self._classroom.receive(ball)

    def _should_handle(self, press: Press) -> bool:
        """A closed kiosk listens too, so that it knows a stuck button before it opens."""
        visit, screen, now = self._visit, self._visit.screen, self._visit.clock()
        self.tick()
        is_real_ball = self._real_ball(press) is not None
        is_put_back = is_real_ball and not self._table.state.in_round and now < self._quiet_until
        is_misplaced = (
            screen not in (*visit.pace.box_starts_on, Screen.TABLE) and not self._table.state.in_round
        )
        moves_class_on = self._table.state.lesson and isinstance(press, Draw) and self._classroom.next_part
        is_useless = self._is_repeat(press) or is_put_back or (is_misplaced and not moves_class_on)
        is_useless = is_useless and screen is not Screen.STAFF  # staff may try any ball
        draws_blind = not (is_real_ball or isinstance(press, New))  # so people can play by it alone
        is_from_bag = isinstance(press, Ball) and press.by_tag
        effect = Effect(is_useless, screen is Screen.ATTRACT, draws_blind, is_from_bag)
        is_accepted = self._stuck_filter.accepts(press, now, effect)
        alone_since = self._stuck_filter.alone_since(press)
        if not is_accepted:
            visit.take_back_counts(self._stuck_filter.nobody_since(press))
        elif self._is_repeat(press) and now - alone_since >= LIMITS.useless_seconds:
            visit.disregard_activity(alone_since)
        return is_accepted and screen not in (Screen.STAFF, Screen.CLOSED)

    def _is_repeat(self, press: Press) -> bool:
        """It asks for what has just been done, which is no sign of a visitor."""
        if not self._table.state.in_round:
            return False
        balls = self._table.state.seated.round.balls
        return not balls if isinstance(press, New) else self._real_ball(press) in balls

    def _real_ball(self, press: Press) -> int | None:
        any_button = self._visit.offer.settings.any_button_draws
        return press.number if isinstance(press, Ball) and (press.by_tag or not any_button) else None

    def _draw(self) -> None:
        """The Draw button does not go back in the bag, so it need not wait for quiet."""
        state = self._table.state
        if self._table.state.is_setting_up:
            self._play.start()
        elif self._visit.screen is Screen.TABLE and not state.in_round:
            self._play.skip()
            self._play.proceed()
            return
        self._handle_ball(None, wait_for_quiet=False)

    def _handle_ball(self, ball: int | None, *, wait_for_quiet: bool = True) -> None:
        visit, state = self._visit, self._table.state
        if state.in_round:
            if ball in state.seated.round.balls:
                visit.hint("hint.drawn", ball or 0)
            else:
                self._play.draw(ball, by_box=True)
        elif self._visit.screen is Screen.TABLE or (wait_for_quiet and visit.clock() < self._quiet_until):
            self._quiet_until = visit.clock() + QUIET_SECONDS
            if self._visit.screen is Screen.TABLE:
                self._play.follow_box()
            elif self._table.state.is_setting_up:
                visit.hint("box.put_back")
        elif self._visit.screen in visit.pace.box_starts_on:
            self._start_round()
            if self._table.state.in_round:
                self._play.draw(ball, by_box=True)
        else:
            visit.hint("hint.start_first")

    def _start_round(self) -> None:
        """A board that has not seen a ball yet is new enough, and may be a visitor's own work."""
        party = self._table.state.party
        if party is None or party.round.balls:
            self._play.another_round()
        if self._table.state.is_setting_up:
            self._play.start()


def stuck_message(presses: list[Press]) -> str:
    names = ", ".join(sorted(map(_name, presses)))
    return f"The draw box keeps sending this, so it is ignored until it stops: {names}." if names else ""


def _name(press: Press) -> str:
    if isinstance(press, Ball):
        return f"{'ball' if press.by_tag else 'button'} {press.number}"
    return "DRAW" if isinstance(press, Draw) else "NEW"
