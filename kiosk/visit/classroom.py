"""The actions of a class's lesson. Nothing here moves on by itself: the teacher sets the pace."""

from dataclasses import replace
from typing import Any

from kiosk.game.class_rounds import CLASS_SEATS, EARLY_BALLS
from kiosk.game.evening import Evening
from kiosk.game.round import Round
from kiosk.game.variant import Variant
from kiosk.visit.offer import Offer
from kiosk.visit.play import Play
from kiosk.visit.state import Screen
from kiosk.visit.table.laying import LAID, Laying
from kiosk.visit.table.lesson import PARTS, Lesson, LessonPart
from kiosk.visit.table.party import MAX_VISITORS, first_seats
from kiosk.visit.table.state import Stage
from kiosk.visit.table.timeline import Phase
from kiosk.visit.visit import Visit


def class_rules(offer: Offer) -> tuple[Variant, ...]:
    """The rules that a class plays, then any that it compares them with: the desk's two, unless hidden."""
    desk = (offer.content.variants[name] for name in offer.content.experiment)
    return tuple(dict.fromkeys(filter(offer.allows, desk))) or (offer.variant,)


class Classroom:
    """A class is one place with a lesson. Its balls are drawn by `Play`, as all are."""

    def __init__(self, visit: Visit, play: Play) -> None:
        self._visit, self._table, self._play = visit, visit.table, play

    @property
    def _lesson(self) -> Lesson:
        assert self._table.state.lesson is not None
        return self._table.state.lesson

    def _change(self, **changes: Any) -> None:
        self._table.update(lesson=replace(self._lesson, **changes))
        self._visit.show_table()

    def begin(self) -> None:
        """A class that plays again keeps its teams, and skips the history."""
        rules, earlier = class_rules(self._visit.offer)[0], self._table.state.lesson
        teams = min(len(earlier.guesses) if earlier else MAX_VISITORS, rules.nearest_size(CLASS_SEATS))
        self._table.deal(rules, CLASS_SEATS, first_seats(teams), Evening(1))
        lesson = Lesson((None,) * teams, LessonPart.BOARDS if earlier else LessonPart.TEAMS)
        self._table.update(lesson=lesson, ruin_told=True)  # a class is offered no choice at its ruin
        self._visit.show_table()

    def choose_teams(self, teams: int) -> None:
        self._table.seat(first_seats(teams))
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
    def looked_at(self) -> int | None:
        """The seat that has been touched since the latest ball. The place's `step` counts it from 1."""
        step = self._visit.main_place.state.step
        return step - 1 if step else None

    def look_at(self, seat: int) -> None:
        """Bring up a seat's board and payments, or put them away again."""
        self._visit.main_place.go(Screen.CLASS, 0 if seat == self.looked_at else seat + 1)

    @property
    def seat_in_view(self) -> int:
        """Whose board lies on the table. It stays while a ball is shown."""
        state = self._table.state
        if state.is_setting_up:
            return self._lesson.turn
        if self.looked_at is not None:
            return self.looked_at
        position = state.seated.round
        if position.is_over and state.phase is Phase.SETTLED:
            return position.winners[0]
        balls = len(position.balls) - (state.phase is not Phase.SETTLED)
        return state.seated.watched_at(position.rewound(balls))

    @property
    def other_rules(self) -> Variant | None:
        played = self._table.state.seated.counted.variant
        return next((rules for rules in class_rules(self._visit.offer) if rules.name != played.name), None)

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The class's own round, and then its replay if there is one."""
        party = self._table.state.seated
        return (party.first, party.round) if party.first else (party.round,)

    @property
    def next_part(self) -> LessonPart | None:
        """The part that `proceed` leads to; this one, if it draws a ball or calls a team; None at the end."""
        lesson, position = self._lesson, self._table.state.seated.round
        match part := lesson.part:
            case LessonPart.BOARDS if lesson.turn + 1 < len(lesson.guesses):
                return part
            case LessonPart.PLAY:
                return LessonPart.ANSWER if position.is_over or len(position.balls) >= EARLY_BALLS else part
            case LessonPart.ANSWER | LessonPart.PLAY_ON:
                return LessonPart.WINNER if position.is_over else LessonPart.PLAY_ON
            case LessonPart.WINNER if not self.other_rules:
                return LessonPart.OUTCOME
            case LessonPart.REPLAY if not position.is_over:
                return part
            case LessonPart.CHANCE:
                return None
        return PARTS[PARTS.index(part) + 1]

    @property
    def wants_ball(self) -> bool:
        """The next step is a fresh ball from the bag."""
        return self.next_part is self._lesson.part and self._lesson.is_live

    def proceed(self, *, by_box: bool = False) -> None:
        """The one obvious action: skip the animation, or else do what comes next."""
        lesson, next_part = self._lesson, self.next_part
        if self._table.state.phase is not Phase.SETTLED:
            self._play.skip()
        elif lesson.part is LessonPart.BOARDS:
            self._table.set_laying(lesson.turn, LAID)
            self._change(part=next_part, turn=(lesson.turn + 1) % len(lesson.guesses))
        elif lesson.part is LessonPart.GUESS and None in lesson.guesses:
            self._change(turn=lesson.guesses.index(None))
            self._visit.hint("class.guess.first")
        elif next_part is lesson.part:
            self._play.draw(by_box=by_box)
        elif next_part:
            self._enter(next_part)

    @property
    def can_go_back(self) -> bool:
        """Until the round begins."""
        return 0 < PARTS.index(self._lesson.part) <= PARTS.index(LessonPart.GUESS)

    def go_back(self) -> None:
        """To the page before. A team that is called back to its board chooses anew."""
        lesson = self._lesson
        if not self.can_go_back:
            return
        if lesson.part is LessonPart.GUESS or (lesson.part is LessonPart.BOARDS and lesson.turn):
            team = (lesson.turn if lesson.part is LessonPart.BOARDS else len(lesson.guesses)) - 1
            self._table.set_laying(team, Laying())
            self._change(part=LessonPart.BOARDS, turn=team)
        else:
            self._change(part=PARTS[PARTS.index(lesson.part) - 1])

    def _enter(self, part: LessonPart) -> None:
        if part is LessonPart.WINNER:
            self._table.show_result()
        elif part is LessonPart.REPLAY and self.other_rules:
            replay = self._table.state.seated.replayed(self.other_rules)
            replay = replace(replay, round=replay.round.rewound(0), evening=Evening(1))
            self._table.update(party=replay, stage=Stage.PLAYING, timeline=None)
        self._change(part=part)

    def receive(self, ball: int | None) -> None:
        """A real ball, or a button that stands for any. It counts only during the class's own round."""
        state, part = self._table.state, self._lesson.part
        if not state.in_round:
            self._visit.hint("class.not_now")
        elif ball in state.seated.round.balls:
            self._visit.hint("hint.drawn", ball or 0)
        else:
            self._change(part=LessonPart.PLAY_ON if part is LessonPart.ANSWER else part)
            self._play.draw(ball, by_box=True)
