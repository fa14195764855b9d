"""The screen of a class: its bar of buttons, and whichever part of the lesson is on."""

from kiosk.game.variant import DRAWS
from kiosk.ui.classroom import guessing, playing, results
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.chrome import frame
from kiosk.visit.context import ScreenContext
from kiosk.visit.table.lesson import Lesson, LessonPart
from kiosk.visit.table.timeline import Phase

PARTS = {
    LessonPart.TEAMS: guessing.draw_teams,
    LessonPart.GUESS: guessing.draw_guesses,
    LessonPart.PLAY: playing.draw_round,
    LessonPart.ANSWER: guessing.draw_answer,
    LessonPart.PLAY_ON: playing.draw_round,
    LessonPart.REPLAY: playing.draw_round,
    LessonPart.OUTCOME: results.draw_outcome,
    LessonPart.THOUSAND: results.draw_thousand,
}


def draw(page: Page, context: ScreenContext) -> None:
    lesson = context.table.lesson
    assert lesson is not None
    room = frame(page, context, _actions(page, context, lesson), "objects/baize")
    PARTS[lesson.part](page, context, room, lesson)


def _actions(page: Page, context: ScreenContext, lesson: Lesson) -> list[Button]:
    words, coming = page.words, context.classroom.next_part
    if coming is None:
        return [
            Button("again", words("class.again"), context.classroom.begin),
            Button("done", words("class.done"), context.place.end, primary=True),
        ]
    if context.table.phase is not Phase.SETTLED:
        label = words("bar.next")
    elif coming is lesson.part:
        key = "table.draw" if lesson.is_live else "class.ball"
        label = words(key, number=len(context.table.seated.round.balls) + 1, total=DRAWS)
    else:
        label = words(f"class.next.{coming}")
    return [Button("proceed", label, context.classroom.proceed, primary=True)]
