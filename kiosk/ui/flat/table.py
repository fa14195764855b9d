"""The whole table: six stations, each turned to its visitor, and the middle between them."""

from collections.abc import Hashable
from functools import partial
from typing import cast

from kiosk.app.exhibit import Exhibit
from kiosk.ui.flat.centre import draw_ends, draw_flights, draw_middle, mat
from kiosk.ui.flat.context import SEAM, StationContext
from kiosk.ui.flat.empty_seat import draw_vacancy
from kiosk.ui.flat.layout import band, berths
from kiosk.ui.flat.overlays import draw_leaflet
from kiosk.ui.flat.seated import draw_seated
from kiosk.ui.flat.spectacle import Spectacle
from kiosk.ui.kit.geometry import Point, Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import wood
from kiosk.ui.kit.theme import SHADE, faded, theme_of
from kiosk.ui.kit.transform import Transform
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.round_view import Props
from kiosk.visit.flat.play import SharedPlay
from kiosk.visit.flat.seating import KEYPAD_STATION, seating
from kiosk.visit.flat.station import Presence
from kiosk.visit.flat.talk import TableTalk
from kiosk.visit.flat.visit import SharedVisit
from kiosk.visit.state import Phase, Screen
from kiosk.visit.table.timeline import timeline_of

BOARD_WIDTH = 322


def station_key(station: int) -> str:
    return f"station.{station + 1}"


def station_screen_id(presence: Presence, table: Screen) -> Hashable:
    """Tells one screen of a station from another. What the others do changes nothing for a reader."""
    state = presence.state
    shows_game = state.screen is Screen.HOME and state.overlay is None
    return state.screen, state.overlay, state.countdown is None, shows_game and table


def lengthwise(page: Page) -> tuple[Rect, Transform]:
    """The table, and how it lies on the page: on a screen that is taller than wide, turned by a quarter."""
    whole = page.rect
    return (whole.holding(whole.h, whole.w), Transform(angle=90)) if page.portrait else (whole, Transform())


def draw_table(page: Page, exhibit: Exhibit) -> Page:
    """Returns the page of the keypad's station."""
    visit, play = cast(SharedVisit, exhibit.visit), cast(SharedPlay, exhibit.play)
    state, show, (table, transform) = visit.state, _spectacle(exhibit), lengthwise(page)
    talk = TableTalk(page.words, page.content.seats, 0, show.people)
    page.backdrop(Props(show.position.variant).table)
    with page.unmirrored(), page.group(transform, table.centre) as group:
        assert group.world is not None
        is_open = state.party is not None and not play.is_held and not exhibit.box_only_draws
        draw_middle(page, band(table), show, talk, is_inviting=is_open and show.phase is Phase.SETTLED)
        if state.party:
            page.control(Button("bag", page.words("table.touch_bag"), play.proceed), mat(band(table)))
            page.zones.append((group.world.matrix.bounds(band(table)), state.screen))
        purses, pages = draw_ends(page, band(table), show, talk), []
        shown_seats = seating(len(show.position.seats)).stations
        for guest, presence, berth, seat in zip(
            visit.stations, visit.presences, berths(table), shown_seats, strict=True
        ):
            own = presence.state
            words = page.content.languages[own.language] if own.has_visitor else page.words
            context = StationContext(
                guest,
                play,
                presence if own.has_visitor else presence._replace(seat=seat),
                visit.offer,
                state.party,
                show.stilled if own.comfort.still else show,
                TableTalk(words, page.content.seats, 0, show.people, presence.seat),
                is_arranging=presence.plays and state.screen is Screen.SETUP,
                is_lost=visit.is_lost,
                prompt=exhibit.box_prompt if exhibit.box_only_draws else None,
                can_speak=guest.station == KEYPAD_STATION and exhibit.guide.available,
            )
            theme, scale = theme_of(page.content, own.comfort.contrast), own.comfort.text_size / 100
            with page.inset(
                station_key(guest.station), *berth, words=words, theme=theme, text_scale=scale
            ) as inner:
                purse = _station(inner, context)
            pages.append(inner)
            if seat is not None:
                purses[seat] = berth.point(purse)
            area = group.world.matrix.bounds(berth.area)
            page.zones.append((area, station_screen_id(presence, state.screen)))
            page.backstops.append((area, partial(guest.note_activity if own.has_visitor else guest.sit)))
        draw_flights(page, band(table), show, purses)
    return pages[KEYPAD_STATION]


def _spectacle(exhibit: Exhibit) -> Spectacle:
    """While nobody sits, the characters play by themselves."""
    visit = cast(SharedVisit, exhibit.visit)
    state, people = visit.state, tuple(each.seat if each.plays else None for each in visit.presences)
    if state.party is None:
        attract_frame = exhibit.attract_frame
        beats = (
            None
            if attract_frame.phase is Phase.SETTLED
            else timeline_of(attract_frame.position.settlements[-1])
        )
        return Spectacle(attract_frame.position, people, attract_frame.phase, beats, attract_frame.drawn_at)
    party, beats = state.party, None if state.phase is Phase.SETTLED else state.timeline
    winners = party.evening.leaders if party.evening.is_over else party.round.winners
    shown = winners if state.screen is Screen.RESULT else ()
    return Spectacle(party.round, people, state.phase, beats, state.drawn_at, shown)


def _station(page: Page, context: StationContext) -> Point:
    """Returns where its jetons lie, or would lie under a leaflet."""
    tray = page.rect.inset(7, 3)
    room = tray.inset(SEAM + 1)
    board, column = room.cut_left(BOARD_WIDTH, SEAM + 3)
    if not context.presence.state.has_visitor:
        page.box(tray, faded(SHADE, 0.22), 12)
        page.box(tray, faded(page.theme.panel.line, 0.55), 12, 2)
        return draw_vacancy(page, board, column, context)
    wood(page, tray)
    if draw_leaflet(page, room, context):
        return page.facing_point(column.at(0.4, 0))
    return draw_seated(page, board, column, context)
