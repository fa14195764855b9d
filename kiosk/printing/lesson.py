"""A lesson on chance for ages 10 to 14: a worksheet, and a teacher's page with its answers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random

from kiosk.content import Content
from kiosk.game.board import Board, deal
from kiosk.game.class_rounds import CLASS_SEATS, EARLY_BALLS, ROUNDS, early_ruins
from kiosk.game.round import Round
from kiosk.game.settlement import Settlement
from kiosk.game.variant import CAPITAL, COLUMNS, DRAWS, ROWS, TABLEAUS, Variant
from kiosk.geometry import Rect
from kiosk.printing.pdf.charts import SMALL, ChartBar, column_chart, ruled_table
from kiosk.printing.pdf.paragraphs import BODY, BRASS, GREY, HEADING, LABEL, NOTE, TextBlock
from kiosk.printing.pdf.sheet import Sheet

_TEXT = replace(BODY, size=11, before=3)
_ROOMY = replace(BODY, size=12.5, before=5)
_PART = replace(HEADING, size=14, before=8)
_MOST_TRIES = 200
_BEFORE, _AFTER = ("stake", "best", "next", "owe"), ("common", "nobody", "why", "due")


def lesson_sheets(content: Content, language: str, versions: Sequence[Variant] = ()) -> bytes:
    """The bytes of an A4 PDF. `versions` are the rules played and any to compare: the desk's two."""
    lesson = _LessonSheets(content, language, versions)
    lesson.worksheet()
    lesson.teachers_page()
    return lesson.finish()


