"""The root widget: turns touches and keys into actions, and the state into a page."""

import logging
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any

from kivy.uix.widget import Widget

from kiosk.app.exhibit import Exhibit
from kiosk.content import Content
from kiosk.faults import Fault
from kiosk.geometry import Point
from kiosk.playback.effects import SoundEffects
from kiosk.settings.keypad_keys import Key
from kiosk.ui import screens
from kiosk.ui.change_tracking import ChangeTracker
from kiosk.ui.graphics.texture_cache import TextureCache
from kiosk.ui.input.dead_spots import DeadSpots
from kiosk.ui.input.keypad import Keypad, spoken_name
from kiosk.ui.input.pointer import Pointer
from kiosk.ui.input.touch_speech import under_finger
from kiosk.ui.kit.page import DrawContext, Page
from kiosk.ui.kit.theme import BLACK, theme_of
from kiosk.ui.kit.widgets import Button
from kiosk.ui.next_page import page_after_ball, page_after_tap
from kiosk.ui.render.renderer import Renderer
from kiosk.ui.render.transitions import CUT, DISSOLVE, TEXT_PAGE_TURN, Transition, moved_elements
from kiosk.visit.narration.sound_cues import SoundCues, effect_volume
from kiosk.visit.narration.spoken_guide import Focus
from kiosk.visit.offer import Offer
from kiosk.visit.state import Screen

if TYPE_CHECKING:
    from kiosk.ui.staff.panel import StaffPanel

log = logging.getLogger(__name__)


