from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import listing, loop
from lintwell.core.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    cuts = {cut.imported: cut for cut in context.views.sibling_cycles.cuts_in(module)}
    edges = context.views.imports.run_on_import(module) if cuts else ()
    statements = {
        edge.statement.position: edge.imported for edge in edges if edge.imported.path in cuts
    }
    for (line, column), imported in statements.items():
        cut = cuts[imported.path]
        yield Hit(
            f"importing {imported.name} closes a package cycle: {loop(cut.way_round)}",
            line,
            column,
            symbol=imported.name,
            data={"group": cut.group, "packages": cut.siblings, "among": listing(cut.siblings)},
        )
