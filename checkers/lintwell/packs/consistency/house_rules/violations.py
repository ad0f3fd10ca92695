"""Finds where a file breaks a house rule: one that a team wrote for its own repository."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import TypeAlias

from lintwell.core.project.files import File
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project
from lintwell.packs.consistency.house_rules.rules import HouseRule
from lintwell.packs.python.facts import qualify
from lintwell.packs.python.interface import CallSite, DefinitionSite
from lintwell.packs.python.modules import Module

_Violations: TypeAlias = Iterator[tuple[str, int, int]]
"""The description, line and column of each violation."""


def find_violations(rule: HouseRule, file: File, project: Project) -> _Violations:
    if rule.kind == "require-file" and rule.path == file.path:
        yield from _missing_files(rule, project)
    elif rule.covers(file.path, is_python=file.kind == "python"):
        yield from _CHECKS_BY_KIND[rule.kind](rule, file, project)


def _missing_files(rule: HouseRule, project: Project) -> _Violations:
    for pattern in rule.values:
        matching = (path for path in project.source.paths() if fnmatchcase(path, pattern))
        if not project.tree.has(pattern.rstrip("/")) and not any(map(project.tree.has, matching)):
            yield f"there is no {pattern}", rule.line, 1


def _forbidden_calls(rule: HouseRule, file: File, project: Project) -> _Violations:
    if interface := project.read_as(file.path, "interface"):
        for name, line, column in interface.facts(CallSite):
            absolute = _absolute_name(name, file)
            if any(fnmatchcase(absolute, value.removeprefix("builtins.")) for value in rule.values):
                yield f"`{absolute.removeprefix('*')}` is called", line, column


def _forbidden_imports(rule: HouseRule, file: File, project: Project) -> _Violations:
    if not isinstance(file, Module) or file.kind == "notebook":
        return
    for statement in file.imports:
        names = [statement.module, *(qualify(statement.module, name) for name in statement.names)]
        absolute = (_absolute_name(name, file) for name in names)
        if name := next((name for name in absolute if _is_forbidden_module(name, rule)), None):
            yield f"`{name}` is imported", *statement.position


def _is_forbidden_module(module: str, rule: HouseRule) -> bool:
    return any(fnmatchcase(f"{module}.", f"{value}.*") for value in rule.values)


def _absolute_name(name: str, file: File) -> str:
    dot_count = len(name) - len(name.lstrip("."))
    if not dot_count or not isinstance(file, Module):
        return name
    parts = file.name.split(".")
    levels_up = dot_count - 1 if file.is_package else dot_count
    return ".".join(filter(None, [*parts[: len(parts) - levels_up], name[dot_count:]]))


def _forbidden_text(rule: HouseRule, file: File, project: Project) -> _Violations:
    text = project.text_of(file.path)
    for pattern in rule.values:
        for match in re.finditer(pattern, text, re.MULTILINE):
            if match[0]:  # The message does not quote it, as it may be a secret.
                line = text.count("\n", 0, match.start()) + 1
                column = match.start() - text.rfind("\n", 0, match.start())
                yield f"the text matches `{pattern}`", line, column


def _bad_names(rule: HouseRule, file: File, project: Project) -> _Violations:
    wanted_kind = rule.kind.removesuffix("-names")
    interface = None if wanted_kind == "file" else project.read_as(file.path, "interface")
    file_site = DefinitionSite("file", name_of(file.path), 1, 1)
    sites = interface.facts(DefinitionSite) if interface else [file_site]
    for kind, name, line, column in sites:
        is_dunder = name.startswith("__") and name.removesuffix(".py").endswith("__")
        is_checked = kind == wanted_kind and not is_dunder
        if is_checked and not any(re.fullmatch(pattern, name) for pattern in rule.values):
            yield f"the {kind} `{name}` is not named like `{rule.values[0]}`", line, column


def _too_many_lines(rule: HouseRule, file: File, project: Project) -> _Violations:
    if (line_count := file.summary.source_lines) > int(rule.values[0]):
        yield f"it has {line_count:,} source lines, and may have {rule.values[0]}", 1, 1


_CHECKS_BY_KIND = {
    "forbid-call": _forbidden_calls,
    "forbid-import": _forbidden_imports,
    "forbid-text": _forbidden_text,
    "max-lines": _too_many_lines,
    **dict.fromkeys(("file-names", "class-names", "function-names"), _bad_names),
}
