"""Whatever happens to a file's bytes, the reader gives the right value or says on which line it cannot."""

import json
from pathlib import Path
from random import Random

import pytest

from kiosk.paths import PACKAGED_CONTENT
from kiosk.problems import Problems
from kiosk.yamlfile import parse

FILE = Path("edited.yaml")
SIGNS = [
    *"é“”’…€ßü«»×—\u00a0\u00ad1!#",
    "中文",
    "日本語です",
    "العربية",
    "עברית",
    "{n}",
    " ",
    "word ",
    ": ",
    "ÉÀ",
]
NOISE = [
    b"\0",
    b"\xff\xfe",
    b"\xef\xbb\xbf",
    b"\x1b[0m",
    b"\r",
    b"\n",
    b"\t",
    b"\xe9",
    b"\xc2\x85",
    b"\\ud83d",
]
NOISE += [bytes([sign]) for sign in b"{}[]:,-?#&*!|>'\"%@\\ "]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_few_words_in_any_encoding_are_read_right(encoding):
    random = Random(1)
    for _ in range(150):
        text = "".join(random.choices(SIGNS, k=random.randint(1, 8)))
        text = text.encode(encoding, "ignore").decode(encoding).strip()
        data = f"name: {json.dumps(text, ensure_ascii=False)}\n".encode(encoding)
        problems = Problems()
        value = parse(data, FILE, problems)["name"].value
        if problems.errors:  # two Windows-1252 characters can spell one of UTF-8
            assert encoding == "cp1252" and not data.decode("utf-8", "ignore").isascii()
        else:
            assert value == text or value == data.decode("utf-8")[7:-2]


def mangled(data, random):
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) + 1)
        piece = random.choice([*NOISE, b"", random.randbytes(3), data[at // 2 : at // 2 + 30]])
        data = data[:at] + piece + data[at + random.choice([0, 0, 1, 9, len(data)]) :]
    return data


@pytest.mark.parametrize("name", ["exhibit.yaml", "variants.yaml", "languages/fr/tableaus.yaml"])
def test_a_mangled_file_gives_a_value_or_an_error_on_one_of_its_lines(name):
    random, text = Random(name), (PACKAGED_CONTENT / name).read_text(encoding="utf-8")[:2000]
    for _ in range(300):
        data = mangled(text.encode(random.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "ignore"), random)
        problems = Problems()
        assert parse(data, FILE, problems).value is not None or problems.errors
        for problem in problems:
            assert 1 <= (problem.line or 1) <= data.count(b"\n") + data.count(b"\r") + 1
            assert problem.message.replace("\u00a0", " ").isprintable()
