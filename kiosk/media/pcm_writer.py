"""Writes decoded sound as 16-bit WAV or FLAC, and checks its rate and length."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kiosk.media.errors import MediaError
from kiosk.media.pcm import RATES


def write_sound(path: Path, target: Path, kind: str, rate: int, blocks: Iterable[Any], most: int) -> None:
    """`blocks` are arrays of floats, by frame and channel, from the file `path`; `most` is in seconds."""
    import numpy as np
    import soundfile

    if rate not in RATES:
        raise MediaError(path, "sound_rate_unusable", rate=rate)
    frames, writer = 0, None
    try:
        for block in blocks:
            frames += len(block)
            if frames > most * rate:
                raise too_long(path, most)
            block = np.nan_to_num(block if block.shape[1] <= 2 else block.mean(axis=1, keepdims=True))
            if writer is None:
                channels = block.shape[1]
                writer = _on_disk(soundfile.SoundFile, target, "w", rate, channels, "PCM_16", format=kind)
            _on_disk(writer.write, block.clip(-1, 1))
    finally:
        if writer is not None:
            _on_disk(writer.close)
    if not frames:
        raise MediaError(path, "sound_without_samples")


def too_long(path: Path, most: int) -> MediaError:
    return MediaError(path, "media_too_long", minutes=most // 60)


def _on_disk(step: Any, *arguments: Any, **options: Any) -> Any:
    """A failure to write is the disk's, and must not pass for a fault of the sound."""
    try:
        return step(*arguments, **options)
    except (RuntimeError, AssertionError) as error:
        raise OSError(str(error)) from error
