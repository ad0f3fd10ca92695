"""Finds the function that checks a rule, and holds the checks for unreadable files and crashes."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, TypeAlias

from lintwell.core.engine.context import Context
from lintwell.core.model.facts import ReaderFailure, Unreadable
from lintwell.core.model.finding import Hit
from lintwell.core.model.rule import Rule
from lintwell.core.pack import load, packs_by_code_kind
from lintwell.core.project.files import File

Check: TypeAlias = Callable[[Any, Context], Iterable[Hit]]


def check_for(rule: Rule, kind: str) -> Check:
    if rule.pack is None:
        return _CORE_CHECKS[rule.name]
    if pack := packs_by_code_kind().get(kind):
        return _load_check(pack.name, rule.name)
    # Third-party rules share one check, which is named after their family (their group of rules).
    return _load_check(rule.pack, rule.family if rule.entry_point else rule.name)


@cache
def _load_check(pack: str, name: str) -> Check:
    check: Check = load(f"{pack}.checks.{name.replace('-', '_')}:check")
    return check


def _check_unreadable_file(file: File, context: Context) -> Iterator[Hit]:
    for unreadable in file.facts(Unreadable):
        yield Hit(f"cannot read this file: {unreadable.cause}", unreadable.line, unreadable.column)


def _check_reader_crash(file: File, context: Context) -> Iterator[Hit]:
    for failure in file.facts(ReaderFailure):
        yield Hit(f"lintwell failed while reading this file: {failure.error}")


_CORE_CHECKS = {"unreadable-file": _check_unreadable_file, "internal-error": _check_reader_crash}
