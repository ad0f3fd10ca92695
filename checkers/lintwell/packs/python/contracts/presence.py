"""Whether a project declares layers or forbidden imports; if not, their code is never loaded."""

from lintwell.core.model.facts import Manifest
from lintwell.core.project.project import Project
from lintwell.core.project.settings import Settings

_CONTRACT_RULES = ("layer-violation", "forbidden-import")


def has_contracts(project: Project) -> bool:
    defaults = Settings.defaults(project.catalogue).options
    for file in project.current.manifests.values():
        if any(file.settings.options[rule] != defaults[rule] for rule in _CONTRACT_RULES):
            return True
        if any(manifest.import_linter is not None for manifest in file.facts(Manifest)):
            return True
    return False
