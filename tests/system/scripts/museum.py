"""The packaged content, with a few dozen texts in four more scripts and a font for each."""

import shutil
from pathlib import Path

import fontpkg_amiri
import fontpkg_frank_ruhl_libre

from kiosk.paths import PACKAGED_CONTENT

TEXTS = Path(__file__).with_name("texts")
ARABIC = fontpkg_amiri.ROOT / "files" / "Amiri-Regular.ttf"
HEBREW = next((fontpkg_frank_ruhl_libre.ROOT / "files").glob("*.ttf"))
CHINESE = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")  # it has the Japanese kana too


def build(folder, fonts=(ARABIC, HEBREW, CHINESE)):
    shutil.copytree(PACKAGED_CONTENT, folder)
    (folder / "fonts").mkdir(exist_ok=True)
    for font in fonts:
        shutil.copy(font, folder / "fonts")
    for texts in TEXTS.iterdir():
        (folder / "languages" / texts.stem).mkdir()
        shutil.copy(texts, folder / "languages" / texts.stem)
    return folder
