"""Which names a module has yet to bind. A name that it never defines is no fault of a cycle."""

from collections.abc import Iterable, Iterator
from typing import Any

from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import BindStrings, ImportFrom, flatten, names_bound_by


def still_to_bind(unit: Unit, line: int) -> dict[str, Any]:
    """The names that a module binds from `line` on, each with the first step that does."""
    found: dict[str, Any] = {}
    for step in flatten(unit.program.body):
        if step.line >= line:
            for name in _names(unit, step):
                found.setdefault(name, step)
    return found


def will_define(unit: Unit, name: str, line: int) -> bool:
    """Whether the module binds a name from `line` on."""
    later = (step for step in flatten(unit.program.body) if step.line >= line)
    own = (names_bound_by(step) for step in later if not isinstance(step, ImportFrom))
    return any(name in names for names in own) or _will_import(unit, name, line)


def _will_import(unit: Unit, name: str, line: int) -> bool:
    """Not if the imports lead in a circle, as they seem to for an extension that is not built."""
    step = still_to_bind(unit, line).get(name)
    seen = {(unit, name)}
    while isinstance(step, ImportFrom) and (source := unit.find(step.module)):
        theirs = next((a for a, b in step.names if b == name or a == "*"), None)
        if theirs is None or source.child(theirs):
            break
        unit, name = source, name if theirs == "*" else theirs
        if (unit, name) in seen:
            return False
        seen.add((unit, name))
        step = still_to_bind(unit, 0).get(name, True)
    return bool(step)


def _names(unit: Unit, step: Any) -> Iterator[str]:
    yield from names_bound_by(step)
    imported = list(filter(None, unit.import_time_targets(step)))
    for target in imported:  # Importing a submodule binds it in the package.
        if target.name.startswith(f"{unit.name}."):
            yield target.location[len(unit.location)]
    if imported and _is_star(step):
        yield from _exports(imported[0], {unit})


def _exports(start: Unit, seen: set[Unit]) -> Iterator[str]:
    pending = [start]
    for unit in pending:
        if unit not in seen:
            seen.add(unit)
            names, stars = _offered_by(unit)
            yield from names
            pending += stars


def _offered_by(unit: Unit) -> tuple[Iterable[str], Iterable[Unit]]:
    """What a star takes from a module: names, and whatever it takes from these others."""
    steps = flatten(unit.program.body)
    if lists := [s for s in steps if isinstance(s, BindStrings) and s.name == "__all__"]:
        return literal_strings(lists), ()
    public = (name for step in steps for name in names_bound_by(step) if name[0] not in "_*/")
    return public, filter(None, (unit.find(step.module) for step in filter(_is_star, steps)))


def literal_strings(lists: Iterable[BindStrings]) -> Iterator[str]:
    parts = (part for step in lists for part in step.parts)
    return (name for part in parts if isinstance(part, list | tuple) for name in part)


def _is_star(step: Any) -> bool:
    return isinstance(step, ImportFrom) and step.names[0][0] == "*"
