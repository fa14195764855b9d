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


@pytest.mark.process
def test_threads_get_no_heaps_of_their_own():
    done = subprocess.run([sys.executable, "-c", MANY_THREADS], capture_output=True, text=True, check=True)
    assert done.stderr.count("Arena ") == 1
