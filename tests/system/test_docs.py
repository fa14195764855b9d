"""The manual names only tests and files that exist."""

import re

import pytest

from tests.support.paths import PROJECT

PAGES = [
    *sorted(PROJECT.glob("*.md")),
    *sorted(PROJECT.glob("hardware/**/*.md")),
    *sorted(PROJECT.glob("docs/**/*.md")),
]


def test_each_field_check_names_tests_that_exist():
    text = (PROJECT / "docs/developers/field-checks.md").read_text("utf-8")
    source = "".join(path.read_text("utf-8") for path in (PROJECT / "tests").rglob("test_*.py"))
    assert re.findall(r"^\| (\d+) ", text, re.MULTILINE) == [str(number) for number in range(1, 36)]
    assert [name for name in re.findall(r"`(test_\w+)`", text) if f"def {name}(" not in source] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r'(?:\]\(|<img src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))
def test_the_modules_that_a_page_names_exist(page):
    modules = [
        path.as_posix()
        for top in ("kiosk", "tools", "tests", "deploy")
        for path in (PROJECT / top).rglob("*.py")
    ]
    named = re.findall(r"`([a-z0-9_/]+\.py)`", page.read_text("utf-8"))
    assert [name for name in named if not any(module.endswith(f"/{name}") for module in modules)] == []


def test_the_readme_leads_to_every_page():
    readme = (PROJECT / "README.md").read_text("utf-8")
    pages = [page.relative_to(PROJECT).as_posix() for page in PROJECT.glob("docs/**/*.md")]
    assert [page for page in pages if f"({page})" not in readme] == []
