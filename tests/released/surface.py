"""The public Python names of a release, and how the present code answers to them.

A line of `names.txt` is `module`, `module:name` or `module:Class.member`, with the arguments of whatever can
be called. To list a release, run this file in that release's folder.
"""

import ast
import inspect
import os
import sys
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path
from zlib import crc32

PACKAGES = ("kiosk", "tools")
LONGEST_DEFAULT = 40


def listing(project):
    for path in sorted(path for package in PACKAGES for path in (project / package).rglob("*.py")):
        module = ".".join(path.relative_to(project).with_suffix("").parts).removesuffix(".__init__")
        if module.endswith("__main__"):
            continue
        yield module
        offered = dict.fromkeys(getattr(import_module(module), "__all__", ()))
        for name, node in (offered | defined(ast.parse(path.read_text("utf-8")).body)).items():
            value = getattr(import_module(module), name)
            yield f"{module}:{name}{written(value) if node else ''}"
            if isinstance(node, ast.ClassDef):
                for member, method in (dict.fromkeys(set_on_self(node)) | defined(node.body)).items():
                    yield f"{module}:{name}.{member}{written(getattr(value, member)) if method else ''}"


def defined(body):
    """Each public name of a module or class, with its `def` or `class` statement if it has one."""
    found = {}
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                found |= {each.id: None for each in stored(target) if isinstance(each, ast.Name)}
    return {name: node for name, node in found.items() if not name.startswith("_")}


def set_on_self(node):
    targets = [each for each in stored(node) if isinstance(each, ast.Attribute)]
    return [each.attr for each in targets if ast.unparse(each.value) == "self" and each.attr[0] != "_"]


def stored(node):
    return [each for each in ast.walk(node) if isinstance(getattr(each, "ctx", None), ast.Store)]


def arguments(value):
    """Each as `name`, `name=default`, `*`, `*name` or `**name`. None if there are none of ours to promise."""
    if not (is_built_by_us(value) if isinstance(value, type) else callable(value)):
        return None
    listed = []
    for each in inspect.signature(value).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(text[0] == "*" for text in listed):
            listed.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        listed.append(stars + each.name + ("" if each.default is each.empty else f"={shown(each.default)}"))
    return listed


def is_built_by_us(cls):
    if issubclass(cls, Enum) or getattr(cls, "_is_protocol", False):
        return False
    return inspect.isfunction(cls.__init__) or hasattr(cls, "_fields")


def written(value):
    return "" if (listed := arguments(value)) is None else f"({', '.join(listed)})"


def shown(default):
    """A default as text that is the same in every process, and has no comma followed by a space."""
    if isinstance(default, Enum):
        return str(default.value)
    if callable(default):
        return default.__name__
    if default is os.environ:
        return "environ"
    if isinstance(default, Path):
        return default.name
    if is_dataclass(default) or " at 0x" in repr(default):
        return f"<{type(default).__name__}>"
    text = repr(sorted(default) if isinstance(default, frozenset) else default).replace(", ", ",")
    return text if len(text) <= LONGEST_DEFAULT else f"<{crc32(text.encode()):08x}>"


def breach(line):
    """What a program written for this line of the list would now meet, or None if all is well."""
    path, _, promised = line.partition("(")
    module, _, names = path.partition(":")
    name, _, member = names.partition(".")
    try:
        value = getattr(import_module(module), name) if name else import_module(module)
        if member and not promised and member in members(value):
            return None
        value = getattr(value, member) if member else value
    except (ImportError, AttributeError):
        return "is gone"
    if promised and not accepts(arguments(value), promised[:-1].split(", ") if promised != ")" else []):
        return f"is now {written(value) or 'not callable'}"
    return None


@cache
def members(cls):
    """The fields and attributes that instances have, of which the class itself need not know."""
    ours = [each for each in cls.__mro__ if each.__module__.partition(".")[0] in PACKAGES]
    nodes = [classes(each.__module__)[each.__name__] for each in ours]
    return {name for node in nodes for name in [*defined(node.body), *set_on_self(node)]}


@cache
def classes(module):
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


def accepts(now, then):
    """Whether every call that suited the arguments `then` means the same to the arguments `now`."""
    if now is None:
        return False
    by_place = next((place for place, text in enumerate(then) if text[0] == "*"), len(then))
    bare = [text.partition("=")[0] for text in now]
    kept = all(text in now or text in bare or text == "*" for text in then)
    names = [text.partition("=")[0] for text in then]
    optional = all("=" in text or text[0] == "*" or text in names for text in now)
    rest = [text for text in names[by_place:][:1] if text != "*" and text[:2] != "**"]
    return kept and optional and bare[: by_place + len(rest)] == names[:by_place] + rest


if __name__ == "__main__":
    sys.path.insert(0, str(Path.cwd()))
    print(*listing(Path.cwd()), sep="\n")
