"""Puts a sitter in a pose: a cut-out for the table, and a bust for the medallion."""

from cmath import phase, rect
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import degrees, radians

from tools.engraver import Picture, Plate, box, limb, oval
from tools.engraver.objects.pieces import BRASS, brass_jeton, lying
from tools.engraver.people import _dress, _faces, _hands
from tools.engraver.people._cast import CAST, Sitter
from tools.engraver.people._poses import POSES, Pose, Reach

SIZE = (480, 640)
WAIST = 24 + 64j
HEAD = 2  # plate units to one of a face


def figure(sitter: Sitter, name: str, p: Plate) -> None:
    pose = POSES[name]
    for side, reach in ((-1, pose.near), (1, pose.far)):
        shoulder = _on_body(pose, side * 9.4 * sitter.girth + (5.8j if name == "winning" else 7.2j))
        with _towards(p, shoulder, reach.elbow) as length:
            _dress.upper_arm(p, sitter.sleeve, length, sitter.girth**0.7)
    bust(p, sitter, pose)
    if name == "collecting":
        _winnings(p)
    for reach in (pose.far, pose.near):
        _forearm(p, sitter, reach)
    if name == "hoping":
        with p.at(27.4, 41):
            _hands.clasp(p, sitter.features)


def bust(p: Plate, sitter: Sitter, pose: Pose) -> None:
    """Body and head, without arms."""
    f, neck = sitter.features, _on_body(pose, 0)
    with _head(p, pose):
        sitter.behind(p)
    with p.at(neck.real, neck.imag, turn=pose.lean):
        with p.inside(_faces.skin_part(p, limb("-.3 -7 6, 0 2 6"), f, 0)):
            p.wash(oval(0.6, -3, 5, 3), f.shadow, 0.6, 0.6)
        sitter.dress(p, f, sitter.girth)
    with _head(p, pose):
        _faces.face(p, f, pose.mood)
        sitter.hair(p, f)


def _on_body(pose: Pose, place: complex) -> complex:
    """Where a place, measured from the neck, comes on the plate."""
    return WAIST + (place + (pose.slump - 31) * 1j) * rect(1, radians(pose.lean))


@contextmanager
def _head(p: Plate, pose: Pose) -> Iterator[None]:
    pivot = _on_body(pose, (pose.slump - 3.5) * 1j)
    with p.at(pivot.real, pivot.imag, HEAD, pose.lean + pose.nod), p.at(0.2, -4.1):
        yield


@contextmanager
def _towards(p: Plate, start: complex, end: complex) -> Iterator[float]:
    """Draw from `start` with `end` to the right, at the distance given."""
    with p.at(start.real, start.imag, turn=degrees(phase(end - start))):
        yield abs(end - start)


def _forearm(p: Plate, sitter: Sitter, reach: Reach) -> None:
    if reach.grasp is _hands.GRIP:
        with p.at(reach.wrist.real - 4, reach.wrist.imag - 2.8):
            sitter.belonging(p)
    with _towards(p, reach.elbow, reach.wrist) as length:
        _dress.forearm(p, sitter.sleeve, sitter.features, length, sitter.girth**0.7)
    if reach.grasp:
        turn = reach.heading + 180 * reach.flip
        with p.at(reach.wrist.real, reach.wrist.imag, sitter.girth**0.4, turn, reach.flip):
            if reach.grasp is _hands.PINCH:
                with p.at(8.9, -4.2, 0.066):
                    brass_jeton(p)
            with p.inside(
                box(-0.1 if sitter.sleeve.cuff is None else -2, -9, 20, 18)
            ):  # no seam at a bare wrist
                _hands.hand(p, sitter.features, reach.grasp)


def _winnings(p: Plate) -> None:
    for x, y, count in ((25.4, 52.4, 6), (20.6, 54, 4), (30, 54.2, 4), (25.2, 56.4, 2)):
        for level in range(count):
            with p.at(x + 0.25 * (-1) ** level, y - level * 0.95, 0.062):
                lying(p, BRASS, 15)


people = [
    Picture(f"people/{role}-{pose}.webp", partial(figure, sitter, pose), SIZE, cutout=True, quality=86)
    for role, sitter in CAST.items()
    for pose in POSES
]
