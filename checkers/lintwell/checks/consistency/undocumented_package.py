import re
from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.graph.repository.distributions import normalized
from lintwell.model.finding import Hit
from lintwell.model.wording import count
from lintwell.project.discovery import folder_of, join
from lintwell.project.files import Module
from lintwell.project.roles import is_copied

_LAID_DOWN = re.compile(r"\.(?:management(?:\.commands)?|templatetags|_tests?\b.*)$")
"""Django, or custom, says what these are for."""
_READMES = [
    f"{name}{suffix}"
    for name in ("README", "Readme", "readme")
    for suffix in ("", ".md", ".MD", ".rst", ".txt", ".TXT")
]


def check(module: Module, context: Context) -> Iterator[Hit]:
    if not module.is_package or module.summary.documented or not module.is_read:
        return
    if _LAID_DOWN.search(module.name) or is_copied(module.path):
        return
    lines = context.views.packages.whole(module.location).source_lines
    if lines < context.options["min-lines"] or module.is_beside_product:
        return
    # The project's own README is that of its top-level package, which may be in a namespace.
    is_top = "." not in module.name or normalized(module.name) == normalized(
        module.settings.name or ""
    )
    folders = [folder_of(module.path), *([module.settings.folder] if is_top else [])]
    tree = context.views.project.tree
    if not any(tree.has(join(folder, name)) for folder in folders for name in _READMES):
        size = count(lines, "source line")
        yield Hit(
            f"package {module.name} has {size}, and no docstring or README", symbol=module.name
        )
