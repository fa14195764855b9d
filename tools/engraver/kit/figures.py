"""People. A figure faces right, stands on its origin and is 76 units tall: place it with `Plate.at`."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tools.engraver import Plate, Shape, blob, curve, limb, oval, union
from tools.engraver.kit.heads import POWDER, SKIN, Hair, head, tricorne
from tools.engraver.kit.rooms import GOLD, drape

Point = tuple[float, float]
Gesture = Literal["open", "grip", "point"]
LINEN = "#fffdf6"

# From the wrist, along x: the fingers and thumb, then the creases between them.
HANDS: dict[Gesture, tuple[str, str]] = {
    "open": (
        "3 -1 1.1, 5.4 -1.4 .85, 7.3 -1.2 .6; 3 -.3 1.1, 5.7 -.4 .85, "
        "7.7 0 .6; 3 .4 1.1, 5.5 .5 .8, 7.2 1 .6;"
        "3 1 1, 4.9 1.5 .7, 6.2 2.2 .5; 1 -.4 1.6, 2.6 -1.9 1.1, 4.3 -2.8 .7",
        "4.2 -.75, 5.6 -.9, 7 -.7; 4.3 .05, 5.6 .05, 7 .5; 4 .8, 5.2 1, 6 1.4",
    ),
    "grip": (
        "3 -1 1.2, 4.8 -1.3 1, 5.5 -.9 .8; 3 -.3 1.1, 5.6 -.3 .95; 3 .4 1.1, 5.4 .5 .9; 3 1 1, 4.9 1.3 .8;"
        "1 -.4 1.6, 2.7 -1.7 1.1, 4.4 -2 .8",
        "3.7 -.7, 5.7 -.7; 3.8 .1, 5.8 .1; 3.6 .9, 5.3 .9; 2.8 -1.1, 4.4 -1.6",
    ),
    "point": (
        "3 -.9 1.2, 5.4 -1.1 .85, 7.7 -1.1 .6; 3 -.1 1.1, 5 0 1; 3 .5 1.1, 4.7 .8 .9; 3 1 1, 4.1 1.5 .8;"
        "1 -.4 1.6, 2.6 -1.1 1.1, 4.2 -.3 .8",
        "3.8 -.55, 5.4 -.5; 3.7 .35, 5.1 .45; 3.4 1, 4.6 1.2",
    ),
}


@dataclass(frozen=True)
class Arm:
    """Shoulders are near (-6, -59) and (5, -59). Upper arm and forearm are each about 12 long."""

    elbow: Point
    wrist: Point
    gesture: Gesture = "open"
    bend: float = 0  # of the hand at the wrist


HANGING = Arm((-10, -47), (-7, -37))
OFFERING = Arm((10, -48), (20, -51), bend=-10)
LEGS = "-4 -20, -6 -3", "5 -20, 5 -3"


def hand(
    p: Plate,
    x: float,
    y: float,
    turn: float,
    gesture: Gesture = "open",
    size: float = 1,
    skin: str = SKIN,
    forearm: Shape | None = None,
) -> None:
    """A hand from the wrist at x, y towards `turn`, with the thumb uppermost."""
    leftwards = bool(np.cos(np.radians(turn)) < 0)
    fingers, creases = HANDS[gesture]
    place = x, y, size, turn + 180 if leftwards else turn, leftwards
    shape = (limb("-.4 0 2.1, 1.4 0 2.5, 3 0 3") + limb(fingers)).at(*place) + (forearm or Shape())
    p.part(shape, skin, 0, relief=0.5, edge=0.55, shadow=0.1, stipple=True)
    p.ink(curve(creases).at(*place), 0.6)


def arm(
    p: Plate,
    shoulder: Point,
    pose: Arm,
    colour: str,
    cuff: str | None = None,
    bare: bool = False,
    skin: str = SKIN,
) -> Shape:
    """A sleeve, a cuff and a hand. A `bare` forearm comes out of a lace ruffle at the elbow."""
    start, elbow, wrist = (complex(*joint) for joint in (shoulder, pose.elbow, pose.wrist))
    upper, fore = elbow - start, wrist - elbow
    turn = float(np.angle(fore, deg=True))
    if bare:
        lace = blob(
            "-2.4 -1, 2.4 -1, 3.4 3, 2.6 4.6!, 1.6 4.4!, 1 7!, "
            "-.2 6.2!, -1.6 8.6!, -2.4 7!, -3.6 7.2!, -3.4 3"
        )
        p.part(lace.at(*pose.elbow), LINEN, 0.06, angle=85, edge=0.6, pitch=0.6)
        p.ink(curve("-1.6 1, -2.2 4, -2.4 7; 0 1, 0 4, -.2 6.2; 1.4 1, 1.6 4.4").at(*pose.elbow), 0.6)
        forearm = _tube((elbow, 3.3), (elbow + fore * 0.3, 3.3), (wrist, 1.9))
        hand(p, *pose.wrist, turn + pose.bend, pose.gesture, 0.88, skin, forearm)
        sleeve = _tube((start, 4.4), (start + upper * 0.4, 4.6), (elbow, 4))
    else:
        hand(p, *pose.wrist, turn + pose.bend, pose.gesture, skin=skin)
        p.part(oval(-0.8, 0, 1.3, 2.1).at(*pose.wrist, turn=turn), LINEN, 0.03, edge=0.5, shadow=0)
        sleeve = _tube((start, 5.4), (start + upper * 0.4, 5.8), (elbow, 4.7))
        sleeve += _tube((elbow, 4.7), (elbow + fore * 0.35, 4.6), (elbow + fore * 0.75, 3.6))
    p.part(sleeve, colour, angle=float(np.angle(upper, deg=True)) + 60, edge=0.8, pitch=0.8)
    with p.inside(sleeve):
        p.ink(
            curve("-3 -1.5, -2 0, -2.6 1.6; -1.4 -2, -.6 -.4, -.9 1").at(
                *pose.elbow, turn=float(np.angle(upper, deg=True))
            ),
            0.7,
        )
    if bare:
        frill = union(oval(1.2 - 0.16 * k * k, k, 1.1, 0.62) for k in (-2, -1, 0, 1, 2))
        p.part(
            frill.at(*pose.elbow, turn=turn).at(fore.real * 0.08, fore.imag * 0.08),
            LINEN,
            0.02,
            edge=0.5,
            shadow=0.08,
            pitch=0.6,
        )
    if cuff:
        p.part(
            blob("-5 -2.7!, -1.3 -2.1!, -1.1 0, -1.3 2.1!, -5 2.9!").at(*pose.wrist, turn=turn),
            cuff,
            edge=0.7,
            pitch=0.7,
        )
    return sleeve


def leg(p: Plate, hip: Point, joints: str, breeches: str, stocking: str = LINEN, flip: bool = False) -> None:
    """Breeches, a stocking and a buckled shoe. `joints` gives the knee and the ankle."""
    top = complex(*hip)
    knee, ankle = (complex(*map(float, joint.split())) for joint in joints.split(","))
    shin = ankle - knee
    calf = knee + shin * (0.33 + 0.03j)
    p.part(
        _tube((knee, 4), (calf, 4.7), (knee + shin * 0.75, 2.7), (ankle, 2.4)),
        stocking,
        0.06,
        edge=0.7,
        pitch=0.7,
    )
    with p.at(ankle.real, ankle.imag, flip=flip):
        p.part(
            blob("-1.5 0!, .2 .4, 1.5 -.5!, 3 1.3, 6 2.3, 5.8 3.1!, 1.8 3, .4 2.3!, .2 3.1!, -1.7 3.1!"),
            "#3d3638",
            0.3,
            edge=0.7,
            shadow=0,
        )
        p.flat(oval(2, 1, 0.8, 0.55, 40), GOLD, 0, edge=0.4)
    thigh = _tube((top, 7.6), ((top + knee) / 2, 6.6), (knee, 4.6), (knee + shin * 0.06, 4.2))
    p.part(thigh, breeches, 0.15, edge=0.8, pitch=0.8)


def man(
    p: Plate,
    coat: str,
    waistcoat: str = "#f0dca0",
    near: Arm = HANGING,
    far: Arm = OFFERING,
    *,
    legs: tuple[str, str] = LEGS,
    hat: bool = True,
    hair: str = POWDER,
    profile: bool = False,
    nod: float = 0,
) -> None:
    """A man in coat, waistcoat and breeches."""
    arm(p, (4.5, -58), far, coat, waistcoat)
    p.part(blob("-6 -58, 6 -58, 7.6 -44, 10 -24!, -10 -23!"), coat, 0.35, edge=0.8)
    leg(p, (2.5, -37), legs[1], coat)
    leg(p, (-2.5, -37), legs[0], coat)
    p.part(
        blob("-3 -62, 3 -62, 6.4 -55, 6.8 -44, 7.6 -34!, 4.6 -33!, 3.4 -37!, 1 -32.6!, -5 -34!"),
        waistcoat,
        0.08,
        edge=0.7,
        pitch=0.7,
    )
    p.solid(union(oval(3.5, y, 0.32) for y in range(-54, -37, 2)))
    with p.at(0.8, -69.5, turn=nod):
        head(p, "wig", hair, profile)
        if hat:
            tricorne(p)
    p.part(
        limb("-1.4 -63.4 2, 1.6 -62.6 2.2; 2.2 -62 2, 3.2 -59 2.8, 3.2 -56.5 1.2"),
        LINEN,
        0.04,
        edge=0.55,
        shadow=0.1,
    )
    side = blob(
        "-2.6 -63.6!, .2 -59, 1 -50, -.6 -38, -4 -23!, -9 -22, "
        "-13.4 -24!, -9.4 -36, -6.8 -45, -8.4 -56, -7 -60.6"
    )
    p.part(side, coat, angle=65, edge=0.8, pitch=0.8)
    with p.inside(side):
        p.emboss(limb("-6 -42 0, -9.6 -23 1.8; -4.6 -34 0, -6.4 -22 1.2"), -1.2, 0.5)
    p.flat(
        union(oval(x, y, 0.55) for x, y in ((-0.8, -56), (-0.3, -52), (-0.4, -48), (-0.9, -44), (-1.6, -40))),
        GOLD,
        0,
        edge=0.4,
    )
    p.ink(curve("-7.6 -36.5!, -7.4 -34!, -5 -34.4!, -2.8 -33.4!, -2.2 -36!, -7.6 -36.5"), 0.7, taper=False)
    arm(p, (-5.6, -58), near, coat, waistcoat)


def woman(
    p: Plate,
    gown: str,
    apron: str = LINEN,
    near: Arm = HANGING,
    far: Arm = OFFERING,
    *,
    style: Hair = "cap",
    hair: str = "#9a6a44",
    profile: bool = False,
    nod: float = 0,
) -> None:
    """A woman in a gown, with an apron or petticoat showing in front."""
    arm(p, (4.2, -57), far, gown, bare=True)
    drape(p, curve("-4 -46, -11 -40, -15 -22, -17 0"), curve("4 -46, 10 -40, 14 -22, 16 0"), gown, 7)
    drape(p, curve("0 -45, -2 -30, -3 -3"), curve("4 -46, 9 -36, 12.6 -4"), apron, 4, 0.05)
    with p.at(0.8, -68, 0.95, nod):
        head(p, style, hair, profile)
    bodice = blob("-4.4 -60, 1 -58.6, 5.6 -58, 6.2 -53, 4.2 -45!, 2 -41!, -4.2 -45!, -6.6 -57")
    p.part(bodice, gown, angle=70, edge=0.8, pitch=0.8)
    p.part(
        blob("-2.2 -63.2!, .8 -60.6, 1.9 -62.4!, 6 -58, 2.8 -51.6!, -3 -55, -6.4 -59"),
        LINEN,
        0.05,
        angle=50,
        edge=0.6,
        pitch=0.6,
    )
    p.ink(curve("1 -59, 2.4 -55.5, 2.8 -52; -3.6 -60, -1 -56.4, 2 -53.6"), 0.6)
    arm(p, (-5.2, -56.5), near, gown, bare=True)


def _tube(*joints: tuple[complex, float]) -> Shape:
    return limb([(z.real, z.imag, width) for z, width in joints])
