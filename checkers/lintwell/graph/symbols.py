"""Following a name through the modules that re-export it."""

from collections.abc import Iterator, Mapping

from lintwell.model.facts import Global
from lintwell.project.files import Module
from lintwell.project.project import Project


class Symbols:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._globals: dict[Module, dict[str, Global]] = {}

    def globals(self, module: Module) -> Mapping[str, Global]:
        if module not in self._globals:
            self._globals[module] = {found.name: found for found in module.facts(Global)}
        return self._globals[module]

    def may_define(self, package: Module, name: str) -> bool:
        """Whether `from package import name` can be answered by the package's own code."""
        defined = self.globals(package)
        if name in defined:
            return defined[name].origin not in (f".{name}", f"{package.name}.{name}")
        return name == "*" or name.startswith("__") or "*" in defined

    def spellings(self, module: Module, name: str) -> list[str]:
        """The absolute names of what `module` calls `name`, from the nearest to the definition."""
        return [spelling for spelling, _ in self._follow(module, name)]

    def joins(self, module: Module, name: str) -> bool:
        """Whether `name | None` would work, as far as the project's own code shows."""
        return all(found is None or found.joins for _, found in self._follow(module, name))

    def _follow(self, module: Module, name: str) -> Iterator[tuple[str, Global | None]]:
        seen = set()
        while (module, name) not in seen:
            seen.add((module, name))
            owner, attributes = self._split(module, name)
            if owner is None:
                yield name, None
                return
            found = self.globals(owner).get(attributes[0]) if attributes else None
            yield ".".join([owner.name, *attributes]), found if len(attributes) == 1 else None
            if not found or not found.origin:
                return
            module, name = owner, ".".join([found.origin, *attributes[1:]])

    def _split(self, module: Module, name: str) -> tuple[Module | None, list[str]]:
        """The innermost of the project's modules that a dotted name starts with, and the rest."""
        parts = name.lstrip(".").split(".")
        dots = name[: len(name) - len(name.lstrip("."))]
        for end in range(len(parts), -1 if dots else 0, -1):
            location = self._project.layout.locate(module.location, dots + ".".join(parts[:end]))
            if owner := self._project.module_at(location):
                return owner, parts[end:]
        return None, parts
