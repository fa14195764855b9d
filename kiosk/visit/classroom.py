"""The verbs of a class. Nothing here moves on by itself: the teacher sets the pace."""

from dataclasses import replace
from typing import Any

from kiosk.game.class_rounds import CLASS_SEATS, EARLY_BALLS
from kiosk.game.evening import Evening
from kiosk.game.round import Round
from kiosk.game.variant import DRAWS, Variant
from kiosk.visit.offer import Offer
from kiosk.visit.state import Phase, Screen
from kiosk.visit.table.lesson import Lesson, LessonPart
from kiosk.visit.table.party import MAX_VISITORS, Party
from kiosk.visit.table.timeline import timeline_of
from kiosk.visit.visit import Visit


def class_rules(offer: Offer) -> tuple[Variant, ...]:
    """The rules that a class plays, then any that it compares them with: the desk's two, unless hidden."""
    desk = (offer.content.variants[name] for name in offer.content.experiment)
    return tuple(dict.fromkeys(filter(offer.allows, desk))) or (offer.variant,)


class Classroom:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    @property
    def _lesson(self) -> Lesson:
        assert self._visit.state.lesson is not None
        return self._visit.state.lesson

    def _change(self, **changes: Any) -> None:
        self._visit.update(lesson=replace(self._lesson, **changes), hint=None)

    def begin(self) -> None:
        """A class that plays again keeps its teams."""
        visit, earlier = self._visit, self._visit.state.lesson
        teams = len(earlier.guesses) if earlier else MAX_VISITORS
        party = Party.seated(class_rules(visit.offer)[0], CLASS_SEATS, teams, Evening(1), visit.random)
        lesson = Lesson((None,) * party.visitors, LessonPart.GUESS if earlier else LessonPart.TEAMS)
        visit.update(party=party, lesson=lesson, phase=Phase.SETTLED, timeline=None, comparison=None)
        visit.go(Screen.CLASS)

    def choose_teams(self, teams: int) -> None:
        self._visit.update(party=replace(self._visit.state.seated, visitors=teams))
        self._change(guesses=(None,) * teams, turn=0)

    def call_on(self, team: int) -> None:
        self._change(turn=team)

    def guess(self, out: int) -> None:
        """For the team whose turn it is. The turn passes to the next that has yet to guess."""
        guesses, turn = list(self._lesson.guesses), self._lesson.turn
        guesses[turn] = out
        waiting = (team for team in (*range(turn, len(guesses)), *range(turn)) if guesses[team] is None)
        self._change(guesses=tuple(guesses), turn=next(waiting, turn))

    @property
    def other_rules(self) -> Variant | None:
        played = self._visit.state.seated.counted.variant
        return next((rules for rules in class_rules(self._visit.offer) if rules.name != played.name), None)

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The class's own round, and then its replay if there is one."""
        party = self._visit.state.seated
        return (party.first, party.round) if party.first else (party.round,)

    @property
    def coming(self) -> LessonPart | None:
        """The part that `proceed` leads to; this one, if it draws a ball; None at the end."""
        part, position = self._lesson.part, self._visit.state.seated.round
        after_round = LessonPart.REPLAY if self.other_rules else LessonPart.OUTCOME
        match part:
            case LessonPart.TEAMS:
                return LessonPart.GUESS
            case LessonPart.GUESS:
                return LessonPart.PLAY
            case LessonPart.PLAY:
                return LessonPart.ANSWER if position.is_over or len(position.balls) >= EARLY_BALLS else part
            case LessonPart.ANSWER | LessonPart.PLAY_ON:
                return after_round if position.is_over else LessonPart.PLAY_ON
            case LessonPart.REPLAY:
                return LessonPart.OUTCOME if position.is_over else part
            case LessonPart.OUTCOME:
                return LessonPart.THOUSAND
        return None

    @property
    def wants_ball(self) -> bool:
        """The next step is a fresh ball from the bag."""
        return self.coming is self._lesson.part and self._lesson.is_live

    def proceed(self, *, by_box: bool = False) -> None:
        """The one obvious action: skip the animation, or else do what comes next."""
        visit, coming = self._visit, self.coming
        if visit.state.phase is not Phase.SETTLED:
            visit.update(phase=Phase.SETTLED)
        elif self.wants_ball and visit.box_only_draws and not by_box:
            visit.hint("hint.box_only")
        elif coming is self._lesson.part:
            self._draw(None, by_box)
        elif coming:
            self._enter(coming)

    def _enter(self, part: LessonPart) -> None:
        visit, party = self._visit, self._visit.state.seated
        if part is LessonPart.REPLAY and self.other_rules:
            replay = party.replayed(self.other_rules)
            replay = replace(replay, round=replay.round.rewound(0), evening=Evening(1))
            visit.update(party=replay, timeline=None)
        self._change(part=part)

    def receive(self, ball: int | None) -> None:
        """A real ball, or a button that stands for any. It counts only during the class's own round."""
        visit, part, position = self._visit, self._lesson.part, self._visit.state.seated.round
        if not visit.state.in_round:
            visit.hint("class.not_now")
        elif ball in position.balls:
            visit.hint("hint.drawn", ball or 0)
        else:
            self._change(part=LessonPart.PLAY_ON if part is LessonPart.ANSWER else part)
            self._draw(ball, by_box=True)

    def _draw(self, ball: int | None, by_box: bool) -> None:
        """A replay takes the first round's balls, for as long as that had any."""
        visit, party = self._visit, self._visit.state.seated
        known = party.counted.balls[len(party.round.balls) :]
        position = party.round.draw(ball or (known[0] if known else visit.random.choice(party.round.bag)))
        party = party.advanced(position, "box" if by_box else "touch")
        beats = timeline_of(position.settlements[-1], is_last=len(position.balls) == DRAWS)
        phase = Phase.SETTLED if visit.state.comfort.still else Phase.DRAWING
        visit.update(party=party, timeline=beats, phase=phase, drawn_at=visit.clock())
        visit.go(Screen.CLASS)
        if not party.first:
            self._count(party)

    def _count(self, party: Party) -> None:
        statistics, language = self._visit.statistics, self._visit.state.language
        statistics.round_begun(party.round_id, party.variant.name, language, party.players)
        if party.round.is_over:
            statistics.round_finished(party.round_id, party.source)
