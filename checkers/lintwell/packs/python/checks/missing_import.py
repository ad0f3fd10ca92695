from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit, Severity
from lintwell.packs.python.lookup.broken_imports import broken_uses
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    for use in broken_uses(module, context.project):
        fault = use.fault
        stops_import = use.timing == "import" and not use.is_conditional
        severity: Severity = "high" if stops_import else "medium"
        hit = Hit(
            fault.message,
            use.line,
            use.column,
            symbol=fault.name.rpartition(".")[2],
            severity="low" if use.timing == "typing" else severity,
            is_advice=use.timing == "typing",
            data={
                "group": f"missing:{fault.name}",
                "name": fault.name,
                "module_home": fault.module_home,
                "homes": fault.homes,
                "stops_import": stops_import,
            },
        )
        yield module.place(hit)
