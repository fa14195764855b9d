"""A speech program at work: its pipes, and stopping it together with all that it has started."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread
from typing import IO

_BLOCK_BYTES, _BLOCKS_AHEAD = 2**16, 4


class OutputPipe:
    """Is read by a thread, as Windows cannot ask a pipe whether it has anything."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._blocks: Queue[bytes] = Queue(_BLOCKS_AHEAD)
        self._has_ended = self._is_closed = False
        Thread(target=self._fetch, args=(pipe,), name="speech output", daemon=True).start()

    def read(self) -> bytes | None:
        """None while there is nothing to read, and empty at the end."""
        if self._has_ended:
            return b""
        try:
            block = self._blocks.get_nowait()
        except Empty:
            return None
        self._has_ended = not block
        return block

    def close(self) -> None:
        self._is_closed = True
        for _ in range(_BLOCKS_AHEAD):  # the thread may be waiting for room
            self.read()

    def _fetch(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while not self._is_closed and (block := pipe.read(_BLOCK_BYTES)):
                self._blocks.put(block)
        self._blocks.put(b"")


class SpeechProcess:
    """The text goes to its standard input, and never through a command line. Raises `OSError`."""

    def __init__(self, arguments: Sequence[str], text: str) -> None:
        data = f"{text}\n".encode()
        self._process = process = subprocess.Popen(
            [shutil.which(arguments[0]) or arguments[0], *arguments[1:]],  # Windows itself tries only .exe
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        self._group = _ProcessGroup(process.pid)
        assert process.stdin and process.stdout and process.stderr
        self.stdout, self.stderr = OutputPipe(process.stdout), OutputPipe(process.stderr)
        Thread(target=_write, args=(process.stdin, data), name="speech input", daemon=True).start()

    @property
    def status(self) -> int | None:
        """None while it runs."""
        return self._process.poll()

    def close(self) -> None:
        self._group.kill()
        self._process.kill()
        self._process.wait()
        self.stdout.close()
        self.stderr.close()


def _write(pipe: IO[bytes], data: bytes) -> None:
    with suppress(OSError), pipe:  # the program need not read it
        while data:
            data = data[pipe.write(data) :]


if sys.platform == "win32":
    import win32api
    import win32con
    import win32job

    class _ProcessGroup:
        def __init__(self, pid: int) -> None:
            self._job = win32job.CreateJobObject(None, "")
            with suppress(win32api.error):  # it has ended already
                process = win32api.OpenProcess(win32con.PROCESS_ALL_ACCESS, False, pid)
                win32job.AssignProcessToJobObject(self._job, process)

        def kill(self) -> None:
            win32job.TerminateJobObject(self._job, 1)

else:

    class _ProcessGroup:
        def __init__(self, pid: int) -> None:
            self._pid = pid

        def kill(self) -> None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._pid, signal.SIGKILL)
