from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.finding import Hit
from lintwell.model.wording import count
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    package = context.views.packages.headed_by(module)
    if package and package.complexity_index > context.limit:
        size = f"{count(package.source_lines, 'source line')} in {count(len(package.modules), 'module')}"
        yield Hit(
            f"package {package.name} holds {size} of its own: complexity index",
            symbol=package.name,
            value=package.complexity_index,
        )
