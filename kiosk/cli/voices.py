"""Fetch a natural voice for each language, and render the kiosk's fixed sentences with it.

The kiosk uses a voice as soon as it is there. Run this again after texts have changed: it does only what is
missing. It needs PyPI and huggingface.co, or the mirror that HF_ENDPOINT names.
"""

import argparse
import sys

from filelock import FileLock, Timeout

from kiosk.authoring import voice_setup
from kiosk.cli.options import add_content_in_force, content_in_force, require_known
from kiosk.content import Words, load
from kiosk.errors import KioskError
from kiosk.playback.voices.catalogue import CATALOGUE, base_language, is_published
from kiosk.playback.voices.folder import VoicesFolder
from kiosk.problems import Problems
from kiosk.settings.model import SETTINGS_FILE, read_settings
from kiosk.yamlfile import read


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "languages",
        nargs="*",
        metavar="LANGUAGE",
        help="the languages to fetch, such as nl (default: all of the content's)",
    )
    add_content_in_force(parser)


def run(args: argparse.Namespace) -> int:
    content, folder = load(content_in_force(args)), VoicesFolder(args.state.absolute())
    for language in args.languages:
        require_known("language", language, content.languages)
    wanted = []
    for language in dict.fromkeys(args.languages or content.languages):
        if base_language(language) in CATALOGUE or folder.model(language):
            wanted.append(content.languages[language])
        else:
            print(f"{language}: we know no voice. Put a Piper voice of your own in {folder.path / language}.")
    is_done = not wanted or _set_up_all(folder, wanted)
    if read_settings(read(args.state / SETTINGS_FILE, Problems())).speech_command:
        print(
            "The setting speech_command comes before these voices. Take it out of settings.yaml to use them."
        )
    return 0 if is_done and len(wanted) >= len(set(args.languages)) else 1


def _set_up_all(folder: VoicesFolder, languages: list[Words]) -> bool:
    """Whether all went well. One language's failure does not stop the others."""
    folder.path.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder.path / ".lock", timeout=0):
            if not voice_setup.has_piper(folder):
                print(f"Installing Piper (GPL 3), a program of its own, in {folder.environment}.", flush=True)
                voice_setup.install_piper(folder)
            return sum(not _set_up(folder, words) for words in languages) == 0
    except Timeout:
        raise KioskError("Another 'cavagnole voices' is at work on this state folder. Wait for it.") from None


def _set_up(folder: VoicesFolder, words: Words) -> bool:
    language, sentences = words.code, voice_setup.fixed_sentences(words)
    try:
        own, voice = folder.model(language), CATALOGUE.get(base_language(language))
        if voice and (own is None or is_published(own)):
            print(f"{language}: {voice.name} ({voice.terms})", flush=True)
            with _ProgressLine(f"{language}: fetching") as progress:
                voice_setup.fetch_voice(voice, folder.path / language, progress)
        model = folder.model(language)
        assert model
        with _ProgressLine(f"{language}: rendering") as progress:
            voice_setup.render_ahead(folder.python, model, sentences, progress)
    except KioskError as error:
        print(f"{language}: {error}", file=sys.stderr)
        return False
    print(f"{language}: {model.stem} is ready, with {len(sentences)} sentences rendered ahead.", flush=True)
    return True


class _ProgressLine:
    """One line that counts up in a terminal. A log gets a line for each quarter."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._is_terminal = sys.stdout.isatty()
        self._shown = 0

    def __enter__(self) -> "_ProgressLine":
        return self

    def __call__(self, done: int, total: int) -> None:
        step = 1 if self._is_terminal else 25
        percent = 100 * done // total // step * step if total else 0
        if percent > self._shown:
            self._shown = percent
            start, end = ("\r", "") if self._is_terminal else ("", "\n")
            print(f"{start}{self._label} {percent}%", end=end, flush=True)

    def __exit__(self, *_: object) -> None:
        if self._is_terminal and self._shown:
            print()
