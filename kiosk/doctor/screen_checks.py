"""Checks on the screen: the robot plays the real kiosk, in its real loop, with a state folder of its own."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from statistics import median, quantiles
from typing import TYPE_CHECKING, Any

from kiosk.doctor.findings import Check, CheckFinding, Outcome
from kiosk.doctor.job import Job
from kiosk.errors import KioskError
from kiosk.ui.system.window import NO_DISPLAY, open_window

if TYPE_CHECKING:
    from kiosk.doctor.player import Player

# The benchmark's targets, in frames. Its frame is a bare scene's on the same machine, which any machine
# would pass, however slow. In a gallery a frame is what the eye takes for motion: one of film, 25 a second.
FRAME_MS = 40
MEDIAN_FRAMES, P95_FRAMES, RESPONSE_FRAMES = 0.5, 1, 2
FAILS_AT = 2  # times the target; a smaller miss is a warning
LEAST_PIXELS = 720  # on the shorter side
OFF_SCREEN_SIZE = 1280, 720
SOFTWARE = re.compile("llvmpipe|softpipe|swrast|swiftshader|software|basic render|gdi generic", re.IGNORECASE)

Report = Callable[[CheckFinding], None]


def check_screen(job: Job, report: Report) -> None:
    window, is_shown = _open(report)
    if window is None:
        report(CheckFinding(Check.RENDERER, "renderer_absent"))
        return

    from kiosk.doctor.player import Player  # these need the window
    from kiosk.doctor.soak import Soak
    from kiosk.tour.routes.upright import scratch_kiosk
    from kiosk.tour.sdl_events import ignore_real_input
    from kiosk.tour.timed_loop import FrameTimingLoop, renderer_name, run_script

    def script(player: Player) -> Iterator[None]:
        yield from player.watch(1)  # the window fills the screen
        screen = _screen(player) if is_shown else None
        if screen:
            report(screen)
        name = renderer_name()
        code = "renderer_software" if SOFTWARE.search(name) else "renderer_chip"
        report(CheckFinding(Check.RENDERER, code, {"renderer": name}))
        if screen and screen.outcome is not Outcome.FAILED:
            yield from _measure(player, report)
        else:
            report(CheckFinding(Check.FRAMES, "needs_screen"))
            report(CheckFinding(Check.RESPONSE, "needs_screen"))
        if job.soak_hours:
            yield from Soak(player, 3600 * job.soak_hours, report).play()

    ignore_real_input()  # a passer-by would lead the robot astray
    window.dispatch("on_flip")  # `open_window` waits for one to fill the screen, and our loop keeps its own
    with scratch_kiosk(job.content.folder, tuple(window.size), job.settings.layout, FrameTimingLoop) as robot:
        run_script(robot.loop, script(Player(robot)))


def _open(report: Report) -> tuple[Any, bool]:
    """The window, and whether it is on a screen. With none, the renderer and a soak are still tried."""
    is_shown = os.environ.get("SDL_VIDEODRIVER") not in ("offscreen", "dummy")
    try:
        if is_shown:
            return open_window(None), True
    except KioskError as error:
        if str(error) != NO_DISPLAY:
            return None, False
    report(CheckFinding(Check.SCREEN, "screen_absent"))
    try:
        return open_window(OFF_SCREEN_SIZE, offscreen=True), False
    except KioskError:
        return None, False


def _screen(player: "Player") -> CheckFinding:
    picture = player.robot.screenshot()
    is_blank = picture.getcolors(maxcolors=2) is not None
    code = (
        "screen_blank" if is_blank else "screen_small" if min(picture.size) < LEAST_PIXELS else "screen_works"
    )
    return CheckFinding(Check.SCREEN, code, {"width": picture.width, "height": picture.height})


def _measure(player: "Player", report: Report) -> Iterator[None]:
    """A hurried round first fills the cache of pictures, as a kiosk's first visitors do."""
    yield from player.sit_down()
    yield from player.play_balls(2, speed=8)
    yield from player.sit_down()
    report(frames_finding((yield from player.play_balls(2))))
    laps = []
    for _ in range(3):
        laps.append((yield from player.change_screens()))
    report(response_finding(laps))


def frames_finding(times: Sequence[float]) -> CheckFinding:
    figures = {
        "frames": len(times),
        "median_ms": round(median(times), 1),
        "median_target_ms": MEDIAN_FRAMES * FRAME_MS,
        "p95_ms": round(quantiles(times, n=20, method="inclusive")[-1], 1),
        "p95_target_ms": P95_FRAMES * FRAME_MS,
    }
    share = max(figures[f"{name}_ms"] / figures[f"{name}_target_ms"] for name in ("median", "p95"))
    code = "frames_met" if share <= 1 else "frames_missed" if share <= FAILS_AT else "frames_too_slow"
    return CheckFinding(Check.FRAMES, code, figures)


def response_finding(laps: Sequence[Sequence[float]]) -> CheckFinding:
    """Each step counts with its median over the laps, as in the benchmark."""
    slowest, target = max(map(median, zip(*laps, strict=True))), RESPONSE_FRAMES * FRAME_MS
    share = slowest / target
    code = "response_met" if share <= 1 else "response_missed" if share <= FAILS_AT else "response_too_slow"
    return CheckFinding(Check.RESPONSE, code, {"slowest_ms": round(slowest, 1), "target_ms": target})
