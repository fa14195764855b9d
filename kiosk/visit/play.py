"""The verbs of a round: deal, start, draw, and what comes after."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.game.comparison import compare
from kiosk.game.evening import Evening
from kiosk.game.round import Round
from kiosk.game.variant import DRAWS, Variant
from kiosk.stats.figures import Milestone
from kiosk.visit.howto_round import example
from kiosk.visit.state import Overlay, Phase, Screen, Tool, phase_after
from kiosk.visit.table.party import Party
from kiosk.visit.table.timeline import Timeline, return_of, timeline_of
from kiosk.visit.visit import Visit

READING_PAUSE = 2.5  # seconds to take in a settlement before the kiosk moves on by itself


class Play:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._settled_at = 0.0
        self._by_box = False

    def deal(self, variant: Variant | None = None, players: int | None = None) -> None:
        """A new game, ready to start. Those who sat at the table stay."""
        visit, old = self._visit, self._visit.state.party
        rules = old.counted.variant if old else None
        self._seat(
            variant or (rules if rules and visit.offer.allows(rules) else visit.offer.variant),
            players or (old.players if old else visit.offer.players),
            Evening(visit.offer.settings.evening_rounds),
        )

    def another_round(self) -> None:
        """The next round of the evening, or the first of a new one.

        In an evening a ruin counts: that round is played out first, and if it was the last, its result stays.
        """
        state = self._visit.state
        if state.in_round and (state.seated.all_ruined or state.seated.first) and state.seated.evening.sheet:
            self.jump_to_result()
            if self._visit.state.seated.evening.is_over:
                return
        party = self._visit.state.party
        if party is None or party.evening.is_over:
            self.deal()
        else:
            self._seat(party.counted.variant, party.players, party.evening)

    def _seat(self, variant: Variant, players: int, evening: Evening) -> None:
        visit = self._visit
        visitors = visit.state.party.visitors if visit.state.party else 1
        party = Party.seated(variant, players, visitors, evening, visit.random)
        visit.update(
            party=party, seat=0, ruin_told=False, comparison=None, phase=Phase.SETTLED, timeline=None
        )
        visit.update(tool=Tool.SWAP, is_arranging=False, friends_hold=(), lucky=())
        visit.go(Screen.SETUP)

    def start(self) -> None:
        visit, party = self._visit, self._visit.state.seated
        visit.statistics.round_begun(party.round_id, party.variant.name, visit.state.language, party.players)
        visit.update(seat=0, phase=Phase.SETTLED, timeline=None)
        visit.go(Screen.TABLE)

    def proceed(self) -> None:
        """The table's one obvious action: skip the animation, or else do what comes next."""
        state = self._visit.state
        if state.phase is not Phase.SETTLED:
            self.skip()
        elif state.ruin_untold or state.seated.round.is_over:
            self._move_on()
        else:
            self.draw()

    def draw(self, ball: int | None = None, *, by_box: bool = False) -> None:
        """Count `ball`, or a blind draw. A ball that was still being shown gives way.

        The first draw starts a round that lies ready.
        """
        visit = self._visit
        if visit.box_only_draws and not by_box:
            visit.hint("hint.box_only")
            return
        if visit.is_setting_up:
            self.start()
        party = visit.state.seated
        self._by_box = by_box
        position = party.round.draw(ball or self._blind_ball())
        self._advance(position)
        playing = [seat for seat in range(party.visitors) if party.round.jetons[seat]]
        visit.update(seat=visit.state.seat if visit.state.seat in playing else min(playing, default=0))
        visit.go(Screen.TABLE)
        is_last = len(position.balls) == DRAWS
        self._show(timeline_of(position.settlements[-1], range(party.visitors), is_last=is_last))

    def _show(self, beats: Timeline) -> None:
        visit = self._visit
        visit.update(timeline=beats, phase=phase_after(0, beats), drawn_at=visit.clock())
        if visit.state.comfort.still:
            self.skip()

    def explain(self, step: int) -> None:
        """A step of "How to play". The second plays one ball."""
        visit, party = self._visit, self._visit.state.party
        visit.update(phase=Phase.SETTLED, timeline=None)
        visit.go(Screen.HOWTO, step)
        if step == 1:
            shown = example(party.variant if party else visit.offer.variant)
            self._show(timeline_of(shown.settlements[-1], range(1)))

    def _blind_ball(self) -> int:
        """The balls that a comparison has shown are the ones that come."""
        state = self._visit.state
        if state.comparison:
            return state.comparison.added[0]
        return self._visit.random.choice(state.seated.round.bag)

    def follow_box(self) -> None:
        """Whoever is at the box cannot tap, so a finished round goes to its result by itself."""
        self._by_box = True

    def skip(self) -> None:
        if self._visit.state.phase is not Phase.SETTLED:
            self._settled_at = self._visit.clock()
            self._visit.update(phase=Phase.SETTLED)

    def unless_showing(self, action: Callable[[], object]) -> Callable[[], object]:
        """While a ball is being shown, a tap only skips that."""
        return lambda: action() if self._visit.state.phase is Phase.SETTLED else self.skip()

    def jump_to_result(self) -> None:
        """Draw the rest at once: the balls that a comparison has shown, if there was one."""
        state = self._visit.state
        position, shown = state.seated.round, state.comparison
        self._by_box = False
        self._advance(shown.played if shown else position.play_out(self._visit.random))
        self._show_result()

    def _show_result(self) -> None:
        self._visit.update(phase=Phase.SETTLED, drawn_at=self._visit.clock())
        self._visit.go(Screen.RESULT)

    def _advance(self, position: Round) -> None:
        visit = self._visit
        before, shown = visit.state.seated, visit.state.comparison
        drawn = position.balls[len(before.round.balls) :]
        if before.first:  # the balls serve both rounds, and the unseen one ends no later than its replay
            first = before.first.play(drawn)
            before = replace(before, first=first.play_out(visit.random) if position.is_over else first)
        party = before.advanced(position, "box" if self._by_box else "touch")
        if shown and shown.added[: len(drawn)] == drawn:
            visit.update(party=party, comparison=replace(shown, added=shown.added[len(drawn) :]))
        else:
            visit.update(party=party, comparison=None)
        if party.counted.is_over:
            visit.statistics.round_finished(party.round_id, party.source)

    def _move_on(self) -> None:
        if self._visit.state.ruin_untold:
            self._visit.update(ruin_told=True)
            self._visit.open(Overlay.RUIN)
            if self.second_chance:
                self._visit.milestones.reach(Milestone.OFFER_MADE)
        else:
            self._show_result()

    @property
    def second_chance(self) -> Party | None:
        """The table under the archivist's rules, if those may be offered and would leave a visitor in."""
        state, offer = self._visit.state, self._visit.offer
        rules = offer.content.variants[offer.content.experiment[1]]
        if not (state.in_round and state.seated.all_ruined and rules in offer.variants) or state.seated.first:
            return None
        replay = state.seated.replayed(rules)  # rules that are in play already would end the same way
        return None if replay.all_ruined or replay.round.is_over else replay

    def take_second_chance(self) -> None:
        visit = self._visit
        if replay := self.second_chance:
            visit.milestones.reach(Milestone.OFFER_TAKEN)
            visit.update(party=replay, ruin_told=False, comparison=None, seat=0)
            visit.go(Screen.TABLE)
            self._show(return_of(replay.counted.jetons, replay.round.jetons, range(replay.visitors)))

    def end_evening(self) -> None:
        party = self._visit.state.seated
        self._visit.update(party=replace(party, evening=party.evening.ended()))

    @property
    def counterpart(self) -> Variant | None:
        return self._visit.offer.content.variants.get(self._visit.state.seated.variant.counterpart or "")

    def compare(self) -> None:
        """The same boards and balls under the counterpart. Looking again shows the same added balls."""
        visit, rules = self._visit, self.counterpart
        if rules:
            state = visit.state
            comparison = state.comparison or compare(state.seated.round, rules, visit.random)
            visit.update(comparison=comparison, seat=state.seat if state.seat < state.seated.visitors else 0)
            visit.go(Screen.COMPARE)

    def leave_comparison(self) -> None:
        if self._visit.state.in_round:
            self._visit.go(Screen.TABLE)
            self._visit.open(Overlay.RUIN)
        else:
            self._visit.go(Screen.RESULT)

    def tick(self) -> None:
        visit, state = self._visit, self._visit.state
        if state.phase is not Phase.SETTLED:
            phase = phase_after(visit.clock() - state.drawn_at, state.timeline)
            if phase is Phase.SETTLED:
                self.skip()
            elif phase is not state.phase:
                visit.update(phase=phase)
        elif (
            state.screen is Screen.TABLE
            and not state.overlays
            and visit.clock() - self._settled_at >= READING_PAUSE
        ):
            box_cannot_tap = self._by_box and state.seated.round.is_over
            if box_cannot_tap or (state.ruin_untold and not state.comfort.speech):
                self._move_on()
