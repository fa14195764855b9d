"""Runs in the trial machine, as its touchscreen.

Write `X Y SECONDS` to /run/finger to press the glass, at shares of its width and height.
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

os.mkfifo(FINGER)
with UInput(events, name="Trial touchscreen", input_props=[ecodes.INPUT_PROP_DIRECT]) as glass:
    for number in count():
        x, y, seconds = map(float, FINGER.read_text().split())
        glass.write(ecodes.EV_ABS, ecodes.ABS_MT_TRACKING_ID, number)
        for axis, share in zip(PLACE, (x, y, x, y), strict=True):
            glass.write(ecodes.EV_ABS, axis, round(share * FULL))
        glass.write(ecodes.EV_KEY, ecodes.BTN_TOUCH, 1)
        glass.syn()
        time.sleep(seconds)
        glass.write(ecodes.EV_ABS, ecodes.ABS_MT_TRACKING_ID, -1)
        glass.write(ecodes.EV_KEY, ecodes.BTN_TOUCH, 0)
        glass.syn()
