"""The `Context` that a rule's `check` function is given besides the file."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from lintwell.core.model.finding import Hit
from lintwell.core.model.rule import Rule
from lintwell.core.project.project import Project

Inference: TypeAlias = Callable[[Collection[str]], Iterable[Any]]
"""A function that has pylint infer the checked file's uses of methods with these names."""


class Context(NamedTuple):
    project: Project
    rule: Rule
    options: Mapping[str, Any]
    """The rule's options, as configured for this file."""
    run_rule: Callable[[Rule], Iterable[Hit]]
    """A function that runs another rule on this file, even a disabled one."""
    infer: Inference | None

    @property
    def limit(self) -> float:
        limit: float = self.options["limit"]
        return limit

    def table(self, name: str) -> Any:
        """Return the content of `rules/data/NAME.yaml`."""
        return self.project.catalogue.table(f"data/{name}")
