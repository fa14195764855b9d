"""A start takes its texts from the cache folder, but only while they are what the files say."""

from dataclasses import astuple

import pytest

from kiosk.content.listing import Listing
from kiosk.content.readers import languages
from kiosk.problems import Problems


@pytest.fixture
def start(folder, monkeypatch):
    """Reads the languages as a new process would. Gives the texts, the problems and the files parsed."""
    parsed, parse = [], Listing.document
    monkeypatch.setattr(Listing, "document", lambda *given: parsed.append(given[1]) or parse(*given))

    def read():
        monkeypatch.setattr(languages, "_readings", {})
        parsed.clear()
        found, _ = languages.read_languages(Listing.of(folder), problems := Problems())
        texts = {(code, key): astuple(text) for code in found for key, text in found[code].items()}
        return texts, list(problems), list(parsed)

    return read


def test_a_second_start_parses_nothing_and_has_the_same_texts(start):
    texts, _, parsed = start()
    assert parsed
    assert start() == (texts, [], [])


def test_an_edit_is_read_and_a_mistake_is_told_every_time(start, folder):
    start()
    file = folder / "languages/en/own.yaml"
    file.write_text("format: 1\nown: New\n")
    assert start()[0]["en", "own"][1] == {"other": "New"}
    file.write_text("format: 1\nown: [\n")
    assert start()[1] == start()[1] != []


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b"a", b"b"), lambda _: b""]
)
def test_a_damaged_cache_is_passed_over(start, tmp_path, damage):
    first = start()
    for file in (tmp_path / "cache").glob("cavagnole/entries-1/texts-*"):
        file.write_bytes(damage(file.read_bytes()))
    assert start() == first


def test_a_reload_keeps_the_very_texts_that_were_not_edited(folder):
    def read(body):
        (folder / "languages/en/own.yaml").write_text(f"format: 1\n{body}")
        return languages.read_languages(Listing.of(folder), Problems())[0]["en"]

    old, new = read("edited: Old\nmoved: Same\ngone: Gone\n"), read("edited: New\n\nmoved: Same\n")
    assert [key for key in new if new[key] is not old[key]] == ["edited", "moved"]
    assert (new["edited"].forms, new["moved"].line, "gone" in new) == ({"other": "New"}, 4, False)
    assert new["moved"].forms is old["moved"].forms
