"""The Chromium baseline: the bare scene on a canvas, in kiosk-mode Chromium with a warm profile."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

from tools.benchmark.baseline_kivy import HEIGHT, SPRITE, TEXTURE, TILE, WIDTH

PAGE = f"""<!doctype html><body style="margin:0;overflow:hidden">
<canvas width={WIDTH} height={HEIGHT}></canvas>
<script>
const pen = document.querySelector("canvas").getContext("2d", {{alpha: false}});
function gradient(red, alpha) {{
  const picture = new OffscreenCanvas({TEXTURE}, {TEXTURE}), brush = picture.getContext("2d");
  for (let x = 0; x < {TEXTURE}; x++) {{
    brush.fillStyle = `rgb(${{red}} ${{2 * x}} ${{255 - red}} / ${{alpha / 255}})`;
    brush.fillRect(x, 0, 1, {TEXTURE});
  }}
  return picture.transferToImageBitmap();
}}
const tiles = Array.from({{length: 12}}, (_, shade) => gradient(20 * shade, 255));
const veiled = gradient(250, 200);
let frames = 0;
function draw(ms) {{
  if (frames++ == 1) fetch("/drawn");
  const now = ms / 1000;
  for (let y = 0, n = 0; y < {HEIGHT}; y += {TILE})
    for (let x = 0; x < {WIDTH}; x += {TILE}) pen.drawImage(tiles[n++ % 12], x, y, {TILE}, {TILE});
  for (let n = 0; n < 48; n++)
    pen.drawImage(veiled, {(WIDTH - SPRITE) / 2} + 900 * Math.sin(now + n),
      {(HEIGHT - SPRITE) / 2} + 480 * Math.cos(0.7 * now + 2 * n), {SPRITE}, {SPRITE});
  requestAnimationFrame(draw);
}}
requestAnimationFrame(draw);
</script>"""
_QUIET = "no-first-run disable-quic disable-background-networking disable-component-update disable-sync"


def browser_command(profile: Path, address: str) -> list[str]:
    """It looks up no name, so it reaches nothing but the page."""
    flags = [
        "kiosk",
        "disable-gpu",
        f"user-data-dir={profile}",
        f"window-size={WIDTH},{HEIGHT}",
        *_QUIET.split(),
    ]
    flags += ["window-position=0,0", "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    if os.geteuid() == 0:
        flags.append("no-sandbox")
    return ["chromium", *(f"--{flag}" for flag in flags), address]


@contextmanager
def served_scene() -> Iterator[tuple[str, Event]]:
    """The page's address, and an event that is set once its first frame is on the screen."""
    drawn = Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path == "/drawn":
                drawn.set()
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            with suppress(ConnectionError):  # the browser has been stopped
                self.wfile.write(PAGE.encode() if self.path == "/" else b"")

        def log_message(self, *_: object, **__: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", drawn
        finally:
            server.shutdown()
