"""Recognises taps, drags, swipes, pinches and long presses. Each contact acts alone, on release."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from math import dist

from kiosk.geometry import Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Action, Control, Drag

DRAG_FROM = 24
SWIPE_FROM = 150
CORNER = 140
LONG_PRESS_SECONDS = 3
REST_SECONDS = 2  # a contact that is still for this long is a palm, a sleeve or a bag
DOUBLE_TAP_SECONDS = 0.35  # the second half of a double tap must not press what the first half brought up
DOUBLE_TAP_RADIUS = 80


@dataclass
class _Contact:
    screen_id: Hashable
    key: str  # of the control that it came down on
    area_key: str  # likewise, of the drag area
    start: Point
    since: float
    now: Point
    dragged_to: Point  # how far its drag area has followed it
    still_at: Point
    still_since: float
    meaning: Hashable  # of its control, then
    is_dragging: bool = False
    may_tap: bool = True  # not once it has rested, or moved a drag area

    def rests(self, time: float) -> bool:
        return time - self.still_since >= REST_SECONDS

    def note_activity(self, time: float) -> None:
        if self.rests(time):
            self.may_tap = False
        self.still_at, self.still_since = self.now, time


class Pointer:
    """`screen_id` tells one screen from another: a finger never acts across a change of it."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._contacts: dict[Hashable, _Contact] = {}
        self._lifted: list[tuple[float, _Contact]] = []

    def press(self, name: Hashable, point: Point, page: Page, screen_id: Hashable) -> None:
        now, control, area = self._clock(), page.control_at(point), page.drag_area_at(point)
        screen_id = (screen_id, page.zone_at(point))
        near = [last for _, last in self._just_lifted() if dist(last.now, point) < DOUBLE_TAP_RADIUS]
        if repeated := [last for last in near if last.screen_id != screen_id or _was_replaced(last, page)]:
            others = [lift for lift in self._just_lifted() if lift[1] not in repeated]
            self._lifted = [*others, *((now, last) for last in repeated)]  # so a third tap is ignored too
            return
        key, area_key = control.key if control else "", area.key if area else ""
        self._contacts[name] = _Contact(
            screen_id,
            key,
            area_key,
            point,
            now,
            now=point,
            dragged_to=point,
            still_at=point,
            still_since=now,
            meaning=control and _meaning(control),
        )

    def move(self, name: Hashable, point: Point) -> None:
        if contact := self._contacts.get(name):
            contact.now = point
            contact.is_dragging |= dist(contact.start, point) > DRAG_FROM
            if dist(contact.still_at, point) > DRAG_FROM:
                contact.note_activity(self._clock())

    def release(self, name: Hashable, point: Point, page: Page, screen_id: Hashable) -> Action | None:
        """What the finger asked for. Sliding off a button asks for nothing, and nor does lifting a palm."""
        self.move(name, point)
        contact = self._contacts.pop(name, None)
        if contact is None or contact.rests(self._clock()):
            return None
        is_second = any(_is_tap_near(last, point) for _, last in self._just_lifted())
        self._lifted = [*self._just_lifted(), (self._clock(), contact)]
        if contact.screen_id != (screen_id, page.zone_at(contact.start)):
            return None
        origin, target = page.find(contact.key), page.control_at(point)
        across, down = point[0] - contact.start[0], point[1] - contact.start[1]
        if origin and origin.button.drop and target and _takes_drop(origin, target):
            return partial(origin.button.drop, target.button)
        area = page.drag_area_at(contact.start) if contact.area_key else None
        if not contact.may_tap or (area and area.fingers == 1 and contact.is_dragging):
            return None
        if area and area.double_tap and is_second and not origin:
            self._lifted.clear()  # a third tap starts anew
            return partial(area.double_tap, point)
        if origin and origin is target:
            return origin.button.action
        if page.swipe and abs(across) > max(SWIPE_FROM, abs(down)):
            return partial(page.swipe, 1 if (across < 0) != page.mirrored else -1)
        if origin:
            return None
        if page.on_tap_anywhere:
            return page.on_tap_anywhere
        if dist(contact.start, point) > DOUBLE_TAP_RADIUS:  # a sweep, as of a sleeve
            return None
        return next((action for rect, action in page.tap_areas if rect.contains(contact.start)), None)

    def allow_for_delay(self, seconds: float) -> None:
        """No finger could be seen to lift for so long, so that time makes none of them a palm."""
        for contact in self._contacts.values():
            contact.still_since += seconds

    def _just_lifted(self) -> list[tuple[float, _Contact]]:
        return [lift for lift in self._lifted if self._clock() - lift[0] < DOUBLE_TAP_SECONDS]

    def _active(self) -> list[_Contact]:
        return [contact for contact in self._contacts.values() if not contact.rests(self._clock())]

    def _active_on(self, page: Page, screen_id: Hashable) -> list[_Contact]:
        return [
            contact
            for contact in self._active()
            if contact.screen_id == (screen_id, page.zone_at(contact.start))
        ]

    def pressed_controls(self, page: Page, screen_id: Hashable) -> list[Control]:
        """The controls that would take a finger if it were lifted now."""
        pressed = []
        for contact in self._active_on(page, screen_id):
            origin, under = page.find(contact.key), page.control_at(contact.now)
            if origin and under and (contact.may_tap if origin is under else _takes_drop(origin, under)):
                pressed.append(under)
        return pressed

    def tap_under_way(self, page: Page, screen_id: Hashable) -> str | None:
        """While one finger alone is down for a tap: the key of its control, or "" if it is on none."""
        match self._active_on(page, screen_id):
            case [contact] if contact.may_tap and not (contact.is_dragging or contact.area_key):
                return contact.key
        return None

    def drags(self, page: Page) -> list[tuple[str, Point]]:
        """The picture under each finger that carries one."""
        origins = [(page.find(contact.key), contact.now) for contact in self._active() if contact.is_dragging]
        return [
            (origin.button.drag_picture, point)
            for origin, point in origins
            if origin and origin.button.drag_picture
        ]

    def take_drag_actions(self, page: Page, screen_id: Hashable) -> list[Action]:
        """What fingers have done to the page's drag areas since the last call."""
        actions: list[Action] = []
        for area in page.drag_areas:
            contacts = [each for each in self._active_on(page, screen_id) if each.area_key == area.key]
            before, after = [each.dragged_to for each in contacts], [each.now for each in contacts]
            is_dragged = before != after and any(each.is_dragging for each in contacts)
            if is_dragged and len(contacts) >= area.fingers:
                actions.append(partial(area.on_drag, _drag_between(before, after)))
                for contact in contacts:
                    contact.dragged_to, contact.may_tap = contact.now, False
                    # The thumb of a pinch may keep still, for as long as the finger moves.
                    contact.still_since = max(other.still_since for other in contacts)
        return actions

    def take_long_press(self, page: Page) -> bool:
        """Whether a finger has rested in a top corner for long enough. It then does nothing else."""
        held = [name for name, (_, is_low) in self._held_corners(page).items() if not is_low]
        for name in held:
            del self._contacts[name]
        return bool(held)

    def take_two_corners(self, page: Page) -> Point | None:
        """The same for any two corners at once. Gives the point between them."""
        held = self._held_corners(page)
        if len(set(held.values())) < 2:
            return None
        return _centre_and_radius([self._contacts.pop(name).now for name in held])[0]

    def _held_corners(self, page: Page) -> dict[Hashable, tuple[bool, bool]]:
        """The contacts that have been long in a corner, and whether it is at the right and the bottom."""
        _, _, w, h = page.rect
        return {
            name: (contact.now[0] > w / 2, contact.now[1] > h / 2)
            for name, contact in self._contacts.items()
            if self._clock() - contact.since >= LONG_PRESS_SECONDS
            and all(max(min(x, w - x), min(y, h - y)) < CORNER for x, y in (contact.start, contact.now))
        }


