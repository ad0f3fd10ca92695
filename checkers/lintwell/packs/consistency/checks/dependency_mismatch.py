from collections.abc import Callable, Iterator, Sequence
from functools import cache

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import (
    Declared,
    Distribution,
    Distributions,
)
from lintwell.packs.consistency.dependencies.pins import find_conflicts
from lintwell.packs.python.packaging import Requirement


def check(file: File, context: Context) -> Iterator[Hit]:
    if not file.has(Requirement):
        return
    distributions = context.project.view(Distributions)
    conflicts = {}
    for distribution in (distributions.all[""], distributions.nearest(file.path)):
        for declared, opposing in context.project.view(_cached_conflicts)(distribution):
            if declared.file.path == file.path:
                conflicts[declared.requirement._replace(group="")] = opposing
    for pin, (other_file, other) in conflicts.items():
        position = f"{other_file.path}:{other.line}"
        message = f"`{pin.name}{pin.specifier}` conflicts with `{other.specifier}` at {position}"
        if marker := pin.marker or other.marker:
            message += f", where {marker}"
        data = {"other": {"path": other_file.path, "line": other.line}}
        yield Hit(message, pin.line, symbol=pin.name, data=data)


def _cached_conflicts(project: Project) -> Callable[[Distribution], Sequence[Sequence[Declared]]]:
    return cache(lambda distribution: list(find_conflicts(distribution)))
