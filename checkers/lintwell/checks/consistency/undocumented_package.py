import re
from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.graph.repository.distributions import normalized
from lintwell.model.finding import Hit
from lintwell.model.wording import count
from lintwell.project.discovery import folder_of, folders_above, join
from lintwell.project.files import Module
from lintwell.project.roles import is_copied

_LAID_DOWN = re.compile(r"\.(?:management(?:\.commands)?|src|templatetags|_tests?\b.*)$")
"""Django, or custom, says what these are for."""
_READMES = [
    f"{name}{suffix}"
    for name in ("README", "Readme", "readme")
    for suffix in ("", ".md", ".MD", ".rst", ".txt", ".TXT")
] + ["AGENTS.md", "CLAUDE.md"]
_LICENCES = [f"{n}{s}" for n in ("COPYING", "LICENCE", "LICENSE") for s in ("", ".md", ".txt")]


def check(module: Module, context: Context) -> Iterator[Hit]:
    if not module.is_package or module.summary.documented or not module.is_read:
        return
    if _LAID_DOWN.search(module.name) or is_copied(module.path):
        return
    lines = context.views.packages.whole(module.location).source_lines
    if lines < context.options["min-lines"] or module.is_beside_product:
        return
    project = context.views.project
    if any(project.tree.has(join(f, name)) for f in _subpackages(module) for name in _LICENCES):
        return  # It is a copy of another project.
    homes = _homes(module, is_alone=len(set(map(folder_of, project.manifests))) == 1)
    if not any(project.tree.has(join(folder, name)) for folder in homes for name in _READMES):
        size = count(lines, "source line")
        yield Hit(
            f"package {module.name} has {size}, and no docstring or README", symbol=module.name
        )


def _homes(module: Module, *, is_alone: bool) -> list[str]:
    """The READMEs around a top-level package, which may be in a namespace, are its own."""
    if "." in module.name and normalized(module.name) != normalized(module.settings.name or ""):
        return [folder_of(module.path)]
    root = "" if is_alone else module.settings.folder
    around = (folder for folder in folders_above(module.path) if folder.startswith(root))
    return [*around, join(root, "docs"), join(root, ".github")]


def _subpackages(module: Module) -> list[str]:
    """The folders from its own up to, but without, that of the top-level package."""
    folders = sorted(folders_above(module.path), key=len, reverse=True)
    return folders[: module.name.count(".")]