def _was_replaced(tap: _Contact, page: Page) -> bool:
    """Whether another control has come to lie where this one was tapped."""
    control = page.control_at(tap.start) if tap.key and not tap.is_dragging else None
    return control is not None and _meaning(control) != tap.meaning


def _meaning(control: Control) -> Hashable:
    """One key may serve several steps, as when Skip turns into Draw."""
    return control.key, control.button.label, control.button.value


def _is_tap_near(contact: _Contact, point: Point) -> bool:
    is_tap = contact.may_tap and not (contact.is_dragging or contact.key)
    return is_tap and dist(contact.now, point) < DOUBLE_TAP_RADIUS


def _takes_drop(origin: Control, target: Control) -> bool:
    """Only between keys with the same prefix, so that a tile never lands on another person's board."""
    same_prefix = origin.key.rpartition(".")[0] == target.key.rpartition(".")[0]
    return same_prefix and origin is not target and bool(origin.button.drop and target.button.drop)


def _drag_between(before: Sequence[Point], after: Sequence[Point]) -> Drag:
    (start, narrow), (end, wide) = _centre_and_radius(before), _centre_and_radius(after)
    return Drag(start, (end[0] - start[0], end[1] - start[1]), max(wide, DRAG_FROM) / max(narrow, DRAG_FROM))


def _centre_and_radius(points: Sequence[Point]) -> tuple[Point, float]:
    centre = sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
    return centre, sum(dist(centre, point) for point in points) / len(points)
