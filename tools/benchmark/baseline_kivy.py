"""The Kivy baseline: 144 tiles that fill the screen and 48 moving sprites, in plain Kivy.

python -m tools.benchmark.baseline_kivy FRAMES_A_SECOND SECONDS SCALE prints its figures as JSON.
0 frames a second is as fast as it can. With a scale of 2, all is twice as wide and twice as high.
"""

import json
import os
import socket
import sys
from itertools import pairwise, product
from math import cos, sin
from time import perf_counter, process_time
from typing import Any

from tools.process_memory import resident_mib

WIDTH, HEIGHT = 1920, 1080
TILE, SPRITE, TEXTURE = 120, 64, 128


def measure(frames_a_second: int, seconds: float, scale: int) -> dict[str, Any]:
    _configure(frames_a_second, scale)
    from kivy.app import App
    from kivy.core.window import Window
    from kivy.graphics import opengl as gl

    app, (root, sprites) = App(), _scene(scale)
    app.root, flips = root, []

    def flipped(window: Any) -> bool:
        window.flip()
        gl.glFinish()
        now = perf_counter()
        flips.append((now, process_time()))
        if len(flips) == 1:
            _announce()
        if now - flips[0][0] > seconds * 1.25 and len(flips) > 8:
            app.stop()
        for index, sprite in enumerate(sprites):
            across, up = sin(now + index), cos(0.7 * now + 2 * index)
            x, y = (WIDTH - SPRITE) / 2 + 900 * across, (HEIGHT - SPRITE) / 2 + 480 * up
            sprite.pos = scale * x, scale * y
        return True

    Window.bind(on_flip=flipped)
    renderer = gl.glGetString(gl.GL_RENDERER).decode()
    app.run()
    moments, work = zip(*flips[len(flips) // 5 :], strict=True)  # the first fifth is the warm-up
    return {
        "frames": [1000 * (later - earlier) for earlier, later in pairwise(moments)],
        "processor": 100 * (work[-1] - work[0]) / (moments[-1] - moments[0]),
        "mib": resident_mib(),
        "renderer": renderer,
    }


def _configure(frames_a_second: int, scale: int) -> None:
    os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")
    from kivy.config import Config

    Config.setall(
        "graphics",
        {"width": scale * WIDTH, "height": scale * HEIGHT, "multisamples": 0, "maxfps": frames_a_second},
    )
    for route in set(Config.options("input")) - {"mouse"}:
        Config.remove_option("input", route)


def _scene(scale: int) -> tuple[Any, list[Any]]:
    from kivy.graphics import Rectangle
    from kivy.uix.widget import Widget

    root, translucent = Widget(), _gradient(250, 200)
    tiles = [_gradient(20 * shade, 255) for shade in range(12)]
    with root.canvas:
        for index, (y, x) in enumerate(product(range(0, HEIGHT, TILE), range(0, WIDTH, TILE))):
            Rectangle(texture=tiles[index % len(tiles)], pos=(scale * x, scale * y), size=(scale * TILE,) * 2)
        return root, [Rectangle(texture=translucent, size=(scale * SPRITE,) * 2) for _ in range(48)]


def _gradient(red: int, alpha: int) -> Any:
    from kivy.graphics.texture import Texture

    texture = Texture.create(size=(TEXTURE, TEXTURE), colorfmt="rgba")
    line = bytes(level for x in range(TEXTURE) for level in (red, 2 * x, 255 - red, alpha))
    texture.blit_buffer(line * TEXTURE, colorfmt="rgba")
    return texture


def _announce() -> None:
    """Report the first frame as the kiosk does to systemd."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.sendto(b"READY=1", address)


if __name__ == "__main__":
    print(json.dumps(measure(int(sys.argv[1]), float(sys.argv[2]), int(sys.argv[3]))))
