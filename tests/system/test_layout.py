"""The tree stays easy to search: see docs/developers/architecture.md."""

import ast
from collections import Counter

from tests.support.paths import PROJECT

MOST_MODULES = 22
MODULES = [path for top in ("kiosk", "tools") for path in (PROJECT / top).rglob("*.py")]


def test_no_public_class_name_occurs_twice():
    nodes = (node for path in MODULES for node in ast.parse(path.read_text("utf-8")).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def test_no_folder_is_a_heap():
    sizes = Counter(path.parent for path in MODULES if path.name != "__init__.py")
    assert [folder for folder, size in sizes.items() if size > MOST_MODULES] == []


def test_a_test_file_is_named_after_its_module_or_lies_with_those_of_the_whole_system():
    def has_module(test):
        folder = test.parent.relative_to(PROJECT / "tests")
        source = PROJECT / folder if folder.parts[:1] == ("tools",) else PROJECT / "kiosk" / folder
        return any(f"{test.stem}_".startswith(f"test_{module.stem}_") for module in source.iterdir())

    tests = (PROJECT / "tests").rglob("test_*.py")
    assert [
        test for test in tests if not (test.is_relative_to(PROJECT / "tests/system") or has_module(test))
    ] == []
