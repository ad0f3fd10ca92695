from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.graph import splits
from lintwell.model.facts import Definition
from lintwell.model.finding import Hit
from lintwell.project.files import Module

_NAMES = frozenset({"common", "commons", "helper", "helpers", "misc", "util", "utilities", "utils"})


def check(module: Module, context: Context) -> Iterator[Hit]:
    if "." not in module.name or module.location[-1].strip("_") not in _NAMES:
        return
    own, package = map(context.views.packages.whole, (module.location, module.location[:-1]))
    share = 100 * own.source_lines / (package.source_lines or 1)
    if package.source_lines < context.options["min-lines"] or share <= context.limit:
        return
    room = context.limit / 100 * package.source_lines
    split = splits.propose([] if module.is_package else module.facts(Definition), room)
    yield Hit(
        f"{module.name}{split.aside} is a catch-all: percent of {package.name} that it holds",
        symbol=module.name,
        value=share,
        data=split.data,
    )
