from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.facts import Function
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    for function in module.facts(Function):
        if function.cyclomatic > context.limit:
            yield Hit(
                f"`{function.name}` has too many paths: cyclomatic complexity",
                function.line,
                function.column,
                symbol=function.name,
                value=function.cyclomatic,
            )
