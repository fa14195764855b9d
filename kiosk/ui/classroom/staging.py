"""What the screens of a lesson share: the room with its bar, and captions in large type."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from kiosk.geometry import Rect
from kiosk.ui.classroom.layout import SCALE
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.chrome import frame
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.salon.captions import draw_caption, draw_label
from kiosk.ui.salon.layout import SalonLayout
from kiosk.ui.salon.room import draw_room
from kiosk.visit.context import ScreenContext
from kiosk.visit.table.lesson import LessonPart
from kiosk.visit.table.timeline import Phase


def actions(page: Page, context: ScreenContext) -> list[Button]:
    """The bar's buttons, in any part of the lesson."""
    words, classroom = page.words, context.classroom
    if classroom.next_part is None:
        return [
            Button("again", words("class.again"), classroom.begin),
            Button("done", words("class.done"), context.place.end, primary=True),
        ]
    back = [Button("previous", words("bar.previous"), classroom.go_back, icon="left")]
    team = context.table.lesson.turn if context.table.lesson else 0
    proceed = Button("proceed", next_step(page, context), classroom.proceed, primary=True, value=team)
    return [*back, proceed] if classroom.can_go_back else [proceed]


def next_step(page: Page, context: ScreenContext) -> str:
    words, table, coming = page.words, context.table, context.classroom.next_part
    assert table.lesson is not None
    if table.phase is not Phase.SETTLED:
        return words("salon.skip")
    if coming in (LessonPart.ARCHIVE, LessonPart.RULES):
        return words("bar.next")
    if coming is not table.lesson.part:
        return words(f"class.next.{coming}")
    if coming is LessonPart.BOARDS:
        return words("class.next.team")
    if table.seated.known_ball:
        return words("replay.next")
    return draw_label(page, RoundView.of(table, context.narrator))


@contextmanager
def salon(
    page: Page, context: ScreenContext, view: RoundView, lay_out: Callable[[Rect, int], SalonLayout]
) -> Iterator[SalonLayout]:
    """The bar, and behind it the room. Seats run clockwise in any script."""
    with page.group() as behind:
        pass
    layout = lay_out(frame(page, context, actions(page, context), None), len(view.position.seats))
    with page.unmirrored():
        with page.into(behind):
            draw_room(page, view.props, layout.tiers)
        yield layout


@contextmanager
def enlarged(page: Page, rect: Rect) -> Iterator[Page]:
    """A page that fills `rect`, on which a lone visitor's caption comes out in a class's type."""
    with page.inset("caption", rect, text_scale=max(page.draw_context.text_scale, SCALE)) as inner:
        yield inner
    page.say(*inner.script)


def caption(page: Page, rect: Rect, headline: str, sentences: Sequence[str] = (), ahead: str = "") -> None:
    with enlarged(page, rect) as inner:
        draw_caption(inner, inner.rect, headline, *sentences, ahead=ahead)
