"""Checks sound effects and recordings by decoding them fully, and converts them to WAV or FLAC."""

import re
from pathlib import Path

from kiosk.media import conversion_cache
from kiosk.media.errors import MAX_SOUND_BYTES, MediaError, SkippedMedia, check_size, read_errors
from kiosk.media.pcm import Pcm, is_truncated_wave, plain_wave
from kiosk.problems import Sentence

MAX_EFFECT_SECONDS = 120
MAX_RECORDING_BYTES = 1_000_000_000
MAX_RECORDING_SECONDS = 3600

_SKIPPED_FOR = ("sound_damaged", "sound_codec_unknown", "media_too_long", "decoder_stopped", "decoder_bug")
_MP3_SIZE = re.compile(rb"(?s)(?:Xing|Info)\0\0\0[\3\7\x0b\x0f].{4}(.{4})")


def effect_file(path: Path) -> Path:
    """A plain WAV of this effect; the file itself if it is one. Raises `MediaError`."""
    check_size(path, MAX_SOUND_BYTES, Sentence("shorten_it"))
    data = _bytes_of(path)
    if data[:4] + data[8:12] != b"RIFFWAVE" or is_truncated_wave(data, len(data)):
        raise MediaError(path, "effect_not_wav")
    if (sound := plain_wave(data)) and 0 < sound.seconds <= MAX_EFFECT_SECONDS:
        return path
    try:
        return conversion_cache.converted(
            path, f"effect-{conversion_cache.content_hash(path)}.wav", convert_effect
        )
    except MediaError as error:
        raise SkippedMedia(path, error.sentence.code, **error.sentence.params) from error


def effect_samples(path: Path) -> Pcm:
    if sound := plain_wave(_bytes_of(effect_file(path))):
        return sound
    raise MediaError(path, "effect_copy_damaged")


def convert_effect(path: Path, target: Path) -> None:
    from kiosk.media.sound_decoder import stereo_blocks
    from kiosk.media.sound_writer import write_sound

    write_sound(target, "wav", stereo_blocks(path, Sentence("save_plain_wav"), MAX_EFFECT_SECONDS))


def recording_file(path: Path) -> Path:
    """This recording as FLAC of our own making. Raises `MediaError`."""
    check_size(path, MAX_RECORDING_BYTES, Sentence("shrink_recording"))
    name = f"recording-{conversion_cache.content_hash(path)}.flac"
    try:
        return conversion_cache.converted(path, name, convert_recording)
    except MediaError as error:
        if not _may_have_played(path, error.sentence.code):
            raise
        raise SkippedMedia(path, "recording_left_out", cause=error.sentence) from error


def _may_have_played(path: Path, code: str) -> bool:
    """Content that an earlier release accepted must still open, though that looked less closely."""
    with read_errors(path), path.open("rb") as file:
        start, size = file.read(2**20), path.stat().st_size
        if start.startswith(b"OggS"):
            file.seek(max(0, size - 2**16))
            has_last_page = re.search(rb"OggS\0[\4-\7]", file.read())
            return bool(has_last_page) and code in (*_SKIPPED_FOR, "container_damaged")
    stated = _MP3_SIZE.search(start)
    is_cut_short = is_truncated_wave(start, size) or (stated and int.from_bytes(stated[1]) > size + 1024)
    is_one_mp3_frame = size < 2048 and re.search(rb"\xff[\xe2-\xfb]", start) and code == "container_unknown"
    return bool(code in _SKIPPED_FOR or is_one_mp3_frame) and not is_cut_short


def recording_seconds(path: Path) -> float:
    with recording_file(path).open("rb") as file:
        stream_info = int.from_bytes(file.read(26)[18:])  # FLAC's rate in 20 bits, and last its length in 36
    return stream_info % 2**36 / (stream_info >> 44)


def convert_recording(path: Path, target: Path) -> None:
    from kiosk.media.sound_decoder import stereo_blocks
    from kiosk.media.sound_writer import write_levelled

    write_levelled(target, lambda: stereo_blocks(path, Sentence("save_recording"), MAX_RECORDING_SECONDS))


def _bytes_of(path: Path) -> bytes:
    with read_errors(path):
        return path.read_bytes()
