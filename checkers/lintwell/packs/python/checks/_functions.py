"""What the rules that put a limit on functions have in common."""

from collections.abc import Callable, Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.facts import Function
from lintwell.packs.python.modules import Module


def function_hits(
    module: Module, context: Context, measure: Callable[[Function], int], problem: str
) -> Iterator[Hit]:
    """Yield a hit for each function whose measure is above the limit that the rule sets."""
    for function in module.facts(Function):
        if (value := measure(function)) > context.limit:
            message = f"`{function.name}` {problem}"
            yield Hit(message, function.line, function.column, function.name, value)
