from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.finding import Hit
from lintwell.model.wording import count
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    package = context.views.packages.headed_by(module)
    if package and package.complexity_index > context.limit:
        lines = count(package.source_lines, "source line")
        yield Hit(
            f"package {package.name} holds {lines} in its own modules: complexity index",
            symbol=package.name,
            value=package.complexity_index,
        )
