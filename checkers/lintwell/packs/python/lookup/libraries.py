"""Tells which top-level names belong to the standard library or to a declared requirement."""

import re
from functools import cached_property

from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.packaging import Requirement, normalized

_REQUIREMENTS_FILE = re.compile(r"requirements[\w.-]*\.(txt|in)$|requirements/[\w.-]+\.(txt|in)$")


def is_requirements_file(path: str) -> bool:
    return bool(_REQUIREMENTS_FILE.search(path))


class Libraries:
    def __init__(self, project: Project) -> None:
        self._project = project

    def may_supply(self, module: str) -> bool:
        """Whether this absolute name is standard, or a requirement is named like it."""
        if module.partition(".")[0] in standard.modules():
            return True
        name = normalized(module)
        spellings = {name, f"py{name}", f"python-{name}", f"{name}-python", f"django-{name}"}
        return self.requires(*spellings)

    def requires(self, *distributions: str) -> bool:
        """Whether some list of requirements has one of these."""
        return not self.names.isdisjoint(map(normalized, distributions))

    def may_add_to(self, package: str) -> bool:
        """Whether a requirement's name starts with that of this package, as in a namespace."""
        return any(name.startswith(f"{normalized(package)}-") for name in self.names)

    @cached_property
    def names(self) -> set[str]:
        """The normalized names of the requirements, without the project's own distributions."""
        project = self._project
        paths = filter(is_requirements_file, project.configuration.paths_ending((".txt", ".in")))
        lists = [project.read_as(path, "requirements") for path in paths]
        files = [*project.manifests.values(), *filter(None, lists)]
        names = {requirement.name for file in files for requirement in file.facts(Requirement)}
        members = project.configuration.members.values()
        return names - {normalized(member.name or "") for member in members}