class _LessonSheets(Sheet):
    def __init__(self, content: Content, language: str, versions: Sequence[Variant]) -> None:
        super().__init__(content, language)
        self.versions = tuple(versions) or self.versions
        self.rules = self.versions[0]
        self.seats = self.rules.nearest_size(CLASS_SEATS)
        self.values = self._figures()
        self.canvas.setTitle(self.say("title"))
        self.canvas.setSubject(self.say("ages"))

    def say(self, key: str) -> str:
        """Every text may use every figure."""
        return self.words(f"lesson.{key}", **self.values)

    def _figures(self) -> dict[str, object]:
        rules, ruins = self.rules, early_ruins(self.rules, self.seats)
        claims = [Board.staked(TABLEAUS, rules).claim(ball, rules) for ball in TABLEAUS]
        example = _example(rules, self.seats)
        debts = [payment.owed for payment in example.payments if payment.payer == 0]
        addition = " + ".join(map(str, debts)) or "0"
        if len(debts) > 1:
            addition += f" = {sum(debts)}"
        staked = sum(1 for claim in claims if claim)
        opponents = Round(rules, deal(rules, self.seats, Random(0))).opponents(0)
        return {
            "rules": self.name_of(rules),
            "players": self.seats,
            "balls": len(TABLEAUS),
            "left": len(TABLEAUS) - 1,
            "draws": DRAWS,
            "early": EARLY_BALLS,
            "jetons": CAPITAL,
            "rounds": ROUNDS,
            "staked": staked,
            "staked_share": self._percent(staked, len(claims)),
            "points": max(claims),
            "best": claims.count(max(claims)),
            "best_share": self._percent(claims.count(max(claims)), len(claims)),
            "own": example.claims[0],
            "others": self.words.join([str(example.claims[seat]) for seat in opponents]),
            "sum": addition,
            "common": ruins.index(max(ruins)),
            "common_rounds": max(ruins),
            "nobody": ruins[0],
            "nobody_share": self._percent(ruins[0], ROUNDS),
        }

    def _percent(self, part: int, whole: int) -> str:
        return self.words("staff.unit.percent", count=round(100 * part / whole))

    @property
    def _questions(self) -> dict[str, int]:
        """The number of each. With one set of rules there is nothing to compare."""
        asked = [key for key in (*_BEFORE, "guess", *_AFTER) if key != "why" or len(self.versions) > 1]
        return dict(zip(asked, count(1)))

    def _ask(self, box: Rect, keys: Sequence[str]) -> None:
        """Each question with a line for its answer."""
        asked = [key for key in keys if key in self._questions]
        for key, row in zip(asked, box.grid(1, len(asked)), strict=True):
            question, answer = row.cut_left(row.w * 0.73, 3)
            self.write(
                question.inset(0, 0.4),
                TextBlock(self.say(f"ask.{key}"), _TEXT, self._questions[key]),
                middle=True,
            )
            self.line((answer.x, answer.bottom - 2), (answer.right, answer.bottom - 2), GREY)

    def _part(self, box: Rect, key: str) -> Rect:
        heading, rest = box.cut_top(7)
        self.write(heading, TextBlock(self.say(f"part.{key}"), _PART))
        return rest

    def worksheet(self) -> None:
        with self.page(self.say("title")):
            rest = self.head(self.say("title"), self.say("name"))
            game, rest = rest._replace(y=rest.y - 4, h=rest.h + 4).cut_top(37, 2)
            board, rules = game.cut_left(27, 6)
            self._board(board)
            self.write(rules, TextBlock(self._rules(), _TEXT), middle=True)
            think, rest = rest.cut_top(51, 2)
            self._ask(self._part(think, "think"), _BEFORE)
            play, rest = rest.cut_top(46, 3)
            guess, table = self._part(play, "play").cut_top(9, 1)
            self._ask(guess, ["guess"])
            self._record(table)
            charts, questions = self._part(rest, "many").cut_top(49, 1)
            for variant, cell in zip(self.versions, charts.grid(len(self.versions), gap=10), strict=True):
                self._chart(cell, variant)
            self._ask(questions, _AFTER)

    def _rules(self) -> str:
        return f"{self.say('game')} {self.text(f'settles.{self.rules.settles}')} {self.text('play.out')}"

    def _board(self, box: Rect) -> None:
        """The places with a stake show their points. The others are empty."""
        for place, cell in enumerate(box.grid(COLUMNS, ROWS, 1)):
            self.frame(cell, BRASS, radius=0.8)
            if place in self.rules.best_places[:CAPITAL]:
                self.medallion(Rect.around(cell.centre, 6.6, 6.6), self.rules, self.rules.points[place])

    def _record(self, box: Rect) -> None:
        """An empty table, for how many are out after each ball."""
        blank = [""] * DRAWS
        head = [self.say("record"), *(self.words("desk.ball", number=n + 1) for n in range(DRAWS))]
        ruled_table(self, box, [head, *([self.name_of(each), *blank] for each in self.versions)], 48, 8)
        for cell in box.cut_left(48)[1].grid(DRAWS):
            self.line((cell.x, cell.y), (cell.x, cell.bottom), GREY, 0.4)

    def _chart(self, box: Rect, variant: Variant) -> None:
        title, rest = box.cut_top(5)
        self.write(title, TextBlock(self.name_of(variant), LABEL))
        plot, axis = rest.cut_top(rest.h - 4.5)
        ruins = early_ruins(variant, self.seats)
        bars = [ChartBar(str(out), rounds, str(rounds)) for out, rounds in enumerate(ruins)]
        column_chart(
            self, plot, bars, least=max(max(early_ruins(each, self.seats)) for each in self.versions)
        )
        self.write(axis, TextBlock(self.say("axis"), replace(SMALL, centred=True)))

    def teachers_page(self) -> None:
        steps = ["think", "guess", "play", "replay", "many"]
        if len(self.versions) == 1:
            steps.remove("replay")
        with self.page(self.say("teacher")):
            text, rest = self.head(self.say("teacher"), self.say("ages")).cut_top(184, 4)
            self.write(
                text,
                TextBlock(self.say("aim"), _ROOMY),
                TextBlock(self.say("part.plan"), _PART),
                *(TextBlock(self.say(f"plan.{key}"), _ROOMY, number) for number, key in enumerate(steps, 1)),
                TextBlock(self.say("part.answers"), _PART),
                *(
                    TextBlock(self.say(f"answer.{key}"), _ROOMY, number)
                    for key, number in self._questions.items()
                ),
            )
            table, notes = self._part(rest, "table").cut_top(7 * (len(self.versions) + 1), 4)
            rows = [[self.name_of(each), *map(str, early_ruins(each, self.seats))] for each in self.versions]
            ruled_table(self, table, [[self.say("axis"), *map(str, range(self.seats))], *rows], 60, 7)
            small = replace(NOTE, centred=False)
            self.write(notes, TextBlock(self.say("method"), small), TextBlock(self.text("reading"), small))


def _example(rules: Variant, players: int) -> Settlement:
    """A first ball on which the first player scores, and yet owes two others, if the rules have one."""
    random = Random(0)
    for _ in range(_MOST_TRIES):
        example = Round(rules, deal(rules, players, random)).draw(random.choice(TABLEAUS)).settlements[0]
        if example.claims[0] and sum(payment.payer == 0 for payment in example.payments) > 1:
            break
    return example
