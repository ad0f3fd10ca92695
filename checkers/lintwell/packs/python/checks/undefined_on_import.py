import sys
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.errors import closest_name
from lintwell.core.model.facts import Suppression
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import MINORS, Versions
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project
from lintwell.packs.python.checks._deprecations import VersionsByLine
from lintwell.packs.python.facts import Definition
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.lookup.facts import WHY_ABSENT, UnboundRead
from lintwell.packs.python.lookup.finder import Finder, Request
from lintwell.packs.python.lookup.namespaces import Namespaces
from lintwell.packs.python.lookup.samples import is_sample
from lintwell.packs.python.modules import Module, Modules


def check(module: Module, context: Context) -> Iterator[Hit]:
    if _only_lists_names(module, context.project):
        return
    table, given = context.table("given-names"), _given_names(module, context)
    for read in _unsupplied_reads(module, context.project):
        is_for_python_2 = read.is_conditional and read.name in table["python-2"].split()
        if read.name in given or is_for_python_2 or not _failing_versions(read, module):
            continue
        if not _has_blanket_comment(read.line, module) and not is_sample(module, context.project):
            given.add(read.name)  # One edit binds it for every line that reads it.
            yield Hit(
                f"`{read.name}` is read while the module loads, but "
                + _reason(read, module, context.project),
                read.line,
                read.column,
                symbol=read.name,
                severity="medium" if read.is_conditional else "high",
                data={"stops_import": not read.is_conditional},
            )


def _given_names(module: Module, context: Context) -> set[str]:
    """Return the names that whatever runs the module may have bound."""
    table = context.table("given-names")
    given = {*context.options["builtins"], *table["anywhere"].split()}
    given.update(table["by-file"].get(name_of(module.path), "").split())
    if "." not in module.name or module.is_support_code:
        given.update(table["in-scripts"].split())
    return given


def _only_lists_names(module: Module, project: Project) -> bool:
    """Whether it is a list of names for another tool to read, such as vulture's whitelist."""
    reads = module.facts(UnboundRead)
    if len(reads) < 2 or any(read.column > 1 for read in reads) or module.has(Definition):
        return False
    return project.view(ModuleImports).is_standalone_script(module)


def _unsupplied_reads(module: Module, project: Project) -> Iterator[UnboundRead]:
    is_supplied: dict[object, bool] = {}
    for read in sorted(module.facts(UnboundRead), key=lambda read: (read.line, read.column)):
        key = read.name, *read.stars  # After a star import, most reads are repeats.
        if key not in is_supplied:
            is_supplied[key] = _may_be_supplied(read, module, project)
        if not is_supplied[key]:
            yield read


def _failing_versions(read: UnboundRead, module: Module) -> Versions:
    if read.absence == "version":  # An earlier line may stop the Pythons that lack the name.
        return VersionsByLine(module).that_run(read.line, read.versions)
    return read.versions & module.settings.supported


def _has_blanket_comment(line: int, module: Module) -> bool:
    """Whether a bare `# noqa` is meant for this. In a package, one for the whole file is not."""
    is_in_package = module.is_package or "." in module.name
    return any(
        comment.is_blanket and comment.first_line <= line <= comment.last_line
        for comment in module.facts(Suppression)
        if not is_in_package or comment.last_line != sys.maxsize
    )


def _may_be_supplied(read: UnboundRead, module: Module, project: Project) -> bool:
    """Whether a star import, a submodule or another module's assignment may bind the name."""
    modules, namespaces = project.view(Modules), project.view(Namespaces)
    layout = modules.layout
    if module.is_package and layout.exists((*module.location, read.name)):
        return True
    for star in read.stars:
        source = modules.at(layout.locate(module.location, star))
        request = Request(module.location, star, [read.name])
        if not source:
            return True
        if namespaces.exports(source, read.name) and not project.view(Finder).gap(request):
            return True
    writes = [*namespaces.writes_of(read.name), *namespaces.writes_of("*")]
    return any(
        (write.owner, write.attribute) == ("builtins", read.name)
        or layout.locate(writer.location, write.owner) == module.location
        for writer, write in writes
        if writer.role != "test" or module.role == "test"
    )


def _reason(read: UnboundRead, module: Module, project: Project) -> str:
    if read.absence == "version":
        unbound_on = _failing_versions(read, module)
        return f"Python 3.{next(m for m in MINORS if unbound_on >> m & 1)} does not bind it"
    if read.absence in WHY_ABSENT:
        return WHY_ABSENT[read.absence]
    closest = closest_name(read.name, project.view(Namespaces).of(module).names)
    return "nothing imports or defines it" + (f"; did you mean `{closest}`?" if closest else "")
