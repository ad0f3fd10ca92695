from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import cycle_text, join_words
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module
from lintwell.packs.python.package_cycles import PackageCycles


def check(module: Module, context: Context) -> Iterator[Hit]:
    breakers = {b.imported_path: b for b in context.project.view(PackageCycles).breakers_in(module)}
    if not breakers:
        return
    edges = context.project.view(ModuleImports).at_import_time(module)
    targets = {e.statement.position: e.imported for e in edges if e.imported.path in breakers}
    for position, imported in targets.items():
        _, cycle, siblings, group_id = breakers[imported.path]
        yield Hit(
            f"importing {imported.name} closes a package cycle: {cycle_text(cycle)}",
            *position,
            symbol=imported.name,
            data={"group": group_id, "packages": siblings, "among": join_words(siblings)},
        )
