"""The addresses of the report's views, in the form that `static/address.js` reads."""

import os
from collections.abc import Iterable
from urllib.parse import urlencode

from lintwell.core.model.finding import Finding
from lintwell.core.project.paths import folders_above


def address(view: str, **parameters: str) -> str:
    as_bytes = {key: os.fsencode(value) for key, value in parameters.items()}
    return f"#{view}?{urlencode(as_bytes, safe='/')}"


class Links:
    """Gives the address that a path leads to, or "" if the page has nothing to show for it."""

    def __init__(self, findings: Iterable[Finding], paths_on_map: Iterable[str]) -> None:
        self._positions = {(finding.path, finding.line) for finding in findings}
        self._paths_on_map = set(paths_on_map)
        self._paths_with_findings: set[str] = set()
        for path, _ in self._positions:
            self._paths_with_findings.update([path, *folders_above(path)])

    def to_line(self, path: str, line: int) -> str:
        if (path, line) in self._positions:
            return address("findings", path=path, line=str(line))
        return ""

    def to_path(self, path: str) -> str:
        """Lead to the findings in a file or folder or, if a file has none, to the map."""
        if path and path in self._paths_with_findings:
            return address("findings", path=path)
        if path in self._paths_on_map:
            return address("map", file=path)
        return ""