class RootWidget(Widget):  # type: ignore[misc]
    """Call `step` once a frame. An unexpected error is logged, and leads back to attract."""

    def __init__(self, exhibit: Exhibit, pixels: tuple[int, int]) -> None:
        super().__init__()
        self.exhibit = exhibit
        self.pointer = Pointer(exhibit.clock)
        self.keypad = Keypad(exhibit)
        self._dead_spots = DeadSpots(exhibit)
        self.sounds = SoundEffects(exhibit.services.faults)
        self.staff: StaffPanel | None = None
        self.presses = 0  # how many fingers and keys have come down, and fingers gone up
        self._prepared_for: object = None  # the press, or the page at rest, whose next page was prepared
        self._text_pages: dict[str, int] = {}
        self._held_keys: set[int] = set()
        self._named: dict[Hashable, Focus] = {}  # what speech last named under each finger
        self._visitor: object = None  # stands for whoever is at the keypad
        self._content = exhibit.offer.content
        self._topic: Hashable = None
        self._page_id: Hashable = None
        self._last_failure: object = None  # whose cause was sought in the content
        self._tracker, self._cues = ChangeTracker(), SoundCues()
        self._shown: object = None
        self.resize(pixels)

    def resize(self, pixels: tuple[int, int]) -> None:
        self.size = pixels
        self.textures = TextureCache(pixels)
        self.renderer = Renderer(self.canvas, pixels)
        self._shown = None
        self.step()

    @property
    def page(self) -> Page:
        assert self.renderer.page is not None
        return self.renderer.page

    @property
    def screen_id(self) -> Hashable:
        """Tells one screen from another, but not two states of the same one."""
        state, lesson = self.exhibit.place.state, self.exhibit.table.lesson
        part = lesson and lesson.part
        return state.screen, part, state.overlay, state.countdown is None, self.staff and self.staff.screen_id

    # Input

    def on_touch_down(self, touch: Any) -> bool:
        self.presses += 1
        if getattr(touch, "button", None) in (None, "left"):
            point = self.page.from_pixels(touch.pos)
            if not self._dead_spots.accepts(touch.uid, point, self.page):
                return True
            self._touched(point)
            self.pointer.press(touch.uid, point, self.page, self.screen_id)
            if self.staff:
                self.staff.touched(point)
            self._named[touch.uid] = Focus()
            self._name_under(touch.uid, point, is_landing=True)
        return True

    def _touched(self, point: Point) -> None:
        self.keypad.deactivate()
        if self.exhibit.place.state.countdown is None:
            self._note_activity()

    def on_touch_move(self, touch: Any) -> bool:
        point = self.page.from_pixels(touch.pos)
        self.pointer.move(touch.uid, point)
        if touch.uid in self._named:
            self._name_under(touch.uid, point)
        return True

    def _name_under(self, finger: Hashable, point: Point, *, is_landing: bool = False) -> None:
        """With speech on, say what a finger comes to. If it lands on nothing, say which page this is."""
        guide, prefix = self.exhibit.guide, self._spoken_prefix_at(point)
        if not guide.is_on or self.staff or prefix is None:
            return
        spoken = self._keypad_target()[0]
        touched = under_finger(self.page, point, spoken, prefix)
        if touched.name and touched != self._named[finger]:
            if touched.key:
                self.keypad.move_focus(touched.key)
            guide.name_touched(touched)
            self._named[finger] = touched
        elif is_landing and spoken.script and not guide.speaker.speaking:
            guide.name_touched(Focus(name=spoken.script[0]))

    def _spoken_prefix_at(self, point: Point) -> str | None:
        """How the keys of the page that speech serves begin, or None if `point` is not on that page."""
        return ""

    def on_touch_up(self, touch: Any) -> bool:
        self.presses += 1
        point = self.page.from_pixels(touch.pos)
        self._dead_spots.release(touch.uid, point)
        self.pointer.move(touch.uid, point)
        self._named.pop(touch.uid, None)
        if self.page.drag_areas:
            self.step()  # applies the end of a drag
        if action := self.pointer.release(touch.uid, point, self.page, self.screen_id):
            self._perform(action)
        return True

    def key_down(self, scancode: int) -> None:
        """A key that is held down counts once. A fast reader's doubled digit looks just like one."""
        if scancode in self._held_keys:
            self.exhibit.services.box.key(scancode)
        else:
            self.presses += 1
            self._held_keys.add(scancode)
            self._perform(lambda: self._key(scancode))

    def key_up(self, scancode: int) -> None:
        self._held_keys.discard(scancode)

    def _key(self, scancode: int) -> None:
        visit = self.exhibit.visit
        if self.exhibit.services.box.key(scancode) or (self.staff and self.staff.key(scancode)):
            return
        key = visit.offer.settings.keys.get(scancode)
        if key is not None and visit.screen is not Screen.CLOSED:
            self._press(key)

    def _press(self, key: Key) -> None:
        only_answers = self.exhibit.place.state.countdown is not None
        self._note_activity()
        if not only_answers:
            self.keypad.press(key, *self._keypad_target())

    def _keypad_target(self) -> tuple[Page, Hashable]:
        """The page that keys and speech serve, and its screen id."""
        return self.page, self.screen_id

    def _note_activity(self) -> None:
        self.exhibit.place.note_activity()
        if self.staff:
            self.staff.note_activity()

    def _perform(self, action: Callable[[], object]) -> None:
        """The page is brought up to date at once, so the next input never meets a stale one."""
        began = self.exhibit.clock()
        try:
            action()
        except Exception as error:
            self._recover(error)
        self.step()
        self.pointer.allow_for_delay(self.exhibit.clock() - began)

    # Output

    def step(self) -> None:
        try:
            self._advance()
        except Exception as error:
            self._recover(error)
        try:
            self._draw()
        except Exception as error:
            self._draw_instead(error)

    def force_layout(self) -> None:
        """Lay the page out now. For a robot, whose clock stands still while it waits for a thread."""
        self._tracker.forget()
        self.step()

    def prepare_next_page(self, *, is_at_rest: bool) -> None:
        """After a frame: paint what the finger on the screen will lead to, or else a ball from the box."""
        if self.staff or self.renderer.is_in_transition:
            return
        key = self.pointer.tap_under_way(self.page, self.screen_id)
        if key or (key is not None and self.page.on_tap_anywhere):
            self._prepare(
                self.presses, lambda: page_after_tap(self.exhibit, key, self._new_page, self._text_pages)
            )
        elif is_at_rest:
            self._prepare(self.page, lambda: page_after_ball(self.exhibit, self._new_page))

    def _prepare(self, occasion: object, lay_out: Callable[[], Page | None]) -> None:
        """Once for each occasion."""
        if occasion == self._prepared_for:
            return
        self._prepared_for, began = occasion, self.exhibit.clock()
        try:
            if page := lay_out():
                self.renderer.prepare(page)
                page.release()
        except Exception:  # the real page will meet it too, and tell the staff
            log.info("The next page could not be prepared.", exc_info=True)
        self.pointer.allow_for_delay(self.exhibit.clock() - began)

    def paint(self, onto_window: Callable[[], object]) -> None:
        """Make the frame that the window asks for."""
        for _ in range(2):  # the page, or else what takes its place
            try:
                self.renderer.render()
                onto_window()
            except Exception as error:
                self.renderer = Renderer(self.canvas, self.renderer.pixels)  # the old one is half painted
                self._draw_instead(error)
            else:
                if self._shown is not None:
                    self.exhibit.services.live_content.drawn()
                return

    def _advance(self) -> None:
        exhibit, visit = self.exhibit, self.exhibit.visit
        if self.renderer.page:
            self._check_staff_gesture()
            for action in self.pointer.take_drag_actions(self.page, self.screen_id):
                self._dragged()
                action()
        if self.staff:
            self.staff.tick()
        if self.staff and visit.screen is not Screen.STAFF:
            self._close_staff()
        exhibit.tick()
        self._dead_spots.tick()
        self._play_cues()
        visitor = exhibit.place.milestones if exhibit.place.state.has_visitor else None
        if self._visitor and visitor is not self._visitor:
            self.keypad.forget_visitor()
        self._visitor = visitor

    def _dragged(self) -> None:
        self._note_activity()

    def _check_staff_gesture(self) -> None:
        if self.pointer.take_long_press(self.page) and not self.staff:
            self._open_staff()

    def _open_staff(self) -> "StaffPanel":
        from kiosk.ui.staff.panel import StaffPanel  # visitors need not wait for it at the start

        self.exhibit.visit.enter_staff()
        self.staff = StaffPanel(self.exhibit, self._play_sound)
        return self.staff

    def _play_cues(self) -> None:
        visit, cues = self.exhibit.visit, self._cues.due(self.exhibit.visit)
        if cues.fades_out:
            self.sounds.fade_out()
        for name in cues.effects:
            self.sounds.play(name, visit.offer.content.sound(name), effect_volume(visit, self.exhibit.guide))

    def _play_sound(self, name: str) -> None:
        """For staff, whatever a visitor has chosen."""
        offer = self.exhibit.offer
        self.sounds.play(name, offer.content.sound(name), offer.settings.volume)

    def _draw(self) -> None:
        state, table = self.exhibit.place.state, self.exhibit.table
        balls = table.party.round.balls if table.party else ()
        reading = (state.step, state.chapter_page, state.tableau, state.zoom and state.zoom.hotspot)
        topic = (self.screen_id, state.language, reading, state.olive_draw, state.seat, table.phase, balls)
        if topic != self._topic:
            self._topic = topic
            self._text_pages.clear()
        self._lay_out_if_changed(self.staff and self.staff.layout_key())
        self._update_focus_and_media(topic)

    def _lay_out_if_changed(self, staff_key: object) -> None:
        own = dict(self._text_pages), staff_key
        if self._tracker.is_stale or own != self._shown:
            self._lay_out()
            self._shown = own

    def _update_focus_and_media(self, topic: Hashable, prefix: str = "") -> None:
        """Update focus, film and speech. If the keypad's page is an inset, its keys begin with `prefix`."""
        keypad_page, screen_id = self._keypad_target()
        page, guide, focus = self.page, self.exhibit.guide, self.keypad.focus(keypad_page, screen_id)
        self.exhibit.film_player.set_film(page.film)
        self.renderer.move(self.exhibit.clock())
        self.renderer.mark(
            page.find(prefix + focus.key) if focus and self.keypad.in_use else None,
            self.pointer.pressed_controls(page, self.screen_id),
            self.pointer.drags(page),
        )
        spoken = Focus(focus.key, spoken_name(keypad_page, focus)) if focus and guide.is_on else Focus()
        guide.keep_narrating(page.recordings)
        guide.read(topic, keypad_page.script, keypad_page.extra_script, spoken, keypad_page.recording)

    def _lay_out(self) -> None:
        self.exhibit.services.live_content.drawing(self.exhibit.offer.content)
        with self._tracker.reading(self.exhibit) as exhibit:
            state = exhibit.place.state
            page = self._new_page(exhibit, self._text_pages)
            if self.staff:
                self.staff.draw(page)
            else:
                screens.draw(page, exhibit)
        reading = (state.step, state.chapter_page, state.tableau)
        page_id = (self.screen_id, reading, state.seat, page.words, state.comfort)
        self.renderer.show(page, self._transition(page, page_id))
        self._page_id = page_id

    def _transition(self, page: Page, page_id: Hashable) -> Transition | None:
        """None for another state of the same page, which simply takes its place."""
        old, state = self.renderer.page, self.exhibit.place.state
        if old is None or state.comfort.still or state.screen is Screen.CLOSED:
            return CUT
        if page_id != self._page_id or moved_elements(old, page):
            return DISSOLVE
        return TEXT_PAGE_TURN if page.draw_context.text_pages != old.draw_context.text_pages else None

    def _new_page(self, exhibit: Exhibit, text_pages: dict[str, int], language: str = "") -> Page:
        """In the visitor's language or in attract's, unless another is given."""
        state, content = exhibit.place.state, exhibit.offer.content
        if content is not self._content:
            self._content = content
            self.textures.clear()
        if not language:
            language = exhibit.attract_frame.language if state.screen is Screen.ATTRACT else state.language
        words, theme = content.languages[language], theme_of(content, state.comfort.contrast)
        scale, pixels, now = state.comfort.text_size / 100, self.renderer.pixels, self.exhibit.clock()
        opened, turn = dict(text_pages), text_pages.__setitem__
        return Page(DrawContext(pixels, self.textures, content, words, theme, scale, opened, turn, now))

    def _draw_instead(self, error: Exception) -> None:
        """A page could not be drawn. Attract takes its place, in the earlier content if ours was at fault."""
        exhibit, case = self.exhibit, (self.exhibit.offer.content, self.screen_id, repr(error))
        is_new, self._last_failure = case != self._last_failure, case
        went_back = is_new and exhibit.services.live_content.roll_back(self._can_draw)
        self._recover(error)
        try:
            if went_back:
                exhibit.do_housekeeping()
            self._draw()
        except Exception:  # the next step meets it again
            self._shown = None
            self.renderer.show(self._blank_page(), CUT)

    def _can_draw(self, content: Content) -> bool:
        """Tries the present screen with this content, out of sight."""
        visit = self.exhibit.visit
        offer, languages = visit.offer, [place.state.language for place in visit.places]
        try:
            visit.offer = Offer.of(content, offer.settings)
            for place in visit.places:
                place.check_language()
            self._lay_out()
            self.renderer.cut()
            self.renderer.render()
        except Exception:
            return False
        finally:
            visit.offer = offer
            for place, language in zip(visit.places, languages, strict=True):
                place.update(language=language)
            self.renderer = Renderer(self.canvas, self.renderer.pixels)
        return True

    def _recover(self, error: Exception) -> None:
        faults = self.exhibit.services.faults
        detail = f"An unexpected error on screen: {error!r}. The log has more."
        if faults.current.get(Fault.SCREEN) != detail:  # the same error on every frame is logged once
            log.error("Unexpected error on the %s screen", self.exhibit.visit.screen, exc_info=error)
        faults.report(Fault.SCREEN, detail)
        self._close_staff()
        self.exhibit.visit.end()
        self._shown = None

    def _blank_page(self) -> Page:
        """Stands in for one frame, or for as long as attract itself cannot be drawn."""
        page = self._new_page(self.exhibit, {}, self.exhibit.place.state.language)
        page.box(page.rect, BLACK)
        page.control(Button("wake", "", self.exhibit.place.wake, primary=True), page.rect)
        return page

    def _close_staff(self) -> None:
        if self.staff:
            self.staff.close()
            self.staff = None
            self.exhibit.do_housekeeping()

    def close(self) -> None:
        self._close_staff()
        self.sounds.close()
