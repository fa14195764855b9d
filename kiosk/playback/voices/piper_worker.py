"""Piper's process. Piper's own Python runs this file, so it imports nothing of the kiosk.

It reads lines of "NUMBER SENTENCE", and answers each with a line "NUMBER RATE BYTES" and the samples.
A new line abandons the one before. A failure is a last line of text. It ends when its input does.
"""

import ctypes
import json
import os
import sys
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO


class _StoppableSession:
    """Piper gives no options to ONNX Runtime, and only through those can a run be stopped."""

    def __init__(self, session: Any) -> None:
        self._session = session
        self.options: Any = None

    def run(self, outputs: Any, inputs: Any) -> Any:
        return self._session.run(outputs, inputs, self.options)


def serve(model: str, lines: SimpleQueue[str], running: list[Any], answers: BinaryIO) -> None:
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = max(1, min((os.cpu_count() or 1) // 2, 4))  # the screen needs the others
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # or it grows with each new length
    libc = ctypes.CDLL(None) if sys.platform == "linux" else None
    give_back_memory = getattr(libc, "malloc_trim", lambda _: 0)
    session = _StoppableSession(onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]))
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    voice = PiperVoice(session=session, config=config)
    if sys.platform == "win32":  # where its eSpeak cannot open a path with accents
        os.chdir(voice.espeak_data_dir.parent)
        voice.espeak_data_dir = Path(voice.espeak_data_dir.name)
    voice.phonemize("a")  # loads the dictionary
    while True:
        number, _, sentence = lines.get().partition(" ")
        session.options = onnxruntime.RunOptions()
        running[:] = [session.options]
        if not lines.empty():
            continue
        try:
            samples = b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(sentence))
        except Exception:
            if session.options.terminate:
                continue
            raise
        answers.write(f"{number} {config.sample_rate} {len(samples)}\n".encode() + samples)
        answers.flush()
        give_back_memory(0)


def read_lines(requests: BinaryIO, lines: SimpleQueue[str], running: list[Any]) -> None:
    for line in requests:
        for options in running:
            options.terminate = True
        lines.put(line.decode().strip())
    os._exit(0)


def main() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not come between the answers
    # On Windows, loading a library hangs while another thread waits for the standard input.
    requests = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    lines: SimpleQueue[str] = SimpleQueue()
    running: list[Any] = []
    Thread(target=read_lines, args=(requests, lines, running), daemon=True).start()
    try:
        serve(sys.argv[1], lines, running, answers)
    except Exception as error:
        answers.write(f"{type(error).__name__}: {' '.join(str(error).split())}\n".encode(errors="replace"))
        answers.flush()
        os._exit(1)


if __name__ == "__main__":
    main()
