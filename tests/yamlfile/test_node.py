from pathlib import Path

import pytest

from kiosk.problems import Problems
from kiosk.yamlfile import parse


def value(written):
    problems = Problems()
    return parse(f"# settings\nkey: {written}\n".encode(), Path("a.yaml"), problems)["key"], problems


def whole(node):
    return node.whole(1, 200)


def number(node):
    return node.number(0, 10)


def flag(node):
    return node.flag()


def choice(node):
    return node.choice(["table", "neighbours"])


@pytest.mark.parametrize(
    ("written", "accessor", "meant"),
    [
        ("0123", whole, 123),
        ('" 7 "', whole, 7),
        ("7.0", whole, 7),
        ("\uff17", whole, 7),
        ("1,5", number, 1.5),
        (".5", number, 0.5),
        ("No", flag, False),
        ("on", flag, True),
        ("Neighbours", choice, "neighbours"),
    ],
)
def test_conversions(written, accessor, meant):
    node, problems = value(written)
    assert (accessor(node), list(problems)) == (meant, [])


@pytest.mark.parametrize(
    ("written", "accessor", "remedy"),
    [
        *(
            (bad, whole, "from 1 to 200")
            for bad in ("0", "201", "7.5", "1.000", "1_0", "²", "9" * 5000, '" "')
        ),
        *((bad, number, "from 0 to 10") for bad in ("nan", "inf", "-1", "1e1")),
        ("", whole, "is empty"),
        ("[1]", whole, "one value"),
        ("perhaps", flag, "yes or no"),
        ("neighbors", choice, "Did you mean 'neighbours'?"),
        ("all", choice, "Choose from: table, neighbours."),
        ("1, 2", lambda node: node.sequence(), "square brackets"),
        ("text", lambda node: node["inner"].text(), "'key: value'"),
        ("{colour: 1}", lambda node: node.mapping(known=["color"]), "Did you mean 'color'?"),
        ("{a: 1}", lambda node: node["b"].text(), "'key.b' is missing"),
    ],
    ids=lambda part: part[:12] if isinstance(part, str) else "",
)
def test_refusals_name_file_line_and_remedy(written, accessor, remedy):
    node, problems = value(written)
    accessor(node)
    (error,) = problems
    assert str(error).startswith("a.yaml, line 2: ")
    assert remedy in error.message
    assert len(error.message) < 200


def test_defaults_stand_in_for_what_is_absent_or_empty():
    node, problems = value("")
    for each in (node, node["absent"]):
        assert (each.text("x"), each.whole(1, 9, 5), each.flag(True)) == ("x", 5, True)
        assert (each.sequence(), each.mapping(), each.choice(["a", "b"], "b")) == ([], {}, "b")
    assert list(problems) == []


def test_a_newer_format_is_refused_by_name():
    problems = Problems()
    assert not parse(b"format: 2\n", Path("a.yaml"), problems).has_format(1)
    assert "format 2" in problems.errors[0].message
