"""Whether a project has any contract. Most have none, and need not import the code for them."""

from lintwell.core.model.facts import Manifest
from lintwell.core.project.project import Project
from lintwell.core.project.settings import Settings

_RULES = ("layer-violation", "forbidden-import")


def has_contracts(project: Project) -> bool:
    defaults = Settings.defaults(project.catalogue).options
    for file in project.current.manifests.values():
        if any(file.settings.options[rule] != defaults[rule] for rule in _RULES):
            return True
        if any(manifest.import_linter is not None for manifest in file.facts(Manifest)):
            return True
    return False
