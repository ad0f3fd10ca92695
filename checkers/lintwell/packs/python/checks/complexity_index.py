from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import count
from lintwell.packs.python.imports.packages import Packages
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    package = context.project.view(Packages).package_reported_in(module)
    if package and package.complexity_index > context.limit:
        lines = count(package.source_lines, "source line")
        yield Hit(
            f"package {package.name} holds {lines} in its own modules: complexity index",
            symbol=package.name,
            value=package.complexity_index,
        )
