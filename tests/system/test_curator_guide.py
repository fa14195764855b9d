"""Follows docs/staff/editing-files.md on a fresh copy of the packaged content."""

import re
import shutil

import pytest
from PIL import Image

from kiosk.cli.main import main
from kiosk.content import check, load
from tests.support.miniature import edit, paint, write
from tests.support.paths import PROJECT

pytestmark = pytest.mark.process

GUIDE = (PROJECT / "docs/staff/editing-files.md").read_text(encoding="utf-8")
# An example whose first line is a comment says where it goes.
EXAMPLES = re.findall(r"```yaml\n# (\S+\.yaml)(?:, (at the end|under \w+:))?\n(.*?)```", GUIDE, re.DOTALL)


def test_a_fifth_language_a_variant_a_chapter_and_a_scan(tmp_path):
    museum = tmp_path / "museum"
    assert main(["content", "copy", str(museum)]) == 0
    spanish = shutil.copytree(museum / "languages/en", museum / "languages/es")
    visitor = (spanish / "visitor.yaml").read_text(encoding="utf-8")
    write(spanish / "visitor.yaml", re.sub(r'name: "?English"?', "name: Español", visitor))
    for name, place, example in EXAMPLES:
        if place.startswith("under"):
            heading = f"\n{place.removeprefix('under ')}\n"
            edit(museum / name, heading, heading + example)
        else:
            write(museum / name, ((museum / name).read_text(encoding="utf-8") if place else "") + example)
    paint(museum / "pictures/chapters/today.jpg")
    (museum / "pictures/tableaus/7.jpg").unlink()
    Image.new("CMYK", (3000, 1500)).save(museum / "pictures/tableaus/7.tif", compression="tiff_lzw")

    assert [str(problem) for problem in check(museum) if "No translation" not in problem.message] == []
    content = load(museum)
    assert [words("language.name") for words in content.languages.values()][4] == "Español"
    assert content.languages["es"]("variant.gentle.name") == "Zachte regels"
    assert content.variants["gentle"].players == (4, 6)
    assert content.chapters[0].sources[0].title == "Gastenboek van het museum"
    with Image.open(content.picture("tableaus/7")) as scan:
        assert (scan.mode, scan.size) == ("RGB", (2048, 1024))
