"""Finds the configuration files, whose dotted names are read only if a change could break one."""

from lintwell.core.engine.baseline import FILE_NAME as BASELINE
from lintwell.core.project.project import Project
from lintwell.packs.python.lookup.earlier import removed_names

_SUFFIXES = (".yaml", ".yml", ".toml", ".json", ".ini", ".cfg")


def find_files(project: Project) -> dict[str, str]:
    if not project.current.view(removed_names):
        return {}
    paths = filter(is_configuration, project.configuration.paths_ending(_SUFFIXES))
    return dict.fromkeys(paths, "configuration")


def is_configuration(path: str) -> bool:
    is_recorded = "cassettes/" in path or path.endswith(BASELINE)
    return path.endswith(_SUFFIXES) and not is_recorded
