from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.finding import Hit
from lintwell.model.wording import listing, loop
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    cuts = {cut.imported: cut for cut in context.views.sibling_cycles.cuts_in(module)}
    edges = context.views.imports.run_on_import(module) if cuts else ()
    statements = {
        edge.statement.position: cuts[edge.imported] for edge in edges if edge.imported in cuts
    }
    for (line, column), cut in statements.items():
        yield Hit(
            f"importing {cut.imported.name} closes a package cycle: {loop(cut.way_round)}",
            line,
            column,
            symbol=cut.imported.name,
            data={"group": cut.group, "packages": cut.siblings, "among": listing(cut.siblings)},
        )
