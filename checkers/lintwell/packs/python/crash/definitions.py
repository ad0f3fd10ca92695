"""Which names a module has yet to bind. If it never binds a name, no import cycle is to blame.

A unit is a module, and its steps summarise what it does on import. `/` starts a local name.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import BindStrings, ImportFrom, flatten, is_star, names_bound_by


def names_yet_to_bind(unit: Unit, line: int) -> dict[str, Any]:
    """Return the names that a module binds from `line` on, each with the first step that does."""
    first_steps: dict[str, Any] = {}
    for step in flatten(unit.program.body):
        if step.line >= line:
            for name in _bound_names(unit, step):
                first_steps.setdefault(name, step)
    return first_steps


def will_bind(unit: Unit, name: str, line: int) -> bool:
    """Whether the module binds a name from `line` on."""
    for step in flatten(unit.program.body):
        if step.line >= line and not isinstance(step, ImportFrom) and name in names_bound_by(step):
            return True
    step = names_yet_to_bind(unit, line).get(name)
    return step is not None and not _is_imported_from_itself(unit, name, step)


def _is_imported_from_itself(unit: Unit, name: str, step: Any) -> bool:
    """Whether the imports of a name form a cycle, as they seem to if an extension is not built."""
    seen = {(unit, name)}
    while isinstance(step, ImportFrom) and (source := unit.find(step.module)):
        original = next((old for old, alias in step.names if alias == name or old == "*"), None)
        if original is None or source.child(original):
            break
        unit = source
        name = name if original == "*" else original
        if (unit, name) in seen:
            return True
        seen.add((unit, name))
        step = names_yet_to_bind(unit, 0).get(name)
    return False


def _bound_names(unit: Unit, step: Any) -> Iterator[str]:
    yield from names_bound_by(step)
    imported = list(filter(None, unit.import_targets(step)))
    for target in imported:  # Importing a submodule binds it in the package.
        if target.name.startswith(f"{unit.name}."):
            yield target.location[len(unit.location)]
    if imported and is_star(step):
        yield from _star_exports(imported[0], seen={unit})


def _star_exports(start: Unit, seen: set[Unit]) -> Iterator[str]:
    pending = [start]
    for unit in pending:
        if unit in seen:
            continue
        seen.add(unit)
        steps = flatten(unit.program.body)
        if lists := [s for s in steps if isinstance(s, BindStrings) and s.name == "__all__"]:
            yield from literal_strings(lists)
            continue
        names = chain.from_iterable(map(names_bound_by, steps))
        yield from (name for name in names if name[0] not in "_*/")
        pending += filter(None, [unit.find(step.module) for step in filter(is_star, steps)])


def literal_strings(lists: Iterable[BindStrings]) -> Iterator[str]:
    for step in lists:
        for part in step.parts:
            if isinstance(part, list | tuple):
                yield from part
