from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import listing, loop
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module
from lintwell.packs.python.package_cycles import PackageCycles


def check(module: Module, context: Context) -> Iterator[Hit]:
    cuts = {cut.imported: cut for cut in context.project.view(PackageCycles).cuts_in(module)}
    edges = context.project.view(ModuleImports).at_import_time(module) if cuts else ()
    statements = {
        edge.statement.position: edge.imported for edge in edges if edge.imported.path in cuts
    }
    for (line, column), imported in statements.items():
        cut = cuts[imported.path]
        yield Hit(
            f"importing {imported.name} closes a package cycle: {loop(cut.shortest_cycle)}",
            line,
            column,
            symbol=imported.name,
            data={"group": cut.group, "packages": cut.siblings, "among": listing(cut.siblings)},
        )
