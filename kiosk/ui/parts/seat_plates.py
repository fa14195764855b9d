"""What lies before each player: a name, a purse, their claim, and what the ball did between them and you."""

from functools import partial
from math import inf

from kiosk.game.round import leaders
from kiosk.game.variant import Settles
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import SHADE, UNTINTED, Surface, faded, greyed
from kiosk.ui.parts.jetons import change, pill, stack
from kiosk.ui.parts.round_view import Scene
from kiosk.ui.parts.salon_layout import Place
from kiosk.visit.state import Phase
from kiosk.visit.table.timeline import Act, Beat


def draw_place(page: Page, place: Place, scene: Scene, seat: int) -> None:
    theme = page.theme
    if place.emblem:
        page.box(place.area, faded(SHADE, 0.62), 14)
        page.box(place.area, theme.cloth.accent, 14, 2)
        page.picture(
            scene.narrator.emblem(seat), place.emblem, UNTINTED if scene.shown.jetons[seat] else greyed(0.5)
        )
    _plate(page, place, scene, seat)
    page.follow(partial(_purse_at, scene, seat), lambda seen: _purse(page, place.purse, scene, seat, *seen))
    if scene.is_ending:
        if seat < scene.narrator.visitors:
            _feeling(page, place.tag, scene, seat, scene.position.winners)
    elif scene.beats and scene.phase is not Phase.DRAWING:
        page.follow(partial(_begun, scene, seat), partial(_doings, page, place, scene, seat))


def draw_name(page: Page, rect: Rect, name: str, surface: Surface) -> None:
    page.box(rect, surface.ground, 6)
    page.box(rect, surface.line, 6, 1.5)
    page.inscribe(name, rect.inset(6, 3.5), page.fixed(rect.h * 0.76, italic=True), surface.text)


def _plate(page: Page, place: Place, scene: Scene, seat: int) -> None:
    """While a ball lies on the table, the neighbours are those who settled it, for as long as they are in."""
    theme, position = page.theme, scene.shown
    has_neighbours = position.variant.settles is Settles.NEIGHBOURS and scene.narrator.visitors
    is_neighbour = has_neighbours and not scene.is_ending and seat in position.opponents(scene.seat)
    is_in_view = seat == scene.seat and scene.narrator.visitors and (seat or scene.narrator.visitors > 1)
    surface = theme.neighbour if is_neighbour else theme.brass if is_in_view else theme.wood
    draw_name(page, place.plate, scene.narrator.label(seat), surface)
    if is_neighbour and place.figure:
        width = min(place.claim.x - place.plate.x - 3, 124)
        pill(
            page,
            Rect(place.plate.x, place.plate.y - 31, width, 29),
            page.words("table.neighbour"),
            surface,
            0.76,
        )


def _purse_at(scene: Scene, seat: int, now: float) -> tuple[int, bool]:
    """The jetons, and whether their owner is out."""
    if scene.beats is None or scene.phase is Phase.SETTLED:
        return scene.position.jetons[seat], not scene.position.jetons[seat]
    elapsed, before = scene.elapsed(now), scene.beats.settlement.before[seat]
    ruined_at = next(
        (beat.start for beat in scene.beats.of(Act.RUIN) if beat.seat == seat), inf if before else 0
    )
    count = scene.beats.purse(seat, elapsed)
    return count, not count and elapsed >= ruined_at


def _purse(page: Page, rect: Rect, scene: Scene, seat: int, count: int, is_out: bool) -> None:
    pile, rest = rect.cut_left(rect.w * 0.35)
    number, gain = rest.cut_left(rect.w * 0.31, 2)
    height = min(gain.h * 0.7, gain.w * 0.68)
    if is_out:
        pill(page, rect.holding(rect.w * 0.6, height, 0.08), page.words("table.ruined"), page.theme.out)
    else:
        stack(page, pile.inset(2, 3), scene.props, count)
        style = page.fixed(min(rect.h * (0.9 if page.large else 0.74), number.w * 1.3))
        page.label(
            str(count), number, page.shrunk(str(count), style, number.w - 6, 0.4), page.theme.cloth.text
        )
    if scene.is_ending:
        change(page, gain.holding(gain.w, height), scene.position.scores[seat])
    elif scene.beats and scene.phase is Phase.SETTLED and (by := scene.beats.settlement.gain(seat)):
        change(page, gain.holding(gain.w, height), by)


def _begun(scene: Scene, seat: int, now: float) -> tuple[Beat, ...]:
    """The beats so far that leave a mark at this seat."""
    assert scene.beats is not None
    elapsed, pair = scene.elapsed(now), {seat, scene.visitor}
    return tuple(
        beat
        for beat in scene.beats.beats
        if beat.start <= elapsed
        and (
            (beat.act is Act.CLAIM and beat.seat == seat)
            or (beat.act is Act.PAY and beat.is_own and {beat.seat, beat.payee} == pair)
        )
    )


def _doings(page: Page, place: Place, scene: Scene, seat: int, beats: tuple[Beat, ...]) -> None:
    assert scene.beats is not None
    step, has_tag = scene.beats.settlement, False
    if scene.phase is Phase.SETTLED and seat < scene.narrator.visitors and step.before[seat]:
        best = leaders(tuple(map(step.gain, scene.position.seats))) if step.gain(seat) > 0 else ()
        has_tag = _feeling(page, place.tag, scene, seat, best)
    for beat in beats:
        if beat.act is Act.CLAIM:
            _claim(page, place.claim, scene, beat.count)
        elif not has_tag:
            _dealing(page, place.tag, scene, beat)


def _claim(page: Page, rect: Rect, scene: Scene, points: int) -> None:
    """Held up like a card: the stake and what its place counts, or an empty card."""
    theme = page.theme
    page.box(rect, theme.card.ground if points else theme.out.ground, 6)
    page.box(rect, theme.glow if points else theme.out.text, 6, 3 if points else 1.5)
    upper, lower = rect.inset(5).cut_top(rect.h * 0.42)
    if not points:
        page.label("0", rect, page.fixed(rect.h * 0.62), theme.out.text)
        return
    page.picture(scene.props.stake, upper)
    ground, ink = (theme.card.ground, theme.card.text)
    if points > 1:
        ground, ink = theme.badges[points > 2], theme.badge_texts[points > 2]
    page.box(lower, ground, 3)
    page.label(
        f"×{points}", lower, page.shrunk(f"×{points}", page.fixed(lower.h * 1.05), lower.w - 6, 0.3), ink
    )


def _dealing(page: Page, rect: Rect, scene: Scene, beat: Beat) -> None:
    """Under the other party's purse: "pays you 2", "gets 3 from you"."""
    is_gain = beat.payee == scene.visitor
    text = scene.narrator.about(scene.visitor, "tag.pays" if is_gain else "tag.gets", count=beat.count)
    pill(page, rect, text, page.theme.gain if is_gain else page.theme.debt, 0.8)


def _feeling(page: Page, rect: Rect, scene: Scene, seat: int, best: tuple[int, ...]) -> bool:
    """A visitor is consoled or cheered at their own seat. Says whether there was cause."""
    if not scene.position.jetons[seat]:
        pill(page, rect, page.words("salon.comfort"), page.theme.paper, 0.8)
    elif seat in best:
        pill(page, rect, page.words("salon.cheer"), page.theme.brass, 0.8)
    return seat in best or not scene.position.jetons[seat]
