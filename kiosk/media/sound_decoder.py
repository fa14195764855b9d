"""Decodes all the sound of an effect, a recording or a film to stereo, and notices what is missing."""

import re
from collections.abc import Iterator
from itertools import chain, groupby, pairwise, zip_longest
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any

from kiosk.media.errors import MediaError
from kiosk.media.ffmpeg import open_container, start_of
from kiosk.media.pcm import RATES, is_truncated_wave
from kiosk.problems import Sentence

RATE = 44100

_PART_STARTS = {  # a group is a tag that ends the part before
    "mp3": rb"(?s)ID3[\2-\4]\0.[\0-\x7f]{4}|(TAG[^\1-\x1f]{90}.{35}|APETAGEX.{24})(?=\xff[\xe0-\xff])",
    "ogg": rb"(?s)OggS\0\x02\0{8}(?:.{1,200}?OggS\0\x02)*",  # the first page of each of its streams
    "flac": rb"fLaC[\0\x80]\0\0\x22",
    "wav": rb"(?s)RIFF....WAVE",
}
_MP3_FRAME = re.compile(rb"\xff[\xe0-\xff]")
_MP3_FRAME_COUNT = re.compile(rb"(?s)(?:(?:Xing|Info)\0\0\0[\3\7\x0b\x0f]|VBRI\0\x01.{8})(.{4})")
_MAX_MP3_FRAME = 2881  # bytes
_MAX_MP3_REST = 1024  # bytes; FFmpeg cannot open a last segment of a single frame
_EMPTY_WAV = re.compile(rb"data\0{4}(LIST|id3 |cue )")  # FFmpeg would play the tag
_LENGTH_IS_ESTIMATED = ("mp3", "aac", "wav", "avi", "mpeg", "mpegts")
_MAX_LOSS = 0.25  # seconds: a bad frame, or a codec's padding that counts in the stated length
_NMS_ADPCM = "8\0\0\0"  # a codec's tag in WAV, which FFmpeg mistakes for AMR
_MAX_GAP = RATE // 30  # samples
# Any other channel goes to both sides. FFmpeg's own mix drops the fourth of six, which may hold a voice.
_SIDES = {"FL": (1, 0), "BL": (1, 0), "SL": (1, 0), "FR": (0, 1), "BR": (0, 1), "SR": (0, 1)}


