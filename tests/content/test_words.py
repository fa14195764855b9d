import shutil

import pytest
from babel import Locale

from kiosk.content import check, fonts, load, plurals
from tests.support.miniature import edit, write


def jetons(words, *counts):
    return [words("table.jetons", count=count) for count in counts]


def test_plurals_follow_the_language(folder):
    languages = load(folder).languages
    assert jetons(languages["fr"], 0, 1, 2) == ["0 jeton", "1 jeton", "2 jetons"]
    assert jetons(languages["nl"], 0, 1, 2, "1 000") == ["0 jetons", "één jeton", "2 jetons", "1 000 jetons"]


@pytest.mark.parametrize("code", ["nl", "fr", "de", "en"])
def test_the_built_in_rules_are_those_of_cldr(code):
    counts = [*range(-3, 1200), 10**6, 10**6 + 1, 2 * 10**6]
    assert [plurals.form(code, n) for n in counts] == [Locale(code).plural_form(n) for n in counts]


def test_another_language_gets_its_own_forms_and_exact_counts(folder):
    polish = shutil.copytree(folder / "languages/en", folder / "languages/pl") / "visitor.yaml"
    edit(polish, "English", "Polski")
    assert "few, many" in check(folder)[0].message
    edit(polish, "one: one jeton", '0: nic\n    one: żeton\n    few: "{count} żetony"\n    many: dużo')
    assert check(folder) == []
    assert jetons(load(folder).languages["pl"], 0, 1, 22, 5) == ["nic", "żeton", "22 żetony", "dużo"]


def test_a_fallback_counts_in_its_own_language_but_never_lends_its_name(folder):
    write(folder / "languages/qqq/visitor.yaml", "home: {play: Go}")
    write(folder / "languages/fr/visitor.yaml", "format: 1")
    languages = load(folder).languages
    assert jetons(languages["fr"], 0, 1) == ["0 jetons", "één jeton"]
    assert [languages[code]("language.name") for code in ("fr", "qqq")] == ["Français", "QQQ"]
    assert any("No plural rules" in problem.message for problem in check(folder))


def test_neither_texts_nor_values_are_interpreted(folder):
    edit(folder / "languages/en/visitor.yaml", "{name} wins", "[b]{name}[/b] & 100%s {{name}} {a.b} {")
    words = load(folder).languages["en"]
    assert words("home.wins", name=r"{count}\1", count=3) == r"[b]{count}\1[/b] & 100%s {name} {a.b} {"


def test_narrow_spaces_are_made_drawable_and_soft_hyphens_are_kept(folder):
    edit(folder / "languages/fr/visitor.yaml", "Jouer", "Jou\u00ader\u202f!")
    assert load(folder).languages["fr"]("home.play") == "Jou\u00ader\u00a0!"


def test_lists(folder):
    words = load(folder).languages["de"]
    names = ["A", "{second}", "C", "D"]
    joined = ["", "A", "A und {second}", "A, {second} und C", "A, {second}, C und D"]
    assert [words.join(names[:length]) for length in range(5)] == joined


def test_an_unknown_key_is_a_fault_of_the_program(folder):
    words = load(folder).languages["de"]
    assert not words.has("no.such")
    with pytest.raises(KeyError, match=r"no\.such"):
        words("no.such")


@pytest.mark.parametrize("face", fonts.FACES, ids=lambda face: face.name)
def test_the_characters_that_are_taken_on_trust_are_in_every_face(face, tmp_path):
    common = fonts.UNCOMMON.sub("", "".join(map(chr, range(0x3000))))
    unknown_face = shutil.copyfile(face, tmp_path / "font.ttf")
    assert fonts.missing(common + "中", unknown_face) == fonts.missing(common + "中", face) == {"中"}
