"""Checks sound effects and recordings by decoding them fully, and converts them to WAV or FLAC."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from kiosk.media import conversion_cache
from kiosk.media.errors import MAX_SOUND_BYTES, MediaError, SkippedMedia, check_size, read_errors
from kiosk.media.pcm import Pcm, plain_wave
from kiosk.media.pcm_writer import too_long, write_sound
from kiosk.media.video import check
from kiosk.problems import Sentence

MAX_EFFECT_SECONDS = 120
MAX_RECORDING_BYTES = 1_000_000_000
MAX_RECORDING_SECONDS = 3600

_STREAMED = 0x7FFF_0000  # a length from here up says that the writer did not know it
_BLOCK = 2**16  # frames


def effect_file(path: Path) -> Path:
    """A plain WAV of this effect; the file itself if it is one. Raises `MediaError`."""
    check_size(path, MAX_SOUND_BYTES, Sentence("shorten_it"))
    data = _bytes_of(path)
    if data[:4] + data[8:12] != b"RIFFWAVE" or _is_truncated(data, len(data)):
        raise MediaError(path, "effect_not_wav")
    if (sound := plain_wave(data)) and 0 < sound.seconds <= MAX_EFFECT_SECONDS:
        return path
    try:
        return conversion_cache.converted(path, f"{conversion_cache.content_hash(path)}.wav", convert_effect)
    except MediaError as error:
        raise SkippedMedia(path, error.sentence.code, **error.sentence.params) from error


def effect_samples(path: Path) -> Pcm:
    if sound := plain_wave(_bytes_of(effect_file(path))):
        return sound
    raise MediaError(path, "effect_copy_damaged")


def convert_effect(path: Path, target: Path) -> None:
    data = _bytes_of(path)
    rate, blocks = _decoded(
        path, BytesIO(_with_lengths_repaired(data)), Sentence("save_plain_wav"), MAX_EFFECT_SECONDS
    )
    write_sound(path, target, "WAV", rate, blocks, MAX_EFFECT_SECONDS)


def recording_file(path: Path) -> Path:
    """This recording as FLAC of our own making. Raises `MediaError`."""
    check_size(path, MAX_RECORDING_BYTES, Sentence("shrink_recording"))
    name = f"recording-{conversion_cache.content_hash(path)}.flac"
    return conversion_cache.converted(path, name, convert_recording)


def recording_seconds(path: Path) -> float:
    import soundfile

    return float(soundfile.info(recording_file(path)).duration)


def convert_recording(path: Path, target: Path) -> None:
    """FFmpeg reads more kinds than libsndfile, M4A among them, but it is an optional extra."""
    with path.open("rb") as file:
        start = file.read(4096)
        file.seek(0)
        if _is_truncated(start, path.stat().st_size) or _is_stream_truncated(start, path):
            raise MediaError(path, "sound_damaged")
        source = BytesIO(_with_lengths_repaired(file.read())) if b"data\0\0\0\0" in start else file
        remedy = Sentence("save_recording" if check.has_decoder() else "save_recording_or_install")
        try:
            rate, blocks = _decoded(path, source, remedy, MAX_RECORDING_SECONDS)
        except _Unknown:
            if not check.has_decoder():
                raise
            check.convert_track(path, target, MAX_RECORDING_SECONDS, remedy)
        else:
            write_sound(path, target, "FLAC", rate, blocks, MAX_RECORDING_SECONDS)


class _Unknown(MediaError):
    """libsndfile does not know this kind."""


def _is_stream_truncated(start: bytes, path: Path) -> bool:
    """Decoders play what there is of an Ogg, or of an MP3 that states its size, and say nothing."""
    size = path.stat().st_size
    with path.open("rb") as file:
        if start.startswith(b"OggS"):
            file.seek(max(0, size - 2**16))
            return not re.search(rb"OggS\0[\4-\7]", file.read())  # the page that is marked as the last
        stated = re.search(rb"(?:Xing|Info)\0\0\0[\3\7\x0b\x0f].{4}(.{4})", file.read(2**20), re.DOTALL)
    return bool(stated and int.from_bytes(stated[1]) > size + 1024)


def _decoded(path: Path, file: BinaryIO, remedy: Sentence, most: int) -> tuple[int, Iterator[Any]]:
    import soundfile

    try:
        reader = soundfile.SoundFile(file)
    except soundfile.LibsndfileError as error:
        cause = error.error_string.rstrip(".")
        raise _Unknown(path, "sound_type_unknown", cause=cause, remedy=remedy) from None
    if most * reader.samplerate < reader.frames < 2**62:  # the highest count stands for "unknown"
        raise too_long(path, most)

    def blocks() -> Iterator[Any]:
        try:
            while len(block := reader.read(_BLOCK, "float32", always_2d=True)):
                yield block
        except soundfile.LibsndfileError:
            raise MediaError(path, "sound_damaged") from None

    return reader.samplerate, blocks()


def _is_truncated(start: bytes, size: int) -> bool:
    return start.startswith(b"RIFF") and size < int.from_bytes(start[4:8], "little") < _STREAMED


def _with_lengths_repaired(data: bytes) -> bytes:
    """A recorder that lost its power has left the lengths in its header at zero."""
    before, mark, samples = data.partition(b"data\0\0\0\0")
    if not mark or len(before) > 4096 or samples[:4] in (b"LIST", b"id3 ", b"cue "):
        return data
    lengths = ((len(data) - 8).to_bytes(4, "little"), len(samples).to_bytes(4, "little"))
    return b"".join((b"RIFF", lengths[0], before[8:], b"data", lengths[1], samples))


def _bytes_of(path: Path) -> bytes:
    with read_errors(path):
        return path.read_bytes()
