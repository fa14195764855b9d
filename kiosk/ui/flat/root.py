"""The root widget of a flat table. The staff panel and the dark screen are those of an upright one."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from kiosk.app.exhibit import Exhibit
from kiosk.geometry import Point
from kiosk.ui.flat.layout import band
from kiosk.ui.flat.table import draw_table, lengthwise, station_key, station_screen_id
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.transform import Transform
from kiosk.ui.render.transitions import CUT, DISSOLVE, moved_elements
from kiosk.ui.root import RootWidget
from kiosk.visit.state import Screen
from kiosk.visit.table.stations import KEYPAD_STATION
from kiosk.visit.table.timeline import Phase

if TYPE_CHECKING:
    from kiosk.ui.flat.pin_pad import TablePinPad


class FlatRootWidget(RootWidget):
    def __init__(self, exhibit: Exhibit, pixels: tuple[int, int]) -> None:
        self.pad: TablePinPad | None = None
        self._keypad_page: Page | None = None  # that of the keypad's station, while the table shows
        self._pages: list[Hashable] = [None] * len(exhibit.stations)  # what each station has open
        super().__init__(exhibit, pixels)

    @property
    def _shows_table(self) -> bool:
        return self.exhibit.visit.blocking_screen is None

    def _keypad_target(self) -> tuple[Page, Hashable]:
        if self._keypad_page is None:
            return super()._keypad_target()
        return self._keypad_page, station_screen_id(self.exhibit.place.state, self.exhibit.visit.screen)

    @property
    def screen_id(self) -> Hashable:
        """The table is one screen, whatever goes on: each station is a zone with its own."""
        return "table" if self._shows_table else super().screen_id

    # Input

    def _touched(self, point: Point) -> None:
        """A touch counts as activity only for the station where it lands."""
        if not self._shows_table:
            super()._touched(point)
            return
        control = self.page.control_at(point)
        if self.pad and control and control.key.startswith("pad."):
            self.pad.navigator.note_activity()
        elif control and control.key == "bag":
            self.exhibit.visit.note_activity()
        for station, (area, _) in zip(self.exhibit.stations, self.page.tap_areas, strict=False):
            if area.contains(point) and station.state.countdown is None:
                station.note_activity()
                if station.number == KEYPAD_STATION:
                    self.keypad.deactivate()

    def _dragged(self) -> None:
        """The finger counted for its own station when it came down."""

    def _spoken_prefix_at(self, point: Point) -> str | None:
        """Speech serves the keypad's station alone."""
        if self._keypad_page is None:
            return super()._spoken_prefix_at(point)
        for station, (area, _) in zip(self.exhibit.stations, self.page.tap_areas, strict=False):
            if station.number == KEYPAD_STATION and area.contains(point):
                return f"{station_key(KEYPAD_STATION)}."
        return None

    def _check_staff_gesture(self) -> None:
        """Whoever sits or reads at the table is not interrupted until the PIN is right."""
        between = self.pointer.take_two_corners(self.page)
        if self.pad and (self.pad.is_over or not self._shows_table):
            self.pad = None
        if between is None or self.staff or self.pad:
            return
        if self.exhibit.visit.has_visitor:
            from kiosk.ui.flat.pin_pad import TablePinPad

            along = between[1] if self.page.portrait else between[0]
            angle = 180 if along > max(self.page.rect.w, self.page.rect.h) * 0.6 else 0
            self.pad = TablePinPad(self.exhibit, self._play_sound, self._unlock, angle=angle)
        else:
            self._open_staff()

    def _unlock(self) -> None:
        self.pad = None
        self._open_staff().unlock()

    # Output

    def prepare_next_page(self, *, is_at_rest: bool) -> None:
        """One person's finger must not hold up what the others are watching."""

    def _draw(self) -> None:
        if not self._shows_table:
            self._keypad_page = None
            super()._draw()
            return
        self._follow_stations()
        self._lay_out_if_changed(self.pad and self.pad.layout_key())
        table, game = self.exhibit.table, None
        if self.exhibit.place.state.screen is Screen.TABLE:
            game = table.phase, table.seated.round.balls
        self._update_focus_and_media(
            (self._pages[KEYPAD_STATION], self._keypad_target()[1], game), f"{station_key(KEYPAD_STATION)}."
        )

    def _follow_stations(self) -> None:
        """A station that opens something else starts at its first text page. The others keep theirs."""
        for station in self.exhibit.stations:
            state = station.state
            reading = state.step, state.chapter_page, state.tableau, state.zoom and state.zoom.hotspot
            opened = state.screen, state.overlay, reading, state.language, state.comfort.text_size
            if opened != self._pages[station.number]:
                self._pages[station.number] = opened
                self._text_pages.pop(f"{station_key(station.number)}.text", None)

    def _lay_out(self) -> None:
        if not self._shows_table:
            super()._lay_out()
            return
        self.exhibit.services.live_content.drawing(self.exhibit.offer.content)
        with self._tracker.reading(self.exhibit) as exhibit:
            table, offer = exhibit.table, exhibit.offer
            language = offer.language if table.party else exhibit.attract_frame.language
            page = self._new_page(self.exhibit, self._text_pages, language)
            self._keypad_page = draw_table(page, exhibit)
            if self.pad:
                self._draw_pad(page, self.pad)
        layout_id: Hashable = tuple(page.zones), tuple(self._pages), self.pad
        wants_no_motion = any(station.state.comfort.still for station in self.exhibit.stations)
        transition = DISSOLVE if table.phase is Phase.SETTLED and not wants_no_motion else CUT
        old = self.renderer.page
        is_new = old is None or layout_id != self._page_id or moved_elements(old, page)
        self.renderer.show(page, transition if is_new else None)
        self._page_id = layout_id

    def _draw_pad(self, page: Page, pad: "TablePinPad") -> None:
        from kiosk.ui.flat.pin_pad import PAD_HEIGHT, PAD_WIDTH

        page.is_for_staff = True
        table, transform = lengthwise(page)
        area = band(table).inset(6, 0).aligned(PAD_WIDTH, PAD_HEIGHT, 0)
        with page.unmirrored(), page.group(Transform(angle=transform.angle + pad.angle), table.centre):
            page.cover(area)
            with page.inset("pad", area) as inner:
                pad.draw(inner, inner.rect)
