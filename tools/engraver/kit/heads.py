"""Heads, hair and hats. A head faces right, is 10 units high and has its origin at eye level."""

from typing import Literal

from tools.engraver import Plate, along, blob, curve, leaf, limb, mix, oval, union

SKIN = "#f7d9bd"
POWDER = "#eee9e0"
Hair = Literal["wig", "tall", "cap", "short", "none"]


def head(p: Plate, hair: Hair = "wig", colour: str = POWDER, profile: bool = False, skin: str = SKIN) -> None:
    """A neck, a face in three-quarter view or in profile, and hair of that colour."""
    if hair == "wig":
        p.part(limb("-4 2 2, -5.2 5 1.8, -5.4 8.5 .5"), colour, edge=0.6, pitch=0.6)
        p.part(blob("-4.6 3.6!, -7 2.4, -7 4.8; -4.6 3.6!, -3 3, -3.4 5.4"), "#3a3438", 0.4, edge=0.6)
    if hair == "tall":
        _locks(p, "-3.6 2, -5.4 -2, -5.4 -7, -2.6 -10.4, 1.6 -10.2, 4.4 -7, 4.6 -2.6, 3.4 1", colour)
    _neck(p, skin)
    (_profile if profile else _face)(p, skin, "#d4504c" if hair in ("tall", "cap") else "#dd9482")
    if hair == "tall":
        _locks(
            p,
            "-3 1.4!, -5.2 -2, -5.2 -7, -2.6 -10.4, 1.6 -10.2, 4.4 -7, 4.5 -3.4, "
            "3.6 -1.4!, 2.8 -3.3, 1 -3.8, -1.4 -3.3, -2.5 -1.4",
            colour,
        )
        _curls(p, colour, (-3.9, 5.2), (-4.2, 3), (-4.4, 0.8), (-4.7, -1.5))
    elif hair != "none":
        _locks(
            p,
            "-2.6 1.2!, -3.6 2.8, -4.9 0, -4.4 -3.8, -1.4 -5.9, 2 -5.6, "
            "3.7 -3.6, 3.5 -2.4!, 2 -3.4, -.4 -3.2, -1.9 -1.8",
            colour,
        )
    if hair == "short":
        for x, y, heading in along(curve("-3.2 3, -4 0, -2.4 -2, -.4 -3.6, 2.6 -3.8"), 11):
            p.part(
                leaf(x - 0.6, y - 1.3, 3.2, 1.6, 80 + heading * 0.3, 0.6),
                colour,
                0.06,
                angle=80,
                edge=0.45,
                shadow=0.05,
                pitch=0.55,
            )
    if hair in ("short", "none"):
        p.part(oval(-3.3, 0.8, 0.75, 1.2, -12), skin, 0.03, edge=0.5, shadow=0, stipple=True)
        p.ink(curve("-3.1 .2, -3.6 .2, -3.3 1.4"), 0.5)
    if hair == "wig":
        _curls(p, colour, (-3.4, 1.2), (-3.4, -0.7))
    if hair == "cap":
        p.part(
            blob("-3.6 2.6, -6.4 -1, -5.6 -5.6, -1 -7.4, 2.6 -5.4, -1.6 -3.2"),
            "#fff",
            0.05,
            edge=0.7,
            pitch=0.6,
        )
        frill = union(oval(x, y, 0.85) for x, y, _ in along(curve("-3.2 2.2, -3 -1.6, -.8 -4.3, 3 -4.6"), 10))
        p.part(frill, "#fff", 0.02, edge=0.5, shadow=0.1, pitch=0.6)


def tricorne(p: Plate, colour: str = "#3d3a42", trim: str = "#e8c768") -> None:
    p.part(oval(-0.6, -5.8, 4, 2.7), colour, 0.3, edge=0.7, pitch=0.7)
    brim = "-7.6 -4.2!, -4.4 -7.4, -.4 -6.2, 3.4 -3.3!, 4.8 -6.2, 6.8 -5.6"
    p.part(
        blob(brim + "!, 4.6 -3, 3.2 -2.5!, -1 -3, -4.6 -2.4"), colour, 0.25, edge=0.7, shadow=0.15, pitch=0.7
    )
    p.flat(limb([(x, y, 0.6) for x, y, _ in along(curve(brim), 24)]), trim, 0, edge=0.4)


def _neck(p: Plate, skin: str) -> None:
    p.part(limb("-.7 2 4, -.8 5.5 3.6, -.9 8 4.2"), skin, 0.04, relief=0.5, edge=0.6, shadow=0, stipple=True)


