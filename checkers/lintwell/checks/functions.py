"""What the rules that put a limit on functions have in common."""

from collections.abc import Callable, Iterator

from lintwell.checks.context import Context
from lintwell.model.facts import Function
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def above_limit(
    module: Module, context: Context, measure: Callable[[Function], int], complaint: str
) -> Iterator[Hit]:
    for function in module.facts(Function):
        if (value := measure(function)) > context.limit:
            message = f"`{function.name}` {complaint}"
            yield Hit(message, function.line, function.column, function.name, value)
