"""The root widget: turns touches and keys into actions, and the state into a page."""

import logging
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any

from kivy.uix.widget import Widget

from kiosk.app.exhibit import House
from kiosk.content import Pack
from kiosk.faults import Fault
from kiosk.playback.effects import Sounds
from kiosk.settings.keys import Key
from kiosk.ui import screens
from kiosk.ui.change_tracking import Watch
from kiosk.ui.graphics.texture_cache import Textures
from kiosk.ui.input.keypad import Keypad, spoken_name
from kiosk.ui.input.pointer import Pointer
from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.page import Medium, Page
from kiosk.ui.kit.theme import BLACK, theme_of
from kiosk.ui.kit.widgets import Button
from kiosk.ui.render.renderer import Stage
from kiosk.ui.render.transitions import CUT, DISSOLVE, LEAF, Transition, travellers
from kiosk.visit.narration.sound_cues import Cues
from kiosk.visit.narration.spoken_guide import Focus
from kiosk.visit.offer import Offer
from kiosk.visit.state import Screen

if TYPE_CHECKING:
    from kiosk.ui.staff.panel import Panel

log = logging.getLogger(__name__)


class Exhibit(Widget):  # type: ignore[misc]
    """Call `step` once a frame. An unexpected error is logged, and leads back to attract."""

    def __init__(self, house: House, pixels: tuple[int, int]) -> None:
        super().__init__()
        self.house = house
        self.pointer = Pointer(house.clock)
        self.keypad = Keypad(house)
        self.sounds = Sounds(house.services.faults)
        self.staff: Panel | None = None
        self._leaves: dict[str, int] = {}
        self._held_keys: set[int] = set()
        self._state, self._trail = house.visit.state, house.visit.trail
        self._pack = house.visit.offer.pack
        self._topic: Hashable = None
        self._place: Hashable = None
        self._examined: object = None  # the last failure whose cause was sought in the content
        self._watch, self._cues = Watch(), Cues()
        self._shown: object = None
        self.resize(pixels)

    def resize(self, pixels: tuple[int, int]) -> None:
        self.size = pixels
        self.textures = Textures(pixels)
        self.stage = Stage(self.canvas, pixels)
        self._shown = None
        self.step()

    @property
    def page(self) -> Page:
        assert self.stage.page is not None
        return self.stage.page

    @property
    def scene(self) -> Hashable:
        """Tells one screen from another, but not two states of the same one."""
        state = self.house.visit.state
        part = state.lesson and state.lesson.part
        return state.screen, part, state.overlay, state.countdown is None, self.staff and self.staff.scene

    # Input

    def on_touch_down(self, touch: Any) -> bool:
        if getattr(touch, "button", None) in (None, "left"):
            point = self.page.from_pixels(touch.pos)
            self._touched(point)
            self.pointer.press(touch.uid, point, self.page, self.scene)
            if self.staff:
                self.staff.touched(point)
        return True

    def _touched(self, point: Point) -> None:
        self.keypad.put_down()
        if self.house.visit.state.countdown is None:
            self._stir()

    def on_touch_move(self, touch: Any) -> bool:
        self.pointer.move(touch.uid, self.page.from_pixels(touch.pos))
        return True

    def on_touch_up(self, touch: Any) -> bool:
        point = self.page.from_pixels(touch.pos)
        self.pointer.move(touch.uid, point)
        if self.page.grips:
            self.step()  # the last of a pull
        if action := self.pointer.release(touch.uid, point, self.page, self.scene):
            self._perform(action)
        return True

    def key_down(self, scancode: int) -> None:
        """A key that is held down counts once. A fast reader's doubled digit looks just like one."""
        if scancode in self._held_keys:
            self.house.services.box.key(scancode)
        else:
            self._held_keys.add(scancode)
            self._perform(lambda: self._key(scancode))

    def key_up(self, scancode: int) -> None:
        self._held_keys.discard(scancode)

    def _key(self, scancode: int) -> None:
        visit = self.house.visit
        if self.house.services.box.key(scancode) or (self.staff and self.staff.key(scancode)):
            return
        key = visit.offer.settings.keys.get(scancode)
        if key is not None and visit.state.screen is not Screen.CLOSED:
            self._press(key)

    def _press(self, key: Key) -> None:
        only_answers = self.house.visit.state.countdown is not None
        self._stir()
        if not only_answers:
            self.keypad.press(key, self.page, self.scene)

    def _stir(self) -> None:
        self.house.visit.stir()
        if self.staff:
            self.staff.stir()

    def _perform(self, action: Callable[[], object]) -> None:
        """The page is brought up to date at once, so the next input never meets a stale one."""
        try:
            action()
        except Exception as error:
            self._recover(error)
        self.step()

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

    def look_again(self) -> None:
        """Lay the page out now. For a robot, whose clock stands still while it waits for a thread."""
        self._watch.forget()
        self.step()

    def paint(self, onto_window: Callable[[], object]) -> None:
        """Make the frame that the window asks for."""
        for _ in range(2):  # the page, or else what takes its place
            try:
                self.stage.render()
                onto_window()
            except Exception as error:
                self.stage = Stage(self.canvas, self.stage.pixels)  # the old one was left half painted
                self._draw_instead(error)
            else:
                if self._shown is not None:
                    self.house.services.content.drawn()
                return

    def _advance(self) -> None:
        house, visit = self.house, self.house.visit
        if self.stage.page:
            self._heed_staff()
        for pull in self.pointer.take_pulls(self.page, self.scene) if self.stage.page else ():
            self._stir()
            pull()
        if self.staff:
            self.staff.tick()
        if self.staff and visit.state.screen is not Screen.STAFF:
            self._close_staff()
        house.tick()
        state = visit.state
        for effect in self._cues.due(state, house.clock(), visit.playing):
            self._play_sound(effect)
        if state is not self._state:
            if self._state.has_visitor and (visit.trail is not self._trail or not state.has_visitor):
                self.keypad.forget_visitor()
            self._state, self._trail = state, visit.trail

    def _heed_staff(self) -> None:
        if self.pointer.take_long_press(self.page) and not self.staff:
            self._open_staff()

    def _open_staff(self) -> "Panel":
        from kiosk.ui.staff.panel import Panel  # visitors need not wait for it at the start

        self.house.visit.enter_staff()
        self.staff = Panel(self.house, self._play_sound)
        return self.staff

    def _play_sound(self, name: str) -> None:
        offer = self.house.visit.offer
        self.sounds.play(name, offer.pack.sound(name), offer.settings.volume)

    def _draw(self) -> None:
        state = self.house.visit.state
        balls = state.party.round.balls if state.party else ()
        reading = (state.step, state.folio, state.tableau, state.lens and state.lens.hotspot)
        topic = (self.scene, state.language, reading, state.seat, state.phase, balls)
        if topic != self._topic:
            self._topic = topic
            self._leaves.clear()
        own = (dict(self._leaves), self.staff and self.staff.showing())
        if self._watch.is_stale or own != self._shown:
            self._lay_out()
            self._shown = own
        self._attend(self.page, self.scene, topic)

    def _attend(self, keyed: Page, scene: Hashable, topic: Hashable, prefix: str = "") -> None:
        """Keys and speech serve `keyed`: the page, or the inset whose keys begin with `prefix`."""
        page, voice, focus = self.page, self.house.voice, self.keypad.focus(keyed, scene)
        self.house.projector.attend(page.film)
        self.stage.move(self.house.clock())
        self.stage.mark(
            page.find(prefix + focus.key) if focus and self.keypad.in_use else None,
            self.pointer.pressed_controls(page, self.scene),
            self.pointer.drags(page),
        )
        spoken = Focus(focus.key, spoken_name(keyed, focus)) if focus and voice.is_on else Focus()
        voice.read(topic, keyed.script, keyed.asides, spoken, keyed.recording)

    def _lay_out(self) -> None:
        self.house.services.content.drawing(self.house.visit.offer.pack)
        with self._watch.reading(self.house) as house:
            state = house.visit.state
            page = self._new_page(house.moment.language if state.screen is Screen.ATTRACT else state.language)
            _ = house.visit.offer  # the page itself is made of it
            if self.staff:
                self.staff.draw(page)
            else:
                screens.draw(page, house)
        place = (self.scene, state.step, state.folio, state.tableau, state.seat, page.words, state.comfort)
        self.stage.show(page, self._transition(page, place))
        self._place = place

    def _transition(self, page: Page, place: Hashable) -> Transition | None:
        """None for another state of the same page, which simply takes its place."""
        old, state = self.stage.page, self.house.visit.state
        if old is None or state.comfort.still or state.screen is Screen.CLOSED:
            return CUT
        if place != self._place or travellers(old, page):
            return DISSOLVE
        return LEAF if page.medium.leaves != old.medium.leaves else None

    def _new_page(self, language: str) -> Page:
        visit = self.house.visit
        state, pack = visit.state, visit.offer.pack
        if pack is not self._pack:
            self._pack = pack
            self.textures.clear()
        theme = theme_of(pack, state.comfort.contrast)
        scale = state.comfort.text_size / 100
        words, turn, now = pack.languages[language], self._leaves.__setitem__, self.house.clock()
        leaves = dict(self._leaves)
        return Page(Medium(self.stage.pixels, self.textures, pack, words, theme, scale, leaves, turn, now))

    def _draw_instead(self, error: Exception) -> None:
        """A page could not be drawn. Attract takes its place, in the earlier content if ours was at fault."""
        house, case = self.house, (self.house.visit.offer.pack, self.scene, repr(error))
        is_new, self._examined = case != self._examined, case
        went_back = is_new and house.services.content.go_back(self._can_draw)
        self._recover(error)
        try:
            if went_back:
                house.do_chores()
            self._draw()
        except Exception:  # the next step meets it again
            self._shown = None
            self.stage.show(self._blank_page(), CUT)

    def _can_draw(self, pack: Pack) -> bool:
        """Tries the present screen with this content, out of sight."""
        visit = self.house.visit
        offer, state = visit.offer, visit.state
        try:
            visit.adopt(Offer.of(pack, offer.settings))
            self._lay_out()
            self.stage.cut()
            self.stage.render()
        except Exception:
            return False
        finally:
            visit.offer, visit.state = offer, state
            self.stage = Stage(self.canvas, self.stage.pixels)
        return True

    def _recover(self, error: Exception) -> None:
        faults = self.house.services.faults
        detail = f"An unexpected error on screen: {error!r}. The log has more."
        if faults.current.get(Fault.SCREEN) != detail:  # the same error on every frame is logged once
            log.error("Unexpected error on the %s screen", self.house.visit.state.screen, exc_info=error)
        faults.report(Fault.SCREEN, detail)
        self._close_staff()
        self.house.visit.end()
        self._shown = None

    def _blank_page(self) -> Page:
        """Stands in for one frame, or for as long as attract itself cannot be drawn."""
        page = self._new_page(self.house.visit.state.language)
        page.box(page.rect, BLACK)
        page.control(Button("wake", "", self.house.visit.wake, primary=True), page.rect)
        return page

    def _close_staff(self) -> None:
        if self.staff:
            self.staff.close()
            self.staff = None
            self.house.do_chores()

    def close(self) -> None:
        self._close_staff()
        self.sounds.close()