def stereo_blocks(path: Path, remedy: Sentence, most: int) -> Iterator[Any]:
    """Arrays of floats, by sample and side, for `most` seconds at most. Raises `MediaError`."""
    import numpy as np

    done, too_long = 0, MediaError(path, "media_too_long", minutes=most // 60)
    with (
        path.open("rb") as file,
        open_container(path, remedy, range(_tag_size(file.read(10)), 0)) as container,
    ):
        kind, tracks = container.format.name, _tracks_to_mix(path, container, remedy)
        seconds = (container.duration or 0) / 1e6 - start_of(container)
        if kind not in ("mp3", "aac") and seconds > most:  # theirs is a guess
            raise too_long
    for index, part in enumerate(_parts(path, kind)):
        decoded = [_by_seconds(_track(path, remedy, part, track)) for track in tracks]
        try:
            for blocks in zip_longest(*decoded, fillvalue=np.zeros((0, 2), "f4")):
                length = max(map(len, blocks))
                done += length
                if done > most * RATE:
                    raise too_long
                mixed = sum(np.pad(block, ((0, length - len(block)), (0, 0))) for block in blocks)
                yield np.nan_to_num(mixed, posinf=0, neginf=0)
        except MediaError as error:
            if index == 0 or error is too_long:
                raise
            if (kind, error.sentence.code) != ("mp3", "container_unknown") or len(part) > _MAX_MP3_REST:
                raise MediaError(path, "sound_damaged") from error
    if not done:
        raise MediaError(path, "sound_without_samples")


def _tracks_to_mix(path: Path, container: Any, remedy: Sentence) -> list[int]:
    """Those like the default one. In QuickTime, each microphone has a mono track, default or not."""
    if not container.streams.audio:
        raise MediaError(path, "sound_track_missing", remedy=remedy)
    is_quicktime = container.metadata.get("major_brand") == "qt  "
    tracks = {
        index: (
            stream.language,
            codec.name,
            codec.channels,
            (is_quicktime and codec.channels == 1) or bool(stream.disposition & 1),
        )
        for index, stream in enumerate(container.streams.audio)
        if (codec := stream.codec_context) and codec.codec_tag != _NMS_ADPCM
    }
    if not tracks:
        raise MediaError(path, "sound_codec_unknown", remedy=remedy)
    main = max(tracks, key=lambda index: container.streams.audio[index].disposition & 1)  # the default one
    return [index for index in tracks if tracks[index] == tracks[main]]


def _parts(path: Path, kind: str) -> Iterator[range]:
    """The bytes of each file that was joined into this one. Each has a format and a length of its own."""
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:
        marks = re.finditer(_PART_STARTS[kind], data) if kind in _PART_STARTS else ()
        starts = (mark.end() if mark.lastindex else mark.start() for mark in marks)
        for start, end in pairwise(sorted({0, *starts, len(data)})):
            start += _tag_size(data[start : start + 10])
            head = data[start : start + 4096]
            if start == end or _EMPTY_WAV.search(head):
                continue
            if (
                start > end
                or is_truncated_wave(head, end - start)
                or (kind == "ogg" and _ends_mid_page(data, end))
            ):
                raise MediaError(path, "sound_damaged")
            if kind != "mp3" or _MP3_FRAME.search(data, start, end):  # not only tags
                yield range(start, end)


def _tag_size(head: bytes) -> int:
    return 10 + sum(byte << 7 * n for n, byte in enumerate(head[9:5:-1])) if head.startswith(b"ID3") else 0


def _ends_mid_page(ogg: mmap, end: int) -> bool:
    """Some recorders do not mark the last page. Only one that is marked may have a tag after it."""
    page = max(0, ogg.rfind(b"OggS\0", 0, end - 22))
    sizes = ogg[page + 27 : page + 27 + ogg[page + 26]]
    rest = end - (page + 27 + len(sizes) + sum(sizes))
    return rest < 0 or (rest > 0 and not ogg[page + 5] & 4)


def _track(path: Path, remedy: Sentence, part: range, track: int) -> Iterator[Any]:
    """Where the container has a clock, silence fills the gaps, to keep step with a picture."""
    import av
    import numpy as np

    with open_container(path, remedy, part) as container:
        stream, start, done = container.streams.audio[track], start_of(container), 0
        has_clock = container.format.name not in _PART_STARTS
        frames = _frames(path, part, stream)
        for (rate, *_), run in groupby(frames, lambda each: (each.rate, each.layout.name, each.format.name)):
            if rate not in RATES:
                raise MediaError(path, "sound_rate_unusable", rate=rate)
            resampler = av.AudioResampler("flt", rate=RATE)
            for frame in chain(run, [None]):
                if has_clock and frame is not None and frame.time is not None:
                    while (gap := min(round((frame.time - start) * RATE) - done, RATE)) > _MAX_GAP:
                        done += gap
                        yield np.zeros((gap, 2), "f4")
                for plain in resampler.resample(frame):
                    done += plain.samples
                    samples = plain.to_ndarray().reshape(plain.samples, -1)
                    sides = [_SIDES.get(channel.name, (1, 1)) for channel in plain.layout.channels]
                    yield samples if len(sides) == 2 else samples @ np.array(sides, "f4")
        stated = (stream.duration or 0) * stream.time_base
        if not stated and len(container.streams) == 1:
            stated = (container.duration or 0) / 1e6
        if container.format.name not in _LENGTH_IS_ESTIMATED and start + done / RATE < stated - _MAX_LOSS:
            raise MediaError(path, "sound_damaged")


def _frames(path: Path, part: range, stream: Any) -> Iterator[Any]:
    """FFmpeg passes over what is missing, and says nothing. Junk at the end is a tag, or half a sample."""
    import av

    kind, count, junk, largest = stream.container.format.name, 0, 0, 0  # the last two are bytes
    lost = frame_seconds = 0.0
    with path.open("rb") as file:
        file.seek(part.start)
        stated = _MP3_FRAME_COUNT.search(file.read(2048)) if kind == "mp3" else None
    if kind == "flac":
        stream.codec_context.options = {"err_detect": "crccheck+explode"}
    for packet in stream.container.demux(stream):
        try:
            frames, is_bad = packet.decode(), packet.is_corrupt
        except av.FFmpegError:
            frames, is_bad = [], True
        if is_bad and kind not in ("mp3", "wav", "ogg"):
            raise MediaError(path, "container_damaged")
        if is_bad or (kind == "mp3" and packet.size > _MAX_MP3_FRAME):
            junk += packet.size
        elif frames and packet.size:
            frame_seconds = frames[0].samples / frames[0].rate
            junk, lost = 0, lost + junk / packet.size * frame_seconds
        count, largest = count + 1, max(largest, packet.size)
        yield from frames
    if max(lost, (int.from_bytes(stated[1]) - count) * frame_seconds if stated else 0) > _MAX_LOSS:
        raise MediaError(
            path, "container_damaged" if stated and largest > _MAX_MP3_FRAME else "sound_damaged"
        )


def _by_seconds(blocks: Iterator[Any]) -> Iterator[Any]:
    import numpy as np

    waiting, size = bytearray(), RATE * 8
    for block in blocks:
        waiting += block.tobytes()
        while len(waiting) >= size:
            yield np.frombuffer(waiting[:size], "f4").reshape(-1, 2)
            del waiting[:size]
    if waiting:
        yield np.frombuffer(waiting, "f4").reshape(-1, 2)
