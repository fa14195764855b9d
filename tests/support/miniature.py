"""A small, complete content folder, and the ways in which a curator changes one."""

import shutil
import wave

import yaml
from PIL import Image

from tests.support.paths import PROJECT

CONTENT = PROJECT / "content"
GREEN, RED = (20, 90, 50), (200, 30, 30)
ROLES = yaml.safe_load((CONTENT / "exhibit.yaml").read_bytes())["seats"]
HISTORY = """format: 1
chapters:
  genoa:
    sources: [museum]
    variant: cards
sources:
  museum:
    title: The museum’s article
    address: https://example.org/article#rules
"""
VISITOR = """format: 1
language:
  name: {name}
home:
  play: {play}
  wins: "{{name}} {wins}"
table:
  jetons:
    one: {one}
    other: "{{count}} jetons"
list:
  separator: "{{first}}, {{second}}"
  last: "{{first}} {both} {{second}}"
"""
TRANSLATIONS = {
    "nl": {"name": "Nederlands", "play": "Speel", "wins": "wint", "one": "één jeton", "both": "en"},
    "fr": {"name": "Français", "play": "Jouer", "wins": "gagne", "one": '"{count} jeton"', "both": "et"},
    "de": {"name": "Deutsch", "play": "Spielen", "wins": "gewinnt", "one": "ein Jeton", "both": "und"},
    "en": {"name": "English", "play": "Play", "wins": "wins", "one": "one jeton", "both": "and"},
}
NAMES = {
    "chapter": {"genoa": dict.fromkeys(("when", "title", "text", "description"), "Genoa")},
    "variant": {name: {"name": name, "summary": name} for name in ("original", "archivist", "cards")},
    "seat": {role: role for role in ROLES},
}


def build(folder):
    folder.mkdir(parents=True)
    for name in ("exhibit.yaml", "variants.yaml"):
        shutil.copyfile(CONTENT / name, folder / name)
    write(folder / "history.yaml", HISTORY)
    for code, texts in TRANSLATIONS.items():
        write(folder / "languages" / code / "visitor.yaml", VISITOR.format(**texts))
        write(folder / "languages" / code / "names.yaml", yaml.safe_dump(NAMES))
    tableaus, seats = (f"tableaus/{n}" for n in range(1, 13)), (f"seats/{role}" for role in ROLES)
    for name in (*tableaus, *seats, "seats/visitor-1", "chapters/genoa", "objects/bag"):
        paint(folder / "pictures" / f"{name}.png")
    (folder / "sounds").mkdir()
    with wave.open(str(folder / "sounds" / "ball.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(800))
    return folder


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def edit(path, old, new):
    """Replace the first `old`, and return the number of its line."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text.count("\n", 0, text.index(old)) + 1


def paint(path, colour=GREEN, size=(30, 40)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(path)
    return path


def zero_fill(path):
    path.write_bytes(bytes(path.stat().st_size))


def truncate(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])


def colour_of(path):
    with Image.open(path) as image:
        return image.convert("RGB").getpixel((0, 0))
