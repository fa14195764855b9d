"""Effects and recordings. Each is decoded to its end when it is checked, and played from a plain copy."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from kiosk.pack import cache
from kiosk.pack.listing import stamp
from kiosk.pack.pcm import RATES, Pcm, plain_wave
from kiosk.pack.refusal import MAX_SOUND_BYTES, LeftOut, MediaError, check_size

MAX_EFFECT_SECONDS = 120

_STREAMED = 0x7FFF_0000  # a length from here up says that the writer did not know it
_BLOCK = 2**16  # frames


def effect_file(path: Path) -> Path:
    """A plain WAV of this effect; the file itself if it is one. Raises `MediaError`."""
    check_size(path, MAX_SOUND_BYTES, "Shorten it.")
    data = _bytes_of(path)
    if data[:4] + data[8:12] != b"RIFFWAVE" or _is_cut_short(data, len(data)):
        raise MediaError(path, "The sound is damaged, cut short or of another type. Save it again as WAV.")
    if (sound := plain_wave(data)) and 0 < sound.seconds <= MAX_EFFECT_SECONDS:
        return path
    try:
        return cache.converted(path, f"{stamp(path)}.wav", convert_effect)
    except MediaError as error:
        raise LeftOut(path, error.message) from error


def effect_samples(path: Path) -> Pcm:
    if sound := plain_wave(_bytes_of(effect_file(path))):
        return sound
    raise MediaError(path, "Its converted copy is damaged. Save the sound again.")


def convert_effect(path: Path, target: Path) -> None:
    data = _bytes_of(path)
    rate, blocks = _decoded(path, BytesIO(_finished(data)), "Save it as plain WAV (PCM, 16 bits).")
    write_sound(path, target, "WAV", rate, blocks, MAX_EFFECT_SECONDS)


def write_sound(path: Path, target: Path, kind: str, rate: int, blocks: Iterable[Any], most: int) -> None:
    """`blocks` are arrays of floats, by frame and channel, from the file `path`; `most` is in seconds."""
    import numpy as np

    if rate not in RATES:
        raise MediaError(path, f"Its sound has {rate} samples a second. Save it with 44,100 or 48,000.")
    frames, writer = 0, None
    try:
        for block in blocks:
            if (frames := frames + len(block)) > most * rate:
                raise too_long(path, most)
            block = np.nan_to_num(block if block.shape[1] <= 2 else block.mean(axis=1, keepdims=True))
            writer = writer or _Writer(target, kind, rate, block.shape[1])
            writer.write(block.clip(-1, 1))
    finally:
        if writer:
            writer.close()
    if not frames:
        raise MediaError(path, "It holds no sound: there are no samples in it. Record or export it again.")


def too_long(path: Path, most: int) -> MediaError:
    return MediaError(path, f"It lasts longer than {most // 60} minutes. Shorten it.")


class _Writer:
    """A failure to write is the disk's, and must not pass for a fault of the sound."""

    def __init__(self, target: Path, kind: str, rate: int, channels: int) -> None:
        import soundfile

        self._file = self._try(soundfile.SoundFile, target, "w", rate, channels, "PCM_16", format=kind)

    def write(self, block: Any) -> None:
        self._try(self._file.write, block)

    def close(self) -> None:
        self._try(self._file.close)

    @staticmethod
    def _try(step: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return step(*arguments, **options)
        except (RuntimeError, AssertionError) as error:
            raise OSError(str(error)) from error


def _decoded(path: Path, file: BinaryIO, remedy: str) -> tuple[int, Iterator[Any]]:
    import soundfile

    try:
        reader = soundfile.SoundFile(file)
    except soundfile.LibsndfileError as error:
        raise MediaError(
            path, f"No decoder here reads it ({error.error_string.rstrip('.')}). {remedy}"
        ) from None

    def blocks() -> Iterator[Any]:
        try:
            while len(block := reader.read(_BLOCK, "float32", always_2d=True)):
                yield block
        except soundfile.LibsndfileError:
            raise MediaError(path, "The sound is damaged or cut short. Copy or export it again.") from None

    return reader.samplerate, blocks()


def _is_cut_short(start: bytes, size: int) -> bool:
    return start.startswith(b"RIFF") and size < int.from_bytes(start[4:8], "little") < _STREAMED


def _finished(data: bytes) -> bytes:
    """A recorder that lost its power has left the lengths in its header at nothing."""
    before, mark, samples = data.partition(b"data\0\0\0\0")
    if not mark or len(before) > 4096 or samples[:4] in (b"LIST", b"id3 ", b"cue "):
        return data
    lengths = ((len(data) - 8).to_bytes(4, "little"), len(samples).to_bytes(4, "little"))
    return b"".join((b"RIFF", lengths[0], before[8:], b"data", lengths[1], samples))


def _bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise MediaError.unreadable(path, error) from error
