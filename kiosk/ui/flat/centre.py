"""The middle of the table: the bag, and once for each side the drawn picture, the balls and the news."""

from dataclasses import replace

from kiosk.content import Words
from kiosk.game.variant import DRAWS
from kiosk.geometry import Point, Rect
from kiosk.ui.flat.layout import END, RIM, station_areas
from kiosk.ui.flat.purse import draw_purse
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import Style, faded
from kiosk.ui.kit.transform import Transform
from kiosk.ui.parts.draw_box import ball_request, box_advice, draw_invitation, has_balls, invitation
from kiosk.ui.parts.living_picture import draw_living_picture
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.parts.tiles import PICTURE_ASPECT
from kiosk.ui.parts.title import draw_title
from kiosk.ui.salon.arrival import draw_arrival
from kiosk.ui.salon.bag import add_bag_control, draw_bag, draw_tray, draw_turn
from kiosk.ui.salon.captions import goal, put_back_line
from kiosk.ui.salon.layout import BAG_ASPECT
from kiosk.ui.salon.slips import fact_of
from kiosk.ui.salon.winners import draw_wreath
from kiosk.visit.context import ScreenContext
from kiosk.visit.narration.commentary import Commentary
from kiosk.visit.table.stations import seating
from kiosk.visit.table.timeline import PICTURE_ARRIVES, Phase

MAT, PICTURE, MARGIN, SLOT = 228, 256, 6, 58  # PICTURE is a width
HEADLINE = Style(46, bold=True, leading=1)
SENTENCE = Style(33, italic=True, leading=1.16)
HOOK = Style(36, italic=True, leading=1.16)


def draw_middle(page: Page, context: ScreenContext, band: Rect, view: RoundView) -> None:
    """Each half is the other turned about, in the language of the first person who sits on its side."""
    mat = band.aligned(MAT, MAT)
    half = band.cut_left(mat.x - band.x - 8)[0]
    half = half.cut_left(END + 8 if seating(len(view.position.seats)).left_end else RIM + 12)[1]
    angles = [area.angle for area in station_areas(band)]
    seated = [(angle, each) for angle, each in zip(angles, context.presences, strict=True) if each.person]
    for side in (0, 180):
        codes = [each.state.language for _, each in sorted(seated, key=lambda pair: pair[0] != side)]
        words: Words = page.content.languages[codes[0]] if codes else page.words
        with (
            page.group(Transform(angle=side), band.centre),
            page.inset(f"side.{side}", half, words=words, text_scale=1) as inner,
        ):
            _half(inner, context, replace(view, narrator=replace(view.narrator, words=words)))
    faces = next((angle for angle, each in seated if view.turn in (each.seat, None)), 0)
    _bag(page, context, mat, view, faces)


def _bag(page: Page, context: ScreenContext, mat: Rect, view: RoundView, angle: int) -> None:
    """It stands the right way up for whoever is to draw."""
    theme, table = page.theme, context.table
    is_open = table.party and not (context.play.is_held or context.box_only_draws or view.is_showing)
    page.disc(mat, theme.glow if is_open else faded(theme.cloth.line, 0.8), 5 if is_open else 2)
    bag = mat.inset(24).fit(BAG_ASPECT)
    with page.group(Transform(angle=angle), mat.centre):
        draw_bag(page, bag, view, table.shaken_at, has_child=False, rise=-0.08)
        draw_turn(page, bag, view)
    if table.party:
        add_bag_control(page, context, mat, view, page.words("table.touch_bag"))


