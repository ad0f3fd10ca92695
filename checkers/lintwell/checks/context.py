"""What a check is given besides the file."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lintwell.graph.views import Views


class Context(NamedTuple):
    views: Views
    options: Mapping[str, Any]
    """The rule's options, as configured for this file."""

    @property
    def limit(self) -> float:
        limit: float = self.options["limit"]
        return limit

    def table(self, name: str) -> Any:
        """A table from the catalogue's `data` folder."""
        return self.views.project.catalogue.table(f"data/{name}")
