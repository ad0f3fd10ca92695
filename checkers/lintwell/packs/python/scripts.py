"""Recognizes the folders whose modules people run, and which are no part of the product."""

import re

from lintwell.core.project.paths import folder_of, folders_above, name_of
from lintwell.core.project.project import Project
from lintwell.packs.python.modules import Module

_SCRIPT_FOLDER = re.compile(
    r"(?i)(?:.+[-_])?(?:benchmarks|demos|examples|samples|scripts|tutorials)|bin|docs?[-_]src"
)
# With an `__init__.py`, a folder of this name is more often a part of a library.
_TOOL_FOLDERS = frozenset({"ci", "demo", "dev", "tools", "utils"})


def is_among_scripts(module: Module, project: Project) -> bool:
    folder = folder_of(module.path)
    if folder in _TOOL_FOLDERS and f"{folder}/__init__.py" not in project.code:
        return True
    names = map(name_of, folders_above(module.path))
    project_name = (module.settings.name or "").replace("-", "_")
    return any(_SCRIPT_FOLDER.fullmatch(n) and n.replace("-", "_") != project_name for n in names)
