"""Opens files and runs filters with FFmpeg. Call these only in a subprocess: see `isolate`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from kiosk.media.errors import MediaError
from kiosk.problems import Sentence

# None of these names other files.
_CONTAINERS = (
    "mov,mp4,matroska,webm,mp3,aac,ogg,flac,wav,w64,aiff,au,caf,nistsphere,voc,ircam,iff,avi,mpegts,mpeg"
)


@contextmanager
def open_container(path: Path, remedy: Sentence, part: range = range(0)) -> Iterator[Any]:
    """FFmpeg's view of the file, or of a `part` of its bytes. Its errors become a `MediaError`."""
    import av

    address = f"subfile,,start,{part.start},end,{part.stop},,:file:{path}"
    # Before version 19, PyAV refuses a title that is not in UTF-8.
    lenient: dict[str, Any] = {"metadata_errors": "ignore"} if av.__version__ < "19" else {}
    try:
        container = av.open(address, options={"format_whitelist": _CONTAINERS}, **lenient)
    except av.FFmpegError:
        raise MediaError(path, "container_unknown", remedy=remedy) from None
    with container:
        try:
            yield container
        except av.error.DecoderNotFoundError:
            raise MediaError(path, "codec_unknown", remedy=remedy) from None
        except av.FFmpegError as error:
            raise MediaError(path, "container_damaged") from error


def start_of(container: Any) -> float:
    return float(container.start_time or 0) / 1e6


def filtered(source: str, frames: Iterable[Any], *filters: str) -> Iterator[Any]:
    """The frames after the filters. `source` is a "buffer=…" or "abuffer=…" that describes the frames."""
    import av

    graph = av.filter.Graph()
    sink = source.partition("=")[0] + "sink"
    graph.link_nodes(*(graph.add(*each.split("=", 1)) for each in (source, *filters, sink))).configure()
    for frame in chain(frames, [None]):
        graph.push(frame)
        with suppress(av.error.BlockingIOError, av.error.EOFError):
            while True:
                yield graph.pull()
