"""Writes decoded sound as a plain file, within its limits."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kiosk.media.errors import MediaError
from kiosk.media.pcm import RATES


def write_sound(path: Path, target: Path, kind: str, rate: int, blocks: Iterable[Any], most: int) -> None:
    """`blocks` are arrays of floats, by frame and channel, from the file `path`; `most` is in seconds."""
    import numpy as np

    if rate not in RATES:
        raise MediaError(path, "sound_rate_unusable", rate=rate)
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
        raise MediaError(path, "sound_without_samples")


def too_long(path: Path, most: int) -> MediaError:
    return MediaError(path, "media_too_long", minutes=most // 60)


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
