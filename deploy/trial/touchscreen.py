"""Runs in the trial machine, as its touchscreen.

Write `X Y SECONDS` to /run/finger to press the glass, at shares of its width and height.
With `X Y` alone a second contact comes to rest there, until an empty line lifts it.
"""

import os
import time
from itertools import count
from pathlib import Path

from evdev import AbsInfo, UInput, ecodes

FINGER = Path("/run/finger")
FULL = 4095
PLACE = (ecodes.ABS_X, ecodes.ABS_Y, ecodes.ABS_MT_POSITION_X, ecodes.ABS_MT_POSITION_Y)

axes = [(axis, AbsInfo(0, 0, FULL, 0, 0, 0)) for axis in (*PLACE, ecodes.ABS_MT_TRACKING_ID)]
axes.append((ecodes.ABS_MT_SLOT, AbsInfo(0, 0, 9, 0, 0, 0)))
events = {ecodes.EV_KEY: [ecodes.BTN_TOUCH], ecodes.EV_ABS: axes}

numbers, down = count(), set[int]()


def report(glass: UInput, slot: int, place: list[float]) -> None:
    """Without a place, the contact lifts."""
    (down.add if place else down.discard)(slot)
    glass.write(ecodes.EV_ABS, ecodes.ABS_MT_SLOT, slot)
    glass.write(ecodes.EV_ABS, ecodes.ABS_MT_TRACKING_ID, next(numbers) if place else -1)
    for axis, share in zip(PLACE, place * 2, strict=False):
        glass.write(ecodes.EV_ABS, axis, round(share * FULL))
    glass.write(ecodes.EV_KEY, ecodes.BTN_TOUCH, int(bool(down)))
    glass.syn()


os.mkfifo(FINGER)
with UInput(events, name="Trial touchscreen", input_props=[ecodes.INPUT_PROP_DIRECT]) as glass:
    while True:
        order = [float(word) for word in FINGER.read_text().split()]
        if len(order) == 3:
            report(glass, 0, order[:2])
            time.sleep(order[2])
            report(glass, 0, [])
        else:
            report(glass, 1, order)