def _face(p: Plate, skin: str, lips: str) -> None:
    face = blob(
        "-3.4 -2.5, -1.5 -4.8, 1.6 -4.8, 3.3 -2.8, 3.65 -.9, 3.55 .1, 3.7 1.4, "
        "3.2 3.3, 2.2 4.7, 1.1 5.1, -.8 4.5, -2.6 2.9, -3.5 .5"
    )
    p.part(face, skin, 0, relief=0.3, edge=0.6, shadow=0.12, stipple=True)
    with p.inside(face):
        p.wash(oval(-1, 1.9, 1.2, 1) + oval(3.2, 1.8, 0.7, 0.9), "#ee8f88", 0.6, 0.5)
        p.wash(
            limb("2.4 -.7 .9, 2 .2 .5, 2.3 1.7 .5; -1.2 -.5 .5, .3 -.4 .8"),
            mix(skin, "#a8664a", 0.6),
            0.5,
            0.25,
        )
        p.shade(
            limb(
                "-3 0 1.2, -2 3 1.2, .6 5 .8; 2.3 -.4 .7, 2.6 1.9 .6; 1.2 2.4 .3, 2 2.4 .3; 1 4 .4, 1.8 4 .4"
            ),
            0.09,
            0.3,
        )
    _eye(p, -0.55, 1)
    _eye(p, 2.65, 0.74, flip=True)
    p.solid(
        limb("1.75 -.2 .02, 1.9 .8 .09, 2.2 1.7 .13, 1.7 2.15 .12; .85 1.75 .03, .9 2.05 .1, 1.35 2.1 .15")
    )
    p.wash(blob(".3 3.05!, 1.1 2.85, 1.45 2.95!, 1.75 2.83, 2.3 3!, 1.9 3.6, 1.1 3.65"), lips)
    p.solid(limb(".2 2.98 .08, .9 3.2 .11, 1.5 3.22 .14, 2.35 2.97 .06"))


def _profile(p: Plate, skin: str, lips: str) -> None:
    face = blob(
        "-3.6 -2, -1.5 -4.8, 1.8 -4.6, 3.4 -2.6, 3.75 -.9, 3.7 -.1, "
        "4.6 1.5, 4.4 1.95, 3.8 2.2!, 3.95 2.85, 3.55 3.15!,"
        "3.8 3.5, 3.45 3.95, 3.4 4.7, 2.5 5.1, .4 4.4, -1.6 3, -3.4 1"
    )
    p.part(face, skin, 0, relief=0.25, edge=0.6, shadow=0.12, stipple=True)
    with p.inside(face):
        p.wash(oval(1.4, 1.9, 1.2, 1), "#ee8f88", 0.6, 0.5)
        p.wash(blob("2.7 3.1!, 4 2.7, 4 3.7"), lips)
    _eye(p, 2.3, 0.72)
    p.solid(limb("2.6 3 .07, 3.1 3.15 .12, 3.6 3.15 .1; 3.4 1.5 .03, 3.35 1.85 .1, 3.9 1.9 .12"))


def _eye(p: Plate, x: float, width: float, flip: bool = False) -> None:
    with p.at(x, 0, flip=flip):
        white = blob(
            [(u * width, v) for u, v in ((-0.9, 0.1), (-0.3, -0.36), (0.35, -0.36), (0.85, 0.16), (0, 0.38))]
        )
        p.flat(white, "#fffdf8", -0.05, edge=0)
        with p.inside(white):
            gaze = -0.08 if flip else 0.16
            p.wash(oval(gaze, -0.03, 0.42), "#5f6a70")
            p.solid(oval(gaze, -0.03, 0.27) - oval(gaze - 0.14, -0.12, 0.09))
        marks = limb(
            "-1.05 .12 .06, -.35 -.34 .2, .35 -.35 .17, .88 .18 .05; -.7 .28 .02, 0 .42 .05, .6 .3 .02"
        )
        marks += limb("-.8 -.35 .02, 0 -.68 .05, .7 -.35 .02; -1.3 -.85 .03, -.3 -1.35 .15, .95 -1.05 .1")
        p.solid(marks.stretched(width))


def _locks(p: Plate, outline: str, colour: str) -> None:
    hair = p.part(blob(outline), colour, 0.04, relief=0.65, angle=70, edge=0.6, shadow=0.06, pitch=0.6)
    with p.inside(hair):
        starts = along(curve("-2.8 .5, -2 -2.4, .6 -3.6, 3.6 -2.4"), 11)
        top = hair.bounds()[1]
        p.ink(
            union(
                curve([(x, y), (x * 1.35 - 0.9, (y + top) / 2 + 0.6), (x * 0.6 - 2, top + 0.6)])
                for x, y, _ in starts
            ),
            0.5,
        )


def _curls(p: Plate, colour: str, *places: tuple[float, float]) -> None:
    for x, y in places:
        p.part(oval(x, y, 1.75, 1.1, 12), colour, 0.08, angle=90, edge=0.55, shadow=0.08, pitch=0.55)
        p.ink(curve(".6 .3, .3 -.1, .7 -.5, 1.2 0, .8 .7").at(x, y), 0.5)
