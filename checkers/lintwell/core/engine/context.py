"""What a check is given besides the file."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from lintwell.core.model.facts import MethodUse
from lintwell.core.model.finding import Hit
from lintwell.core.model.rule import Rule
from lintwell.packs.python.views import Views

Inference: TypeAlias = Callable[[Collection[str]], Iterable[MethodUse]]
"""A host's way to find the uses, in the file at hand, of methods with these names."""


class Context(NamedTuple):
    views: Views
    options: Mapping[str, Any]
    """The rule's options, as configured for this file."""
    hits_of: Callable[[Rule], Iterable[Hit]]
    """What another rule finds in this file, whether or not it is switched on."""
    infer: Inference | None

    @property
    def limit(self) -> float:
        limit: float = self.options["limit"]
        return limit

    def table(self, name: str) -> Any:
        """A table from the catalogue's `data` folder."""
        return self.views.project.catalogue.table(f"data/{name}")
