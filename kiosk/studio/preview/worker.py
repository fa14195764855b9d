"""The preview's process: it opens a window off screen, and answers the studio until that ends."""

import logging
import signal
import sys
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.errors import KioskError
from kiosk.tour.audit import SIZES
from kiosk.ui.system.window import open_window

if TYPE_CHECKING:
    from kiosk.studio.preview.drawing import PreviewDrawing

PAUSE_SECONDS = 2  # without a request, before it looks ahead

log = logging.getLogger(__name__)


def open_drawing(folder: Path, state: Path) -> "PreviewDrawing":
    open_window(SIZES["landscape"], offscreen=True)
    from kiosk.studio.preview.drawing import PreviewDrawing

    return PreviewDrawing(folder, state)


def serve(folder: Path, state: Path, pipe: Connection) -> None:
    """Answers each request with its results and then None, or with an error."""
    logging.getLogger("kiosk").setLevel(logging.CRITICAL)  # the page itself says what the draft lacks
    log.setLevel(logging.ERROR)

    def stop(*_: object) -> None:
        pipe.close()  # opening the window catches `SystemExit`, as Kivy raises it when it fails
        sys.exit()

    signal.signal(signal.SIGTERM, stop)
    with suppress(EOFError, OSError, KeyboardInterrupt):
        try:
            drawing = open_drawing(folder, state)
        except KioskError as error:
            pipe.recv()
            pipe.send(str(error))
            return
        with closing(drawing):
            _look_ahead(drawing, pipe)
            while True:
                if not pipe.poll(PAUSE_SECONDS):
                    _look_ahead(drawing, pipe)
                _answer(drawing, pipe)


def _look_ahead(drawing: "PreviewDrawing", pipe: Connection) -> None:
    try:
        while not pipe.poll() and drawing.look_ahead():
            pass
    except Exception:  # the draft may change, or lose a file, at any moment. Nobody waits for this
        drawing.close()


def _answer(drawing: "PreviewDrawing", pipe: Connection) -> None:
    method, arguments = pipe.recv()
    try:
        for result in getattr(drawing, method)(*arguments):
            pipe.send(result)
    except Exception:
        if pipe.closed:
            raise
        log.exception("The preview could not be drawn.")
        drawing.close()
        pipe.send(False)
    else:
        pipe.send(None)
