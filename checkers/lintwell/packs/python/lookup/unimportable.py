"""Finds the top-level packages that cannot be imported, because a module that they load fails."""

from collections.abc import Iterable, Iterator

from lintwell.core.graph.cycles import reachable
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module, Modules


def packages_stopped_by(findings: Iterable[Finding], project: Project) -> list[str]:
    failing = {finding.path for finding in findings if finding.data.get("stops_import")}
    if not failing:
        return []
    modules, imports = project.view(Modules), project.view(ModuleImports)

    def always_loads(module: Module) -> Iterator[Module]:
        edges = imports.at_import_time(module)
        yield from (edge.imported for edge in edges if not edge.statement.guarded)
        if "." in module.name and (package := modules.at(module.location[:-1])):
            yield package

    packages = [m for m in modules.sources if m.is_package and "." not in m.name]
    return sorted(
        package.name
        for package in packages
        if not package.is_support_code
        and any(module.path in failing for module in reachable([package], always_loads))
    )
