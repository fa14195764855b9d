"""The interface loop."""

import gc
import signal
import time
from contextlib import closing
from typing import Any

from kivy.base import EventLoop, runTouchApp
from kivy.graphics import opengl as gl
from PIL import Image

from kiosk.app.exhibit import Exhibit, Exit
from kiosk.app.monitoring import Monitoring
from kiosk.ui.preload import Preloader
from kiosk.ui.root import RootWidget
from kiosk.ui.system.patches import libc_malloc
from kiosk.visit.state import Screen

FRAMES_A_SECOND = {Screen.ATTRACT: 30, Screen.CLOSED: 10}  # 60 everywhere else
POLLS_A_FRAME = 4  # input is read this much more often than a frame is due
FULL_GC_AFTER = 10  # collections of younger generations, before a full garbage collection


def _root_class_for(layout: str) -> type[RootWidget]:
    if layout == "flat":
        from kiosk.ui.flat.root import FlatRootWidget  # an upright kiosk never loads it

        return FlatRootWidget
    return RootWidget


class Loop:
    """Joins an exhibit to the window. Kivy draws a frame only when something has changed."""

    def __init__(self, window: Any, exhibit: Exhibit, *, closable: bool = False) -> None:
        libc_malloc.keep_large_blocks_apart()
        self.window = window
        self.exhibit = exhibit
        self.root = _root_class_for(exhibit.layout)(exhibit, tuple(window.size))
        self._closable = closable
        self._has_drawn = False  # in the latest frame
        self._freed_on: object = None  # the page that was up when memory was last freed
        self._handlers = {
            "on_draw": self._draw,
            "on_mouse_move": self._before_move,
            "on_key_down": self._key_down,
            "on_key_up": self._key_up,
            "on_request_close": self._close_requested,
        }
        window.add_widget(self.root)
        if EventLoop.status != "started":
            runTouchApp(embedded=True)
        window.bind(**self._handlers)  # after Kivy's mouse provider, since the last one bound is called first

    def read_input(self) -> None:
        self.window.mainloop()
        EventLoop.dispatch_input()

    def frame(self) -> None:
        """Read input, act on it and draw the answer, all in one frame."""
        self.read_input()
        if (size := tuple(self.window.size)) != self.root.renderer.pixels and min(size) >= 100:
            self.root.resize(size)
        self.root.step()
        self._has_drawn = False
        EventLoop.idle()
        self.root.prepare_next_page(is_at_rest=not self._has_drawn)
        if not self._has_drawn and self._freed_on is not self.root.page:
            self._freed_on = self.root.page
            self._free_memory()

    def capture(self) -> Image.Image:
        """The window at this very moment. It is drawn again, since a frame that was shown cannot be read."""
        size = tuple(self.window.size)
        self.window.dispatch("on_draw")
        pixels = gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
        return Image.frombuffer("RGBX", size, pixels, "raw", "RGBX", 0, -1)

    def screenshot(self) -> Image.Image | None:
        """What visitors see. None while any trace of the PIN pad or the staff panel is on the screen."""
        return None if any(page.is_for_staff for page in self.root.renderer.visible_pages) else self.capture()

    def _free_memory(self) -> None:
        """The page has come to rest. A full collection takes half a frame, too long while answering input."""
        if gc.get_count()[2] >= FULL_GC_AFTER:
            gc.collect()
        if not self.exhibit.visit.has_visitor:  # who would have to wait while it is allocated again
            libc_malloc.trim_heap()

    def run(self, monitoring: Monitoring) -> Exit:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: self._quit())
        self.frame()
        monitoring.start(self.screenshot)
        gc.freeze()  # objects from start-up live for good, and scanning them would cost a frame
        gc.enable()
        gc.set_threshold(*gc.get_threshold()[:2], 10 * FULL_GC_AFTER)  # for a screen that never rests
        with closing(Preloader(self.exhibit)) as preloader:
            while self.exhibit.exit is None:
                began = time.monotonic()
                self.frame()
                monitoring.tick()
                screen = self.exhibit.visit.screen
                if screen is Screen.ATTRACT and not self._has_drawn:
                    preloader.step(self.root.page.draw_context)
                self._wait(began, 1 / FRAMES_A_SECOND.get(screen, 60))
        return self.exhibit.exit

    def _wait(self, began: float, interval: float) -> None:
        """Until the next frame is due, or until there is input to answer."""
        presses = self.root.presses
        while (left := began + interval - time.monotonic()) > 0:
            time.sleep(min(left, interval / POLLS_A_FRAME))
            self.read_input()
            if self.root.presses != presses or self.exhibit.services.box.has_reads:
                return

    def close(self) -> None:
        self.window.unbind(**self._handlers)
        self.window.remove_widget(self.root)
        self.root.close()

    def _quit(self) -> None:
        self.exhibit.exit = Exit.QUIT

    def _before_move(self, *_: Any) -> None:
        """Kivy moves a touch that it has not yet passed on, so a quick drag would start where it ends."""
        EventLoop.dispatch_input()

    # Each returns True, so that Kivy does nothing of its own with the event.

    def _draw(self, window: Any) -> bool:
        self._has_drawn = True
        self.root.paint(window.render_context.draw)
        return True

    def _key_down(self, _window: Any, _key: int, scancode: int, *_: Any) -> bool:
        self.root.key_down(scancode)
        return True

    def _key_up(self, _window: Any, _key: int, scancode: int) -> bool:
        self.root.key_up(scancode)
        return True

    def _close_requested(self, *_: Any, **__: Any) -> bool:
        if self._closable:
            self._quit()
        return True
