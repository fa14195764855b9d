"""Runs a decoder in a process of its own: its crash is only an error, and its memory is all given back."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from kiosk.media.errors import MediaError

MOST_SECONDS = 1200

_Result = TypeVar("_Result")


def in_subprocess(work: Callable[..., _Result], path: Path, *arguments: Any) -> _Result:
    """`work(path, *arguments)`, a function at the top of a module. Raises `MediaError` about `path`."""
    with start_subprocess(work, path, *arguments) as child:
        try:
            output, _ = child.communicate(timeout=MOST_SECONDS)
        except subprocess.TimeoutExpired:
            raise MediaError(path, "decoder_too_slow", minutes=MOST_SECONDS // 60) from None
        finally:
            child.kill()
    return cast(_Result, _result_of(child, path, output))


def in_polled_subprocess(
    work: Callable[..., _Result], path: Path, *arguments: Any, poll: Callable[[], object]
) -> _Result:
    """The same with no time limit. `poll` is called five times a second, and may raise to end the work."""
    with start_subprocess(work, path, *arguments) as child:
        try:
            while child.returncode is None:
                poll()
                with suppress(subprocess.TimeoutExpired):
                    output, _ = child.communicate(timeout=0.2)
        finally:
            child.kill()
    return cast(_Result, _result_of(child, path, output))


def _result_of(child: subprocess.Popen[bytes], path: Path, output: bytes) -> object:
    if child.returncode:
        raise MediaError(path, "decoder_stopped", status=child.returncode)
    result = pickle.loads(output)
    if isinstance(result, MediaError | OSError):
        raise result
    return result


def start_subprocess(work: Callable[..., Any], path: Path, *arguments: Any) -> subprocess.Popen[bytes]:
    """Start the work. The child's standard output gets what `work` writes there, and then its result."""
    job = pickle.dumps((work, path, arguments)).hex()
    # One thread for NumPy's algebra, which reserves memory for each.
    environment = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import child_main; child_main()", job],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # decoders are noisy; what matters is in the error
            env=os.environ | environment,
        )
    except OSError as error:
        raise MediaError(path, "decoder_not_started", cause=error.strerror) from error


def child_main() -> None:
    """The child's side."""
    work, path, arguments = pickle.loads(bytes.fromhex(sys.argv[1]))
    try:
        result = work(path, *arguments)
    except (MediaError, OSError) as error:
        result = error
    except MemoryError:
        raise
    except Exception as error:
        result = MediaError(path, "decoder_bug", cause=f"{type(error).__name__}: {error}")
    pickle.dump(result, sys.stdout.buffer)
