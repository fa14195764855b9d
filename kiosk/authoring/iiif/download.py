"""Downloads over http and https only, with limits on size, time and redirects."""

import json
import time
from collections.abc import Callable
from http.client import HTTPException
from io import BytesIO
from threading import Thread
from typing import IO, Any
from urllib import request
from urllib.error import HTTPError
from urllib.parse import quote

from kiosk.errors import KioskError
from kiosk.problems import excerpt

MAX_DESCRIPTION_BYTES = 30_000_000
MAX_REDIRECTS = 5
SILENT_SECONDS = 20  # without a byte
DESCRIPTION_SECONDS = 30  # in all
_SLOWEST = 20_000  # bytes a second, once a download has had as long as a description gets

Progress = Callable[[int, int], object]  # how much is done, of how much; 0 if that is not known


class DownloadError(KioskError):
    """`is_refusal` if the server answered, but not with the file: another address may still serve."""

    def __init__(self, address: str, cause: str, *, is_refusal: bool = False) -> None:
        super().__init__(f"{address[:300]}: {cause}")
        self.is_refusal = is_refusal


class _Redirects(request.HTTPRedirectHandler):
    max_redirections = max_repeats = MAX_REDIRECTS

    def redirect_request(self, *arguments: Any) -> request.Request | None:
        arguments[1].close()  # its body, which would be read without a limit
        _require_web(arguments[-1])
        return super().redirect_request(*arguments)


def download_json(address: str) -> dict[str, Any]:
    download(address, body := BytesIO(), MAX_DESCRIPTION_BYTES, DESCRIPTION_SECONDS)
    try:
        if isinstance(described := json.loads(body.getvalue()), dict):
            return described
    except (ValueError, RecursionError):
        pass
    cause = "This is no IIIF manifest, but a web page or another file. Copy the link behind the IIIF logo."
    raise DownloadError(address, cause, is_refusal=True)


def download(
    address: str, file: IO[bytes], most_bytes: int, seconds: float, progress: Progress | None = None
) -> None:
    """Raises `DownloadError`. A thread does the work, because a socket has no deadline for the whole."""
    _require_web(address)
    began, size, failures = time.monotonic(), 0, list[Exception]()
    too_slow = DownloadError(address, "The server takes too long. Try again later.")
    too_large = DownloadError(address, f"This is larger than {most_bytes // 10**6} MB.", is_refusal=True)

    def time_left() -> float:
        return began + min(seconds, DESCRIPTION_SECONDS + size / _SLOWEST) - time.monotonic()

    def work() -> None:
        nonlocal size
        quoted = quote(address, safe="%/:=&?~#+!$,;'@()*[]")
        asking = request.Request(quoted, None, {"User-Agent": "Cavagnole"})
        with request.build_opener(_Redirects).open(asking, timeout=SILENT_SECONDS) as answer:
            promised = answer.length or 0
            while max(promised, size) <= most_bytes and (piece := answer.read1(1 << 16)):
                if time_left() < 0:
                    raise too_slow
                size += file.write(piece)
                if progress:
                    progress(size, promised)
        if max(promised, size) > most_bytes:
            raise too_large
        if size < promised:
            raise DownloadError(address, "The server broke off before the end. Try again.")

    def guarded() -> None:
        try:
            work()
        except (DownloadError, OSError, HTTPException, ValueError) as error:
            failures.append(error)

    worker = Thread(target=guarded, name="download", daemon=True)
    worker.start()
    while worker.is_alive() and (left := time_left()) > 0:
        worker.join(left)
    if worker.is_alive():
        raise too_slow
    if failures:
        raise _explained(address, failures[0])


def _require_web(address: str) -> None:
    if not address.lower().startswith(("http://", "https://")):
        cause = "Only addresses that start with http:// or https:// are fetched."
        raise DownloadError(excerpt(address), cause)


def _explained(address: str, error: Exception) -> DownloadError:
    if isinstance(error, DownloadError):
        return error
    if not isinstance(error, HTTPError):
        reason = getattr(error, "reason", error)
        cause = f"The server cannot be reached ({reason}). Check the address and network."
        return DownloadError(address, cause)
    if error.code < 400:
        cause = f"The server redirects more than {MAX_REDIRECTS} times, or to something other than http(s)."
    elif error.code in (401, 403):
        cause = f"The server refuses access ({error.code}). Ask the collection for the file."
    else:
        cause = f"The server answers {error.code} ({excerpt(str(error.reason))}). Check the address."
    return DownloadError(address, cause, is_refusal=True)
