"""Record the README's animation and screenshot from the real kiosk: python -m tools.animation"""

from pathlib import Path

from PIL import Image

from kiosk.places import PACKAGED_CONTENT
from kiosk.ui.window import open_window
from kiosk.visit.state import SECONDS

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SCREEN, FILM = (1920, 1080), (960, 540)
FRAME_SECONDS = 0.08


def main() -> None:
    open_window(SCREEN, offscreen=True)

    from kiosk.ui.walk import rehearsal  # needs the window

    frames: list[Image.Image] = []
    milliseconds: list[int] = []
    with rehearsal(PACKAGED_CONTENT, SCREEN) as robot:

        def hold(seconds: float) -> None:
            robot.think()
            frames.append(robot.photograph().resize(FILM, Image.Resampling.LANCZOS))
            milliseconds.append(round(seconds * 1000))

        robot.tap("wake", "language.en")
        for key in ("play", "start"):
            hold(1.8)
            robot.tap(key)
        hold(1.5)
        for _ in range(2):
            robot.tap("bag")
            for _ in range(round(sum(SECONDS.values()) / FRAME_SECONDS) + 1):
                hold(FRAME_SECONDS)
                robot.wait(FRAME_SECONDS)
            hold(2)
        robot.photograph().save(IMAGES / "table.jpg", quality=82)
        robot.house.play.jump_to_result()
        hold(3)
    frames[0].save(
        IMAGES / "play.webp", save_all=True, append_images=frames[1:], duration=milliseconds, quality=72
    )


if __name__ == "__main__":
    main()
