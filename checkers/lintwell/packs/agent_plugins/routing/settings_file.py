"""Edits the table `route` in a project's settings, and keeps the rest of the file as it is."""

import tomllib
from collections.abc import Mapping
from typing import Any

from lintwell.core.formats.editing import EditableText
from lintwell.core.model.edit import Edit
from lintwell.core.model.facts import Manifest
from lintwell.core.project.project import Project
from lintwell.core.project.writing import write_atomically


class SettingsFile:
    def __init__(self, project: Project) -> None:
        pyproject = project.manifests.get("pyproject.toml")
        is_in_pyproject = pyproject and (pyproject.first(Manifest) or Manifest()).config is not None
        self.path = project.root / "lintwell.toml"
        if is_in_pyproject and not self.path.exists():
            self.path = project.root / "pyproject.toml"
        self._document = EditableText(self.path.read_bytes() if self.path.exists() else b"")
        self.text = self._document.text

    def text_with(self, changes: Mapping[str, Any]) -> str | None:
        """Return None if the result would mean anything else, as with some dotted keys."""
        import tomlkit

        edited, intended = tomlkit.parse(self.text), tomllib.loads(self.text)
        _update(intended, changes)
        try:
            _update(edited, changes)
            text = tomlkit.dumps(edited)
            return text if tomllib.loads(text) == intended else None
        except ValueError:
            return None

    def as_toml(self, changes: Mapping[str, Any]) -> str:
        import tomlkit

        return tomlkit.dumps(changes)

    def write(self, text: str) -> None:
        write_atomically(self.path, self._document.edited([Edit(0, len(self.text), text)]))


def _update(document: Any, changes: Mapping[str, Any]) -> None:
    settings = document.get("tool", {}).get("lintwell", document)
    if "route" not in settings:
        settings["route"] = {}
    route = settings["route"]
    for key, value in changes.items():
        route[key.replace("-", "_") if key.replace("-", "_") in route else key] = value
