import subprocess
import sys

import pytest

MANY_THREADS = """
import ctypes, threading
from kiosk.ui.system.patches import libc_malloc
libc_malloc.share_among_threads()
together = threading.Barrier(8)
threads = [threading.Thread(target=lambda: (bytearray(99_000), together.wait())) for _ in range(8)]
for each in threads: each.start()
for each in threads: each.join()
ctypes.CDLL(None).malloc_stats()
"""


def test_the_window_has_no_depth_or_stencil_buffer(robot):
    from kivy.graphics import opengl as gl

    assert [gl.glGetIntegerv(each) for each in (gl.GL_DEPTH_BITS, gl.GL_STENCIL_BITS)] == [[0], [0]]


@pytest.mark.process
def test_threads_get_no_heaps_of_their_own():
    done = subprocess.run([sys.executable, "-c", MANY_THREADS], capture_output=True, text=True, check=True)
    assert done.stderr.count("Arena ") == 1
