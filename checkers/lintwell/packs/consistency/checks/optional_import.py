from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import chain_text
from lintwell.packs.consistency.dependencies.supply import Supplies
from lintwell.packs.python import standard
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    supply = context.project.view(Supplies).for_module(module)
    if supply.home.declares != "a list" or module.is_support_code:
        return
    passed = {*context.options["ignore"], *standard.modules()}
    for statement, name in supply.libraries_in(module):
        top = statement.module.partition(".")[0]
        is_judged = top not in passed and statement.timing == "import"
        if not is_judged or (source := supply.source_of(name)) not in ("extra", "group"):
            continue
        if failure := supply.failure_without(statement, module):
            passed.add(top)
            chain = list(dict.fromkeys(site.unit.name for site in failure.crash.chain))
            kind = "an extra" if source == "extra" else "a group"
            yield Hit(
                f"`{top}` comes only with {kind}, so after a plain install `{failure.command}` "
                f"fails: {chain_text([*chain, top])}",
                *statement.position,
                symbol=top,
                data={"group": f"optional:{supply.home.folder}:{top}", "chain": chain},
            )
