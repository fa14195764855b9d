"""The software that is installed, with the versions and the licences that it declares."""

import re
import subprocess
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from kiosk.playback.voices.catalogue import CATALOGUE
from kiosk.playback.voices.folder import VoicesFolder
from kiosk.printing.handover import Software

DEBIAN_PACKAGES = (
    *("python3", "systemd", "cage", "seatd", "xwayland", "wlr-randr", "libgl1-mesa-dri", "libfribidi0"),
    *("alsa-utils", "espeak-ng", "libttspico-utils", "mbrola", "mbrola-nl2", "mbrola-fr4", "mbrola-de7"),
)
INCLUDED = (  # in the kiosk's own package: docs/technicians/licences.md has the details
    Software("DejaVu Sans (signs)", "", "Bitstream Vera and Arev licences"),
    Software("Idiomorph", "0.8.0", "0BSD"),
    Software("Arduino AVR core", "1.8.7", "LGPL-2.1-or-later"),
    Software("avr-libc", "", "BSD"),
)
# Their copyright files have no field for it.
_IN_PROSE = {"python3": "PSF-2.0", "espeak-ng": "GPL-3+", "xwayland": "MIT"}
DEBIAN_DOCS = Path("/usr/share/doc")
_LIBRARY = re.compile(r"lib(.+?)(-2-|-[0-9a-f]{8}|_x86_64|_arm64|\.so)")
_LONGEST_NAME = 30  # a longer `License` field is a sentence, or the licence itself
_MOST_NAMED = 3


def installed_software(state: Path) -> dict[str, list[Software]]:
    """By heading. A kind of which nothing is installed is left out."""
    voices = VoicesFolder(state)
    piper = [str(folder) for folder in voices.environment.glob("**/site-packages")]
    terms = {voice.name: voice.terms for voice in CATALOGUE.values()}
    models = [model.stem for model in sorted(voices.path.glob("*/*.onnx"))]
    found = {
        "Python packages": _python_packages(distributions()),
        "Included in Cavagnole": list(INCLUDED),
        "System packages": _debian_packages(),
        "Natural voices": [
            *(Software(name, "", terms.get(name, "The museum's own")) for name in models),
            *_python_packages(distributions(path=piper)),
        ],
    }
    return {heading: rows for heading, rows in found.items() if rows}


def licence(package: Distribution) -> str:
    metadata = package.metadata
    declared = [*metadata.get_all("License-Expression", []), *metadata.get_all("License", [])]
    classifiers = [each for each in metadata.get_all("Classifier", []) if each.startswith("License ::")]
    if declared and ("License-Expression" in metadata or len(declared[0]) <= _LONGEST_NAME):
        return str(declared[0])
    return ", ".join(each.rpartition(" :: ")[2] for each in classifiers)


def bundled(package: Distribution) -> list[str]:
    """The shared libraries in its wheel, without their versions and checksums."""
    names = (file.name for file in package.files or () if ".so" in file.suffixes)
    return sorted({found[1] for found in map(_LIBRARY.match, names) if found}, key=str.lower)


def _python_packages(packages: Iterable[Distribution]) -> list[Software]:
    rows = {
        Software(each.name, each.version, licence(each) or "Not declared", tuple(bundled(each)))
        for each in packages
        if each.name
    }
    return sorted(rows, key=lambda row: row.name.lower())


def _debian_packages() -> list[Software]:
    command = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Version}\n"]
    try:
        listing = subprocess.run([*command, *DEBIAN_PACKAGES], capture_output=True, text=True).stdout
    except OSError:
        return []
    found = dict(re.findall(r"^installed (\S+) (\S+)", listing, re.MULTILINE))
    return [Software(name, version, _debian_licence(name)) for name, version in found.items()]


def _debian_licence(name: str) -> str:
    try:
        text = (DEBIAN_DOCS / name / "copyright").read_text("utf-8", errors="replace")
    except OSError:
        text = ""
    names = list(dict.fromkeys(re.findall(r"^License: *(\S.*)", text, re.MULTILINE)))
    others = " and others" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + others or _IN_PROSE.get(name, "See its copyright file")
