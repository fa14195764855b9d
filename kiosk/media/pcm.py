"""16-bit PCM sound: the only kind that the sound card is given."""

import wave
from dataclasses import dataclass
from io import BytesIO

RATES = range(2000, 768_001)
_STREAMED = 0x7FFF_0000  # a length from here up says that the writer did not know it


@dataclass(frozen=True)
class Pcm:
    """Samples of sixteen bits, little-endian."""

    data: bytes
    channels: int
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.data) / (2 * self.channels * self.rate)

    def as_wave(self) -> bytes:
        file = BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((self.channels, 2, self.rate, 0, "NONE", ""))
            writer.writeframes(self.data)
        return file.getvalue()


def is_truncated_wave(start: bytes, size: int) -> bool:
    return start.startswith(b"RIFF") and size < int.from_bytes(start[4:8], "little") < _STREAMED


def plain_wave(data: bytes, *, to_its_end: bool = False) -> Pcm | None:
    """The sound of a WAV file, if 16-bit PCM. One that came through a pipe does not know its length."""
    file = BytesIO(data)
    try:
        with wave.open(file) as reader:
            channels, width, rate, frames, *_ = reader.getparams()
            if width != 2 or channels > 2 or rate not in RATES:
                return None
            samples = file.read(-1 if to_its_end else frames * channels * 2)
    except (wave.Error, EOFError, RuntimeError):  # the last is for a chunk that outruns the file
        return None
    return Pcm(samples, channels, rate)
