"""The kiosk starts the packaged content on trust. This is why it can."""

import re

import pytest

from kiosk.content import check, load
from kiosk.media.images.reduce import is_cheap
from kiosk.paths import PACKAGED_CONTENT


@pytest.mark.exhaustive
def test_it_has_neither_errors_nor_warnings():
    assert [str(problem) for problem in check(PACKAGED_CONTENT)] == []


def test_its_pictures_need_no_cache():
    assert [name for name, path in load(PACKAGED_CONTENT).pictures.items() if not is_cheap(path)] == []


def test_it_is_under_twenty_five_megabytes():
    assert sum(path.stat().st_size for path in PACKAGED_CONTENT.rglob("*")) < 25_000_000


def test_no_chapter_has_more_than_seventy_five_words_in_any_language():
    content = load(PACKAGED_CONTENT)
    lengths = {
        (code, chapter.id): len(words(f"chapter.{chapter.id}.text").split())
        for code, words in content.languages.items()
        for chapter in content.chapters
    }
    assert lengths
    assert {chapter: length for chapter, length in lengths.items() if length > 75} == {}


def test_the_staff_panel_keeps_to_the_informal_address():
    for code, formal in (("de", r"\w Sie\b|Sie können|Ihnen"), ("nl", r"\bU\b|\b[Uu]w\b")):
        texts = (PACKAGED_CONTENT / "languages" / code / "staff.yaml").read_text(encoding="utf-8")
        assert not re.findall(formal, texts)
