"""Checks a film and extracts its sound. FFmpeg, an optional extra, is loaded only in a subprocess."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import Any

from kiosk.media import conversion_cache
from kiosk.media.errors import MediaError, check_size
from kiosk.media.isolate import in_subprocess
from kiosk.media.pcm_writer import too_long, write_sound
from kiosk.problems import Sentence

MAX_FILM_BYTES = 4_000_000_000
MAX_FILM_SECONDS = 7200
MAX_FILM_PIXELS = 4096 * 4096

_RATE = 44100
_CONTAINERS = "mov,mp4,matroska,webm,mp3,aac,ogg,flac,wav,avi,mpegts,mpeg"  # none of which names other files
_EXPORT = Sentence("export_film")


def soundtrack(path: Path) -> Path:
    """The film's sound as FLAC; an empty file if it is silent. Raises `MediaError` for a bad film."""
    check_size(path, MAX_FILM_BYTES, Sentence("shrink_film"))
    if not has_decoder():
        raise MediaError(path, "film_decoder_missing")
    return conversion_cache.converted(
        path, f"film-{conversion_cache.content_hash(path)}.flac", check_and_extract_sound
    )


def film_seconds(path: Path) -> float:
    soundtrack(path)  # which refuses a film that cannot be played
    return in_subprocess(measure_film, path)


def measure_film(path: Path) -> float:
    with open_container(path) as container:
        return length_of(container, picture_stream(path, container))


def has_decoder() -> bool:
    return find_spec("av") is not None


@contextmanager
def open_container(path: Path, remedy: Sentence = _EXPORT) -> Iterator[Any]:
    """FFmpeg's view of the file. Its errors become a `MediaError`."""
    import av

    try:
        container = av.open(
            f"file:{path}", options={"format_whitelist": _CONTAINERS}, metadata_errors="ignore"
        )
    except av.FFmpegError:
        raise MediaError(path, "container_unknown", remedy=remedy) from None
    with container:
        try:
            yield container
        except av.error.DecoderNotFoundError:
            raise MediaError(path, "codec_unknown", remedy=remedy) from None
        except av.FFmpegError as error:
            raise MediaError(path, "container_damaged") from error


def picture_stream(path: Path, container: Any) -> Any:
    for stream in container.streams.video:
        if not stream.disposition & stream.disposition.attached_pic:
            if stream.codec_context is None:
                raise MediaError(path, "codec_unknown", remedy=_EXPORT)
            return stream
    raise MediaError(path, "film_without_picture")


def start_of(container: Any) -> float:
    return float(container.start_time or 0) / 1e6


def length_of(container: Any, stream: Any) -> float:
    """In seconds. A browser's recording does not state it, and is read to its end."""
    if container.duration:
        return float(container.duration) / 1e6
    seconds = max(map(_end_of, container.demux(stream))) - start_of(container)
    container.seek(0)
    return seconds


def check_and_extract_sound(path: Path, target: Path) -> None:
    """Reads every packet, but decodes only the key frames: all of them could take as long as the film."""
    with open_container(path) as container:
        stream = picture_stream(path, container)
        if stream.width * stream.height > MAX_FILM_PIXELS:
            raise MediaError(path, "film_too_many_pixels", width=stream.width, height=stream.height)
        if (seconds := length_of(container, stream)) > MAX_FILM_SECONDS:
            raise too_long(path, MAX_FILM_SECONDS)
        stream.codec_context.skip_frame = "NONKEY"
        frames, end = 0, 0.0
        for packet in container.demux():
            if packet.is_corrupt:
                raise MediaError(path, "container_damaged")
            end = max(end, _end_of(packet))
            if packet.stream is stream:
                frames += len(packet.decode())
        if not frames or end < seconds - max(0.5, seconds / 50):
            raise MediaError(path, "container_damaged")
    with open_container(path) as container:
        if container.streams.audio:
            blocks = _sound(path, container, seconds + 1)
            write_sound(path, target, "FLAC", _RATE, blocks, MAX_FILM_SECONDS + 60)
        else:
            target.touch()


def convert_track(path: Path, target: Path, most: int, remedy: Sentence) -> None:
    """A recording that only FFmpeg reads."""
    with open_container(path, remedy) as container:
        if not container.streams.audio:
            raise MediaError(path, "sound_track_missing", remedy=remedy)
        if (container.duration or 0) / 1e6 > most:
            raise too_long(path, most)
        write_sound(path, target, "FLAC", _RATE, _sound(path, container, 0), most)


def _end_of(packet: Any) -> float:
    return float((packet.pts + (packet.duration or 0)) * packet.time_base) if packet.pts is not None else 0


def _sound(path: Path, container: Any, least: float) -> Iterator[Any]:
    """In stereo, for at least `least` seconds. Silence fills the gaps, to keep step with the picture."""
    import av
    import numpy as np

    stream, start, done = container.streams.best("audio"), start_of(container), 0
    if stream is None or stream.codec_context is None:
        raise MediaError(path, "sound_codec_unknown")
    resampler = av.AudioResampler("flt", "stereo", _RATE)

    def silence(until: float) -> Iterator[Any]:
        nonlocal done
        while (lacking := min(round(until * _RATE) - done, _RATE)) > _RATE // 30:
            done += lacking
            yield np.zeros((lacking, 2), np.float32)

    for packet in container.demux(stream):
        if packet.is_corrupt:
            raise MediaError(path, "container_damaged")
        for frame in chain(packet.decode(), () if packet.size else [None]):
            if frame is not None and frame.time is not None:
                yield from silence(frame.time - start)
            for plain in resampler.resample(frame):
                done += plain.samples
                yield plain.to_ndarray().reshape(-1, 2)
    if done / _RATE < float((stream.duration or 0) * stream.time_base) * 0.9 - 0.5:
        raise MediaError(path, "container_damaged")
    yield from silence(least)
