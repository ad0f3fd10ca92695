"""Recognizes the folders whose modules people run, and which are no part of the product."""

import re

from lintwell.core.project.paths import folders_above, name_of
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module

_SCRIPT_FOLDER = re.compile(
    r"(?i)(?:.+[-_])?(?:benchmarks|demos|examples|samples|scripts|tutorials)|bin|docs?[-_]src"
)
# With an `__init__.py`, a folder of this name is more often a part of a library.
_TOOL_FOLDERS = frozenset({"ci", "demo", "dev", "tools", "utils"})


def is_among_scripts(module: Module, project: Project) -> bool:
    folder = module.path.partition("/")[0]
    if folder in _TOOL_FOLDERS and f"{folder}/__init__.py" not in project.code:
        return True
    names = map(name_of, folders_above(module.path))
    project_name = (module.settings.name or "").replace("-", "_")
    return any(_SCRIPT_FOLDER.fullmatch(n) and n.replace("-", "_") != project_name for n in names)


def is_only_run(module: Module, project: Project) -> bool:
    """Whether it is a script, an example or one of Django's commands, which no product imports."""
    is_command = "/management/commands/" in f"/{module.path}"
    if not (module.is_script or is_command or is_auxiliary(module, project)):
        return False
    importers = (edge.importer for edge in project.view(ModuleImports).edges_into(module))
    return all(m.role != "source" or is_auxiliary(m, project) for m in importers)


def is_auxiliary(module: Module, project: Project) -> bool:
    """Whether it is support code or lies among scripts, and so is no part of the product."""
    return module.is_support_code or is_among_scripts(module, project)
