"""What a change removed, going by the commits that `--since` or `--staged` compares with."""

from collections.abc import Iterator

from lintwell.core.project.project import Project
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.lookup.facts import ClassBody
from lintwell.packs.python.lookup.finder import Finder, Gap, Request
from lintwell.packs.python.lookup.namespaces import Namespaces
from lintwell.packs.python.modules import Module, Modules


def worked_before(request: Request, project: Project) -> bool:
    """Whether the request led to something in the project before the change."""
    for base in project.base_projects:
        earlier = request._replace(importer=_earlier_location(request.importer, base, project))
        layout = base.view(Modules).layout
        if layout.locate(earlier.importer, earlier.module) is None:
            return False
        if base.view(Finder).gap(earlier):
            return False
    return bool(project.base_projects)


def was_removed(gap: Gap, project: Project) -> bool:
    """Whether the module or name that is missing was there before the change."""
    if not project.base_projects:
        return False
    base = project.base_projects[0]
    modules = base.view(Modules)
    if gap.owner is None:
        return any(module.name == gap.name for module in modules.all)
    owner = modules.at(gap.owner)
    if owner and gap.class_name:
        return any(gap.name in body.attributes for body in owner.facts(ClassBody))
    is_bound = owner and base.view(Namespaces).holders(owner, gap.name)
    return bool(is_bound) or modules.layout.exists((*gap.owner, gap.name))


def removed_names(project: Project) -> set[str]:
    """Return the names of the modules and attributes that the change took away. `*` may be any."""
    return {name for base in project.base_projects for name in _losses(base, project)}


def _losses(base: Project, project: Project) -> Iterator[str]:
    for old in base.view(Modules).all:
        new = project.code.get(old.path)
        if not isinstance(new, Module):
            yield from (*old.location, *(name for name, _ in _offered(old, base)))
        elif new.key != old.key:
            yield from (name for name, _ in _offered(old, base) - _offered(new, project))


def _offered(module: Module, project: Project) -> set[tuple[str, str]]:
    """Return each name with what offers it: the module, a class, `__all__` or a star import."""
    namespace = project.view(Namespaces).of(module)
    offered = {(a, body.name) for body in module.facts(ClassBody) for a in body.attributes}
    offered.update((name, "__all__") for name in namespace.exported or namespace.names)
    return offered.union(
        ((name, "") for name in namespace.names), (("*", s) for s in namespace.stars)
    )


def _earlier_location(importer: Location, base: Project, project: Project) -> Location:
    """Return where a module was before the change, if it was moved and kept its file name."""
    old, new = base.view(Modules).layout.files, project.view(Modules).layout.files
    if importer in old or importer not in new:
        return importer
    moved = [location for location in old.keys() - new.keys() if location[-1:] == importer[-1:]]
    return moved[0] if len(moved) == 1 else importer
