import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import count
from lintwell.core.project.paths import folder_of, folders_above, join
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_vendored
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.imports.packages import Packages
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import normalized

_CONVENTIONAL_PACKAGE = re.compile(r"\.(?:management(?:\.commands)?|src|templatetags|_tests?\b.*)$")
"""The packages whose purpose Django or a convention already explains."""
_README_NAMES = [
    f"{name}{suffix}"
    for name in ("README", "Readme", "readme")
    for suffix in ("", ".md", ".MD", ".rst", ".txt", ".TXT")
] + ["AGENTS.md", "CLAUDE.md"]
_LICENCE_NAMES = [f"{n}{s}" for n in ("COPYING", "LICENCE", "LICENSE") for s in ("", ".md", ".txt")]
_COPYRIGHT_HOLDER = re.compile(r"(?im)^\W*copyright\b(?:[\W\d]|c\b|by\b|the\b)*(\w+)")
_HEADER_CHARACTERS = 1000


def check(module: Module, context: Context) -> Iterator[Hit]:
    if not module.is_package or module.summary.has_docstring or not module.is_read:
        return
    if _CONVENTIONAL_PACKAGE.search(module.name) or is_vendored(module.path):
        return
    project = context.project
    line_count = project.view(Packages).with_subpackages(module.location).source_lines
    if line_count < context.options["min-lines"] or module.is_support_code:
        return
    has_readme = _has_any_file(_readme_folders(module, project), _README_NAMES, project)
    if not has_readme and not _is_third_party(module, project):
        lines_text = count(line_count, "source line")
        message = f"package {module.name} has {lines_text}, and no docstring or README"
        yield Hit(message, symbol=module.name)


def _has_any_file(folders: list[str], names: list[str], project: Project) -> bool:
    return any(project.tree.has_file(join(folder, name)) for folder in folders for name in names)


def _readme_folders(package: Module, project: Project) -> list[str]:
    """Return the folders in which a README would document this package."""
    name = package.name.removeprefix("src.")
    if "." in name and normalized(name) != normalized(package.settings.name or ""):
        return [folder_of(package.path)]
    # A top-level package, which may be in a namespace, also has the READMEs above it.
    is_only_distribution = len({folder_of(path) for path in project.manifests}) == 1
    root = "" if is_only_distribution else package.settings.folder
    above = [folder for folder in folders_above(package.path) if folder.startswith(root)]
    return [*above, join(root, "docs"), join(root, ".github")]


def _is_third_party(package: Module, project: Project) -> bool:
    """Whether a subpackage has its own licence, or another copyright than its top-level package."""
    depth = package.name.count(".")
    folders = list(folders_above(package.path))[: depth + 1]
    if _has_any_file(folders[:-1], _LICENCE_NAMES, project):
        return True
    modules = _modules_in(folders[0], package.location, project)
    largest = max(modules, key=lambda module: module.summary.source_lines)
    if not (holders := _copyright_holders([largest.path], project)):
        return False
    top_location = package.location[: len(package.location) - depth]
    top_paths = [module.path for module in _modules_in(folders[-1], top_location, project)]
    paths = [*top_paths, *filter(project.tree.has_file, _LICENCE_NAMES)]
    return bool(top_paths) and holders.isdisjoint(_copyright_holders(paths, project))


def _modules_in(folder: str, location: Location, project: Project) -> list[Module]:
    return [m for m in project.view(Modules).sources_below(location) if folder_of(m.path) == folder]


def _copyright_holders(paths: list[str], project: Project) -> set[str]:
    headers = (project.text_of(path)[:_HEADER_CHARACTERS] for path in paths)
    return {name.lower() for header in headers for name in _COPYRIGHT_HOLDER.findall(header)}
