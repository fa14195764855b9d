"""`voices/` in the state folder: Piper, a model for each language, and the sentences rendered with it."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kiosk.media.pcm import Pcm, is_truncated_wave, plain_wave
from kiosk.playback.voices.catalogue import is_published
from kiosk.storage.file_stamp import short_hash


@dataclass(frozen=True)
class VoicesFolder:
    state: Path

    @property
    def path(self) -> Path:
        return self.state / "voices"

    @property
    def environment(self) -> Path:
        """Piper's own virtual environment. It is under the GPL, so the kiosk's never holds it."""
        return self.path / "piper"

    @property
    def python(self) -> Path:
        return self.environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def has_models(self) -> bool:
        with suppress(OSError):
            return any(self.path.glob("*/*.onnx"))
        return False

    def model(self, language: str) -> Path | None:
        """One that the museum put there comes before ours."""
        with suppress(OSError):
            return min(sorted((self.path / language).glob("*.onnx")), key=is_published, default=None)
        return None


def sentences_folder(model: Path) -> Path:
    return model.parent / "sentences"


def sentence_file(model: Path, sentence: str) -> Path:
    return sentences_folder(model) / f"{short_hash(f'{model.name} {sentence}')}.wav"


def rendered_sound(model: Path, sentence: str) -> Pcm | None:
    """None if it was not rendered ahead, or if its file is damaged."""
    try:
        data = sentence_file(model, sentence).read_bytes()
    except OSError:
        return None
    return None if is_truncated_wave(data, len(data) - 8) else plain_wave(data)
