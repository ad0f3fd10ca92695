"""The `Context` that a rule's `check` function is given besides the file."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

from lintwell.core.model.finding import Hit
from lintwell.core.model.rule import Rule
from lintwell.core.project.project import Project

T = TypeVar("T")

Inference: TypeAlias = Callable[[Collection[str]], Iterable[Any]]
"""A function that has pylint infer the checked file's uses of methods with these names."""


class LimitedProject:
    """Stands in for the project, and gives a check only what its rule's `depends-on` covers."""

    def __init__(self, project: Project) -> None:
        self._project = project
        # No change to the checked files alters these.
        self.root = project.root
        self.catalogue = project.catalogue

    @property
    def base_projects(self) -> list[Project]:
        return self._project.base_projects

    def view(self, make: Callable[[Project], T]) -> T:
        self._project.limit.require(make.__name__)
        return self._project.view(make)

    def __getattr__(self, name: str) -> Any:
        self._project.limit.require(name)
        return getattr(self._project, name)


class Context(NamedTuple):
    project: Project
    """In the tests of a rule that has a `depends-on`, this is a `LimitedProject`."""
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
