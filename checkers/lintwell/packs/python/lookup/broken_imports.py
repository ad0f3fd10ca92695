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
    for statement in module.imports:
        for fault in faults_of_import(module, statement, project):
            yield BrokenUse(fault, *statement.position, statement.timing, statement.guarded)
    faults: dict[object, Fault | None] = {}
    for read in module.facts(AttributeRead):
        key = read.module, read.member, read.versions, read.timing, read.readiness, *read.attributes
        if key not in faults:
            faults[key] = _fault_of_read(module, read, project)
        if fault_of_read := faults[key]:
            yield BrokenUse(fault_of_read, read.line, read.column, read.timing, read.is_conditional)


def faults_of_import(module: Module, statement: Import, project: Project) -> Iterator[Fault]:
    faults, request = project.view(Faults), _request(module, statement)
    if not request.versions or statement.readiness == "explicit":
        return
    if _is_optional_elsewhere(statement, module):
        request = request._replace(may_fail=True)
    if gap := project.view(Finder).gap(request):
        if faults.sure_gap(request):
            yield faults.describe(gap, request, wanted_names(module, statement))
        elif gap.owner is None and not request.may_fail:
            yield from _misrooted(module, statement, project)
    elif "*" in statement.names:
        yield from _faults_of_star(module, request, project)
    else:
        yield from _faults_of_names(module, statement, request, faults)


def _is_optional_elsewhere(statement: Import, module: Module) -> bool:
    """Where a module is optional in one place, a test before its other imports may know that."""
    is_certain = statement.timing == "import" and not statement.guarded
    others = (other for other in module.imports if other.module == statement.module)
    return not is_certain and any(other.readiness != "none" for other in others)


def _faults_of_names(
    module: Module, statement: Import, request: Request, faults: Faults
) -> Iterator[Fault]:
    for name in statement.names:
        member = request._replace(attributes=[name])
        if gap := faults.sure_gap(member):
            yield faults.describe(gap, member, _attributes_read(module, statement, name))


def _attributes_read(module: Module, statement: Import, name: str) -> list[str]:
    reads = module.facts(AttributeRead)
    return [r.attributes[0] for r in reads if (r.module, r.member) == (statement.module, name)]


def _request(module: Module, use: Import | AttributeRead) -> Request:
    return Request(
        module.location,
        use.module,
        versions=use.versions & module.settings.supported,
        for_type_checkers=use.timing == "typing",
        from_test=module.role == "test",
        may_fail=use.readiness != "none",
    )


def _misrooted(module: Module, statement: Import, project: Project) -> Iterator[Fault]:
    if meant := project.view(MisrootedImports).meant_by(module, statement):
        lack = f"there is no module `{statement.module}`"
        yield Fault(statement.module, lack, f"did you mean `{meant.name}`?", meant.name)


def _faults_of_star(module: Module, request: Request, project: Project) -> Iterator[Fault]:
    """A star import fails on a name that `__all__` lists and its module lacks."""
    modules, faults = project.view(Modules), project.view(Faults)
    source = modules.at(modules.layout.locate(module.location, request.module))
    exported = project.view(Namespaces).of(source).exported if source else None
    for name in exported or ():
        member = request._replace(attributes=[name])
        if gap := faults.sure_gap(member):
            fault = faults.describe(gap, member)
            yield Fault(fault.name, f"{fault.lack}, which its `__all__` lists", fault.hint)


def _fault_of_read(module: Module, read: AttributeRead, project: Project) -> Fault | None:
    location = project.view(Modules).layout.locate(module.location, read.module)
    if location is None or read.readiness == "explicit":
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
