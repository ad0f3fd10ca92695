"""Finds a module's imports, and its uses of modules, that ask for something that is not there."""

from collections.abc import Iterator
from typing import NamedTuple

from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Import, Timing
from lintwell.packs.python.lookup.facts import AttributeRead
from lintwell.packs.python.lookup.faults import Fault, Faults
from lintwell.packs.python.lookup.finder import Finder, Gap, Request
from lintwell.packs.python.lookup.misrooted import MisrootedImports, wanted_names
from lintwell.packs.python.lookup.namespaces import Namespaces
from lintwell.packs.python.modules import Module, Modules


class BrokenUse(NamedTuple):
    fault: Fault
    line: int
    column: int
    timing: Timing
    is_conditional: bool


def broken_uses(module: Module, project: Project) -> Iterator[BrokenUse]:
    # Where a module is optional in one place, a test before its other imports may know that.
    optional = {statement.module for statement in module.imports if statement.may_fail}
    for statement in module.imports:
        is_covered = statement.guarded or statement.timing != "import"
        if statement.may_fail or (is_covered and statement.module in optional):
            continue
        for fault in faults_of_import(module, statement, project):
            yield BrokenUse(fault, *statement.position, statement.timing, statement.guarded)
    for read in module.facts(AttributeRead):
        if fault_of_read := _fault_of_read(module, read, project):
            yield BrokenUse(fault_of_read, read.line, read.column, read.timing, read.is_conditional)


def faults_of_import(module: Module, statement: Import, project: Project) -> Iterator[Fault]:
    faults, request = project.view(Faults), _request(module, statement)
    if not request.versions:
        return
    if gap := faults.sure_gap(request):
        yield faults.describe(gap, request, wanted_names(module, statement))
    elif gap := project.view(Finder).gap(request):
        if gap.owner is None:
            yield from _misrooted(module, statement, project)
    elif "*" in statement.names:
        yield from _faults_of_star(module, request, project)
    else:
        for name in statement.names:
            member = request._replace(attributes=[name])
            if gap := faults.sure_gap(member):
                yield faults.describe(gap, member)


def _request(module: Module, use: Import | AttributeRead) -> Request:
    return Request(
        module.location,
        use.module,
        versions=use.versions & module.settings.supported,
        for_type_checkers=use.timing == "typing",
        from_test=module.role == "test",
    )


def _misrooted(module: Module, statement: Import, project: Project) -> Iterator[Fault]:
    if meant := project.view(MisrootedImports).meant_by(module, statement):
        message = f"there is no module `{statement.module}`; did you mean `{meant.name}`?"
        yield Fault(statement.module, message, {"": meant.name})


def _faults_of_star(module: Module, request: Request, project: Project) -> Iterator[Fault]:
    """A star import fails on a name that `__all__` lists and its module lacks."""
    modules, faults = project.view(Modules), project.view(Faults)
    source = modules.at(modules.layout.locate(module.location, request.module))
    exported = project.view(Namespaces).of(source).exported if source else None
    for name in exported or ():
        member = request._replace(attributes=[name])
        if gap := faults.sure_gap(member):
            fault = faults.describe(gap, member)
            lacks, separator, hint = fault.message.partition(";")
            yield Fault(fault.name, f"{lacks}, which its `__all__` lists{separator}{hint}")


def _fault_of_read(module: Module, read: AttributeRead, project: Project) -> Fault | None:
    if project.view(Modules).layout.locate(module.location, read.module) is None:
        return None
    imported = [read.member] if read.member else []
    request = _request(module, read)._replace(attributes=[*imported, *read.attributes])
    gap = project.view(Faults).sure_gap(request) if request.versions else None
    if not gap or (gap.attribute_index or 0) < len(imported):
        return None
    if _is_told_at_import(gap, request, module):
        return None
    return project.view(Faults).describe(gap, request)._replace(homes={})


def _is_told_at_import(gap: Gap, request: Request, module: Module) -> bool:
    """Whether the gap is `b` in `a.b.c`, and the module has `import a.b`."""
    path = ".".join([request.module, *request.attributes[: (gap.attribute_index or 0) + 1]])
    return any(f"{statement.module}.".startswith(f"{path}.") for statement in module.imports)
