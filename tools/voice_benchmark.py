"""Has each voice on this machine read twenty of our sentences, and times how soon it begins.

    python -m tools.voice_benchmark CLIPS [--state DIR] [--model LANGUAGE FILE.onnx]...

tools/voice_word_errors.py then scores the clips. docs/technicians/voices.md has the results.
"""

import argparse
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from kiosk.authoring.voice_setup import fixed_sentences
from kiosk.cli.options import add_state
from kiosk.content import Words, load
from kiosk.media.pcm import Pcm, plain_wave
from kiosk.paths import PACKAGED_CONTENT
from kiosk.playback.voices import installed
from kiosk.playback.voices.folder import VoicesFolder
from kiosk.playback.voices.piper_process import PiperProcess
from kiosk.playback.voices.sentences import split_opening

SENTENCES = 20


def sample(words: Words) -> list[str]:
    """Evenly spread, of five to fifteen words. None has digits, which Whisper may spell out."""
    usable = [
        each
        for each in fixed_sentences(words)
        if 5 <= len(each.split()) <= 15 and not any(map(str.isdigit, each))
    ]
    return [usable[number * len(usable) // SENTENCES] for number in range(SENTENCES)]


def command_sound(command: tuple[str, ...], language: str, sentence: str) -> Pcm | None:
    arguments = [word.format(language=language, volume=100) for word in command]
    done = subprocess.run([*arguments, "--stdout"], input=sentence.encode(), capture_output=True, check=True)
    return plain_wave(done.stdout, to_its_end=True)


def installed_voices(language: str) -> Iterator[tuple[str, Callable[[str], Pcm | None]]]:
    yield "espeak", partial(command_sound, installed.espeak_command(), language)
    if command := installed.mbrola_command(language):
        yield "mbrola", partial(command_sound, command, language)
    if installed.has_pico(language):
        yield "pico", partial(installed.pico_sound, language=language)


def children_seconds() -> float:
    """The processor time of all children, ended or running, over all their threads."""
    ticks = sum(
        int(field)
        for children in Path("/proc/self/task").glob("*/children")
        for pid in children.read_text().split()
        for field in Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    )
    return ticks / os.sysconf("SC_CLK_TCK") + sum(os.times()[2:4])


def measure(folder: Path, sentences: list[str], render: Callable[[str], Pcm | None], *, opens: bool) -> None:
    """With `opens`, what is timed is a sentence's opening words, which the kiosk renders first."""
    folder.mkdir(parents=True, exist_ok=True)
    processor, wall = [], []
    for number, sentence in enumerate(sentences):
        began, used = time.monotonic(), children_seconds()
        sound = render(opening := split_opening(sentence)[0] if opens else sentence)
        wall.append(time.monotonic() - began)
        processor.append(children_seconds() - used)
        sound = sound if opening == sentence else render(sentence)
        assert sound
        (folder / f"{number:02}.wav").write_bytes(sound.as_wave())
        (folder / f"{number:02}.txt").write_text(sentence, "utf-8")
    times = (f"{median(each):.2f} s, at most {max(each):.2f} s" for each in (processor, wall))
    print(
        "{}: first sound after {} of processor time; by the clock {}".format(folder.name, *times), flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("clips", type=Path)
    parser.add_argument("--model", nargs=2, action="append", default=[], metavar=("LANGUAGE", "FILE.onnx"))
    add_state(parser)
    args = parser.parse_args()
    voices = VoicesFolder(args.state)
    for language, words in load(PACKAGED_CONTENT).languages.items():
        sentences = sample(words)
        for name, render in installed_voices(language):
            measure(args.clips / f"{language} {name}", sentences, render, opens=False)
        further = [Path(file) for code, file in args.model if code == language]
        for model in filter(None, [voices.model(language), *further]):
            used = children_seconds()
            with closing(PiperProcess(voices.python, model)) as piper:
                render = partial(piper.render, should_continue=lambda: True)
                render("1")
                print(f"{model.stem}: loaded in {children_seconds() - used:.1f} s of processor time")
                measure(args.clips / f"{language} {model.stem}", sentences, render, opens=True)


if __name__ == "__main__":
    main()