def _half(page: Page, context: ScreenContext, view: RoundView) -> None:
    stage, rest = page.rect.cut_right(PICTURE + 2 * MARGIN, 16)
    card = stage.aligned(stage.w, PICTURE / PICTURE_ASPECT + 2 * MARGIN)
    rest = rest.inset(0, card.y)
    if context.table.party is None:
        hook, title = rest.cut_bottom(48 if rest.w > 400 else 84)
        if has_balls(context.box_prompt) and context.attract_frame.beat % 3 < 2:  # the title has the third
            draw_invitation(page, title, context.box_prompt, view)
            page.fitted(invitation(page.words, context.box_prompt)[0], hook, HEADLINE, page.theme.cloth.text)
        else:
            draw_title(page, title)
            page.fitted(page.words("attract.hook"), hook, HOOK, page.theme.cloth.text)
        _picture(page, card, view, context.attract_frame.earlier_ball)
        return
    tray, news = rest.cut_top(SLOT, 6)
    draw_tray(page, tray.aligned(min(tray.w, SLOT * DRAWS), SLOT), view)
    _write(page, news, *_news(page, context, view))
    if view.winners:
        draw_wreath(page, card.fit(1), view)
    elif len(view.position.balls) > (view.phase is Phase.DRAWING):
        _picture(page, card, view, next(iter(view.spent[-1:]), None))
    else:
        draw_title(page, card)


def _picture(page: Page, card: Rect, view: RoundView, earlier: int | None) -> None:
    def framed(tableau: int, moves_at: float | None) -> None:
        page.shadow(card, 4)
        page.box(card, page.theme.card.ground, 8 if view.props.cards else 0)
        page.feature(view.props.face(0, tableau), card.inset(MARGIN))
        if moves_at is not None and view.is_showing and view.moves and not view.props.cards:
            draw_living_picture(page, view.props.face(0, tableau), card.inset(MARGIN), moves_at)

    draw_arrival(page, view, Rect.around(card.at(1, 0.5), 40), card, PICTURE_ARRIVES, earlier, framed)


def _news(page: Page, context: ScreenContext, view: RoundView) -> tuple[str, str]:
    """A headline and a sentence, for the whole table."""
    words, narrator, party = page.words, view.narrator, context.table.seated
    position, evening = view.position, party.evening
    if view.winners:
        headline, last_round = narrator.verdicts(party)
        how = last_round or (words("replay.counts") if party.first else narrator.decision(position))
        return headline, put_back_line(page, context) or how
    request = ball_request(words, context)
    if not position.balls:
        if request:
            return request, box_advice(words, context) if evening.sheet else goal(page, view)
        if evening.sheet:
            return words("salon.evening", number=len(evening.sheet) + 1, total=evening.length), ""
        return goal(page, view), words("attract.hook")
    if view.phase is Phase.DRAWING:
        return words("table.drawing"), ""
    commentary = Commentary(narrator, position)
    if view.is_showing:
        return commentary.picture, words("replay.same") if party.first else commentary.cause
    sentence = words("replay.same") if party.known_ball else fact_of(page, view) or narrator.leader(position)
    if request:
        return request, commentary.people_out or sentence
    return commentary.people_out or commentary.picture, sentence


def _write(page: Page, rect: Rect, headline: str, sentence: str) -> None:
    """On the cloth itself."""
    room, colour = rect.inset(8, 4), page.theme.cloth.text
    is_long = page.text_width(headline, HEADLINE) * 0.8 > room.w
    upper, lower = room.cut_top(room.h * (0.48 if is_long else 0.38) if sentence else room.h)
    page.fitted(headline, upper, HEADLINE, colour)
    if sentence:
        page.fitted(sentence, lower, SENTENCE, colour)


def draw_ends(page: Page, band: Rect, view: RoundView) -> dict[int, Point]:
    """The characters at the short ends. Returns where their jetons lie."""
    seats, purses = seating(len(view.position.seats)), {}
    for angle, end in ((0, seats.left_end), (180, seats.right_end)):
        column = band.cut_left(END)[0].cut_left(RIM + 4)[1]
        cells = column.aligned(column.w, 84 * len(end)).grid(1, len(end), 4) if end else ()
        with page.group(Transform(angle=angle), band.centre):
            for seat, cell in zip(reversed(end), cells, strict=True):
                x, y = draw_purse(page, cell, view, seat)
                purses[seat] = (2 * band.centre[0] - x, 2 * band.centre[1] - y) if angle else (x, y)
    return purses
