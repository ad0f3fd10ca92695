"""Finds the files of Logseq template modules. Each module is a folder `source/NAME/`."""

import re

from lintwell.core.project.paths import is_template
from lintwell.core.project.project import Project

_MODULE_FILE = re.compile(
    r"(?:^|/)source/(?!presets/)[^/]+/(?:classes\.edn|properties\.edn|README\.md)$"
)


def find_files(project: Project) -> dict[str, str]:
    """Return each file's kind. READMEs count only if the project also has an EDN file."""
    kinds = {}
    for path in project.configuration.paths_ending((".edn", "/README.md")):
        if _MODULE_FILE.search(path) and not is_template(path):
            kinds[path] = "edn" if path.endswith(".edn") else "template readme"
    return kinds if "edn" in kinds.values() else {}
