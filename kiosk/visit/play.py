"""The actions of a round, for every layout: deal, start, draw, and what comes after."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from kiosk.game.comparison import compare
from kiosk.game.variant import Variant
from kiosk.stats.figures import Milestone
from kiosk.visit.howto_round import example
from kiosk.visit.pace import (
    BUSY_SECONDS,
    GRACE_SECONDS,
    LATE_TAP_SECONDS,
    READING_PAUSE,
    RESULT_SECONDS,
    RUIN_PAUSE,
    SHAKE_AGAIN_AFTER,
    STILL_SECONDS,
)
from kiosk.visit.state import Overlay, Screen
from kiosk.visit.table.party import Party
from kiosk.visit.table.state import Stage
from kiosk.visit.table.timeline import SHAKE, Phase, replay_timeline, timeline_of
from kiosk.visit.visit import Visit


class Play:
    """Anyone may move a round on. Where several places share it, nobody can rush it, or stop it."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._table, self._place = visit, visit.table, visit.main_place
        self._by_box = False
        self._called_round, self._called_for = "", inf  # the round whose first ball is due, and when
        self._held_until = self._moved_on_at = -inf

    @property
    def _is_shared(self) -> bool:
        return len(self._visit.at_table) > 1

    @property
    def is_called(self) -> bool:
        """The first ball has been asked for, and waits for those who were arranging."""
        state = self._table.state
        return state.is_setting_up and state.seated.round_id == self._called_round

    @property
    def is_held(self) -> bool:
        """What is on the table must be seen by all first. Someone alone is never kept waiting."""
        is_showing = self._table.state.phase is not Phase.SETTLED or self._visit.clock() < self._held_until
        return self.is_called or (is_showing and self._is_shared)

    # From round to round

    def deal(self, variant: Variant | None = None, players: int | None = None) -> None:
        """A new game, ready to start."""
        offer, old = self._visit.offer, self._table.state.party
        if old and self._visit.pace.keeps_chosen_rules:
            players = players or old.players
            if variant is None and offer.allows(old.counted.variant):
                variant = old.counted.variant
        self._visit.deal(variant or offer.variant, players or offer.players)

    def another_round(self) -> None:
        """The next round of the evening, or the first of a new one.

        In an evening a ruin counts: that round is played out first, and if it was the last, its result stays.
        """
        state = self._table.state
        if state.in_round and self._is_shared:
            self._visit.hint("flat.no_new")
            return
        if state.in_round and (state.is_lost or state.seated.first) and state.seated.evening.sheet:
            self.jump_to_result()
            if self._table.state.seated.evening.is_over:
                return
        party = self._table.state.party
        if party is None or party.evening.is_over:
            self.deal()
        else:
            self._visit.deal(party.counted.variant, party.players, party.evening)

    def end_evening(self) -> None:
        party = self._table.state.seated
        self._table.update(party=replace(party, evening=party.evening.ended()))

    # From ball to ball

    def start(self) -> None:
        self._table.start(self._visit.language)
        self._place.look_at(0)
        self._visit.show_table()

    def proceed(self, asker: int | None = None) -> None:
        """The one obvious action: skip the animation, or do what comes next. `asker` numbers a place."""
        state = self._table.state
        if state.party is None or self.is_held:
            return
        if state.phase is not Phase.SETTLED:
            self.skip()
        elif state.stage is Stage.RESULT:
            self.another_round()
        elif self._is_ruin_due:
            self._tell_ruin()
        elif state.party.round.is_over:
            self._show_result()
        elif state.is_setting_up and self._others_arrange(asker):
            self._called_round, self._called_for = state.party.round_id, self._visit.clock() + GRACE_SECONDS
        else:
            self.draw()

    def _others_arrange(self, asker: int | None) -> bool:
        visit, lately = self._visit, self._visit.clock() - BUSY_SECONDS
        others = [place for number, place in enumerate(visit.places) if number != asker]
        return self._is_shared and any(place.last_arranged > lately for place in others if place.plays)

    def draw(self, ball: int | None = None, *, by_box: bool = False) -> None:
        """Count `ball`, or a blind draw. The first starts a round; a ball that was being shown gives way."""
        visit, state = self._visit, self._table.state
        known = state.seated.known_ball
        if known and ball not in (None, known):  # a real ball on its way back to the bag
            return
        if visit.box_only_draws and not (by_box or known or (state.lesson and state.seated.first)):
            self._called_round = ""
            visit.hint("hint.box_only")
            return
        if state.stage is Stage.SETUP:
            self.start()
        watched = state.seated.watched_at(state.seated.round)
        slow_seats = state.seated.playing if visit.pace.slows_own_payments else ()
        if state.lesson:
            slow_seats = (watched,)
        self._place.look_at(watched)
        teaches = visit.pace.teaches and Milestone.FIRST_BALL not in self._place.milestones.reached
        self._table.draw(ball, "box" if by_box else "touch", slow_seats, teaches=teaches)
        self._by_box, self._held_until = by_box, visit.clock() + STILL_SECONDS
        visit.show_table()
        self._apply_less_motion()

    def shake_bag(self) -> None:
        """It only moves and rattles: the ball is chosen when it is drawn."""
        now = self._visit.clock()
        if now - self._table.state.shaken_at >= SHAKE_AGAIN_AFTER:
            self._table.update(shaken_at=now)

    def pull_ball(self) -> None:
        """The obvious action. If that draws a ball, the visitor has done the shaking."""
        if self.is_held:
            return
        self.proceed()
        state = self._table.state
        if state.timeline and state.phase is Phase.DRAWING:
            self._table.show(state.timeline, SHAKE, is_pulled=True)

    def sweep(self) -> None:
        """Gather the latest winnings into the heap. They count already, and the next draw does it too."""
        self._table.update(swept_at=min(self._table.state.swept_at, self._visit.clock()))

    def _apply_less_motion(self) -> None:
        timeline = self._table.state.timeline
        if timeline and all(place.state.comfort.still for place in self._visit.at_table):
            if self._visit.pace.shows_stills:
                self._table.show(timeline.as_stills())
            else:
                self.skip()

    def skip_by_touch(self) -> None:
        """For a touch that may be a stray one. Only the Skip button ends a ball that teaches."""
        timeline = self._table.state.timeline
        if not (self.is_held or (timeline and timeline.teaches)):
            self.skip()

    def skip(self) -> None:
        self._table.skip()

    def unless_showing(self, action: Callable[[], object]) -> Callable[[], object]:
        """While a ball is being shown, a tap only skips that."""
        return lambda: action() if self._table.state.phase is Phase.SETTLED else self.skip_by_touch()

    def unless_just_shown(self, action: Callable[[], object]) -> Callable[[], object]:
        """For the buttons of a page that may come up by itself."""
        return lambda: self._visit.clock() - self._moved_on_at >= LATE_TAP_SECONDS and action()

    def follow_box(self) -> None:
        """Whoever is at the box cannot tap, so a finished round goes to its result by itself."""
        self._by_box = True

    @property
    def can_jump(self) -> bool:
        """A shared round can be cut short only if it is a replay, or once no person is left in."""
        state = self._table.state
        is_replay = state.seated.first is not None and state.stage is Stage.PLAYING
        return not self._is_shared or is_replay or (state.is_lost and not self.is_held)

    def jump_to_result(self) -> None:
        if self.can_jump:
            self._by_box = False
            self._table.play_out()
            self._show_result()

    def _show_result(self) -> None:
        self._table.show_result()
        self._held_until = self._visit.clock() + RESULT_SECONDS
        self._visit.show_table()

    def tick(self) -> None:
        self._table.tick()
        visit, state = self._visit, self._table.state
        if visit.blocking_screen or state.phase is not Phase.SETTLED:
            return
        if self.is_called and visit.clock() >= self._called_for:
            self.draw()
        elif visit.screen is Screen.TABLE and not visit.overlay:
            waited, is_listening = visit.clock() - state.settled_at, self._place.state.comfort.speech
            if self._is_ruin_due:
                if waited >= RUIN_PAUSE and not is_listening:
                    self._tell_ruin()
                    self._moved_on_at = visit.clock()
            elif waited < (visit.pace.listener_pause if is_listening else READING_PAUSE):
                return
            elif state.seated.round.is_over:
                if self._by_box or visit.pace.shows_result_unasked:
                    self._show_result()
                    self._moved_on_at = visit.clock()
            elif state.seated.known_ball and not is_listening:
                self.draw()

    # After a ruin

    @property
    def _is_ruin_due(self) -> bool:
        return self._visit.pace.tells_ruin and self._table.state.ruin_untold

    def _tell_ruin(self) -> None:
        self._table.update(ruin_told=True)
        self._place.open(Overlay.RUIN)
        if self.second_chance:
            self._place.milestones.reached.add(Milestone.OFFER_MADE)

    @property
    def second_chance(self) -> Party | None:
        """The table under the archivist's rules, if those may be offered now."""
        state, offer = self._table.state, self._visit.offer
        party, rules = state.seated, offer.content.variants[offer.content.experiment[1]]
        if rules not in offer.variants or party.first:
            return None
        if state.is_lost and self._visit.pace.tells_ruin:  # only if they would leave a visitor in
            replay = party.replayed(rules)
            return None if replay.all_ruined or replay.round.is_over else replay
        is_friend_ruined = party.visitors > 1 and not all(party.round.jetons[seat] for seat in party.playing)
        if state.stage is not Stage.RESULT or not (is_friend_ruined or self._visit.pace.replays_any_round):
            return None
        replay = party.replayed(rules)
        is_different = replay.round.settlements != party.round.settlements
        return party.reopened(rules) if is_different and len(replay.round.balls) > 1 else None

    def take_second_chance(self) -> None:
        """After a ruin it goes on from the latest ball. After a round it shows every ball again."""
        if self.is_held or (replay := self.second_chance) is None:
            return
        if self._table.state.is_lost:
            self._place.milestones.reached.add(Milestone.OFFER_TAKEN)
        self._place.look_at(0)
        self._table.update(party=replay, stage=Stage.PLAYING, ruin_told=False, comparison=None)
        anew = replay.round.settlements[-1]
        self._table.show(replay_timeline(replay.counted.jetons, anew, replay.playing))
        self._visit.show_table()
        self._apply_less_motion()

    @property
    def counterpart(self) -> Variant | None:
        return self._visit.offer.content.variants.get(self._table.state.seated.variant.counterpart or "")

    def compare(self) -> None:
        """A finished round under the counterpart. Looking again shows the same added balls."""
        state, rules = self._table.state, self.counterpart
        if rules is None:
            return
        if state.comparison is None:
            self._table.update(comparison=compare(state.seated.round, rules, self._visit.random))
        self._place.look_at(0)
        self._place.go(Screen.COMPARE)

    # How to play

    def explain(self, step: int) -> None:
        """A step of "How to play". The second plays one ball."""
        self._table.update(phase=Phase.SETTLED, timeline=None)
        self._place.go(Screen.HOWTO, step)
        if step == 1:
            shown = example(self._visit.offer.variant)
            self._table.show(timeline_of(shown.settlements[-1], (0,), teaches=True))
            self._apply_less_motion()
