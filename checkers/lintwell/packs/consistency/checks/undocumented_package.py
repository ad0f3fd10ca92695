import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import count
from lintwell.core.project.paths import folder_of, folders_above, join
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_vendored
from lintwell.packs.consistency.dependencies.distributions import normalized
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.imports.packages import Packages
from lintwell.packs.python.modules import Module, Modules

_LAID_DOWN = re.compile(r"\.(?:management(?:\.commands)?|src|templatetags|_tests?\b.*)$")
"""Django, or custom, says what these are for."""
_READMES = [
    f"{name}{suffix}"
    for name in ("README", "Readme", "readme")
    for suffix in ("", ".md", ".MD", ".rst", ".txt", ".TXT")
] + ["AGENTS.md", "CLAUDE.md"]
_LICENCES = [f"{n}{s}" for n in ("COPYING", "LICENCE", "LICENSE") for s in ("", ".md", ".txt")]
_COPYRIGHT = re.compile(r"(?im)^\W*copyright\b(?:[\W\d]|c\b|by\b|the\b)*(\w+)")
_HEAD = 1000


def check(module: Module, context: Context) -> Iterator[Hit]:
    if not module.is_package or module.summary.documented or not module.is_read:
        return
    if _LAID_DOWN.search(module.name) or is_vendored(module.path):
        return
    lines = context.project.view(Packages).whole(module.location).source_lines
    if lines < context.options["min-lines"] or module.is_support_code:
        return
    project = context.project
    homes = _homes(module, is_alone=len(set(map(folder_of, project.manifests))) == 1)
    has_readme = any(project.tree.has_file(join(home, name)) for home in homes for name in _READMES)
    if not has_readme and not _is_anothers(module, project):
        size = count(lines, "source line")
        yield Hit(
            f"package {module.name} has {size}, and no docstring or README", symbol=module.name
        )


def _homes(module: Module, *, is_alone: bool) -> list[str]:
    """The READMEs around a top-level package, which may be in a namespace, are its own."""
    name = module.name.removeprefix("src.")
    if "." in name and normalized(name) != normalized(module.settings.name or ""):
        return [folder_of(module.path)]
    root = "" if is_alone else module.settings.folder
    around = (folder for folder in folders_above(module.path) if folder.startswith(root))
    return [*around, join(root, "docs"), join(root, ".github")]


def _is_anothers(module: Module, project: Project) -> bool:
    """A subpackage with a licence of its own, or under a copyright that its package is not."""
    folders = list(folders_above(module.path))[: module.name.count(".") + 1]
    if any(
        project.tree.has_file(join(folder, name)) for folder in folders[:-1] for name in _LICENCES
    ):
        return True
    largest = max(
        _modules_in(folders[0], module.location, project), key=lambda m: m.summary.source_lines
    )
    if not (holders := _holders([largest.path], project)):
        return False
    top = module.location[: len(module.location) - module.name.count(".")]
    own = [other.path for other in _modules_in(folders[-1], top, project)]
    licences = filter(project.tree.has_file, _LICENCES)
    return bool(own) and holders.isdisjoint(_holders([*own, *licences], project))


def _modules_in(folder: str, location: Location, project: Project) -> list[Module]:
    return [m for m in project.view(Modules).sources_below(location) if folder_of(m.path) == folder]


def _holders(paths: list[str], project: Project) -> set[str]:
    heads = (project.text_of(path)[:_HEAD] for path in paths)
    return {name.lower() for head in heads for name in _COPYRIGHT.findall(head)}
