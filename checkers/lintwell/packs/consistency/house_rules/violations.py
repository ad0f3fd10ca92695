"""What each kind of house rule finds in a file."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import TypeAlias

from lintwell.core.project.files import File
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project
from lintwell.packs.consistency.house_rules.rules import HouseRule
from lintwell.packs.python.facts import qualify
from lintwell.packs.python.interface import CallSite, Named
from lintwell.packs.python.modules import Module

_Breaches: TypeAlias = Iterator[tuple[str, int, int]]
"""What is wrong, with its line and column."""


def breaches(rule: HouseRule, file: File, project: Project) -> _Breaches:
    if rule.kind == "require-file" and rule.path == file.path:
        yield from _missing(rule, project)
    elif rule.covers(file.path, is_python=isinstance(file, Module)):
        yield from _BY_KIND[rule.kind](rule, file, project)


def _missing(rule: HouseRule, project: Project) -> _Breaches:
    for wanted in rule.values:
        matching = (path for path in project.source.paths() if fnmatchcase(path, wanted))
        if not project.tree.has(wanted.rstrip("/")) and not any(map(project.tree.has, matching)):
            yield f"there is no {wanted}", rule.line, 1


def _calls(rule: HouseRule, file: File, project: Project) -> _Breaches:
    interface = project.read_as(file.path, "interface")
    for name, line, column in interface.facts(CallSite) if interface else ():
        absolute = _absolute(name, file)
        if any(fnmatchcase(absolute, value.removeprefix("builtins.")) for value in rule.values):
            yield f"`{absolute.removeprefix('*')}` is called", line, column


def _imports(rule: HouseRule, file: File, project: Project) -> _Breaches:
    for statement in file.imports if isinstance(file, Module) else ():
        written = [statement.module, *(qualify(statement.module, name) for name in statement.names)]
        names = (_absolute(name, file) for name in written)
        banned = (
            n for n in names if any(fnmatchcase(f"{n}.", f"{value}.*") for value in rule.values)
        )
        if name := next(banned, None):
            yield f"`{name}` is imported", *statement.position


def _absolute(name: str, file: File) -> str:
    dots = len(name) - len(name.lstrip("."))
    if not dots or not isinstance(file, Module):
        return name
    parts = file.name.split(".")
    return ".".join(filter(None, [*parts[: len(parts) + file.is_package - dots], name[dots:]]))


def _text(rule: HouseRule, file: File, project: Project) -> _Breaches:
    """The match is not quoted, as it may be a secret."""
    text = project.text_of(file.path)
    for pattern in rule.values:
        for match in re.finditer(pattern, text, re.MULTILINE):
            line, start = text.count("\n", 0, match.start()) + 1, text.rfind("\n", 0, match.start())
            if match[0]:
                yield f"the text matches `{pattern}`", line, match.start() - start


def _names(rule: HouseRule, file: File, project: Project) -> _Breaches:
    kind = rule.kind.removesuffix("-names")
    interface = None if kind == "file" else project.read_as(file.path, "interface")
    named = interface.facts(Named) if interface else [Named("file", name_of(file.path), 1, 1)]
    for _, name, line, column in (found for found in named if found.kind == kind):
        is_given = name.startswith("__") and name.removesuffix(".py").endswith("__")
        if not is_given and not any(re.fullmatch(pattern, name) for pattern in rule.values):
            yield f"the {kind} `{name}` is not named like `{rule.values[0]}`", line, column


def _size(rule: HouseRule, file: File, project: Project) -> _Breaches:
    if (lines := file.summary.source_lines) > int(rule.values[0]):
        yield f"it has {lines:,} source lines, and may have {rule.values[0]}", 1, 1


_BY_KIND = {
    "forbid-call": _calls,
    "forbid-import": _imports,
    "forbid-text": _text,
    "max-lines": _size,
    **dict.fromkeys(("file-names", "class-names", "function-names"), _names),
}
