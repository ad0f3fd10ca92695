"""Tells a library, whose public names are used from outside, from an application."""

from functools import cache

from lintwell.core.model.facts import Manifest
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, join, name_of
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Global
from lintwell.packs.python.lookup.facts import Namespace
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.usage.facts import OwnUses
from lintwell.packs.python.usage.loading import Loading
from lintwell.packs.python.usage.mentions import MentionSearch

_TYPES = ("auto", "application", "library")
_COMMAND_GROUPS = ("console_scripts", "gui_scripts")
_SERVER_FILES = frozenset({"asgi.py", "manage.py", "wsgi.py"})
_MAIN_FILES = frozenset({"__main__.py", "app.py", "main.py"})


def read_project_type(value: object) -> str:
    if not isinstance(value, str) or value not in _TYPES:
        raise ValueError(f"expected 'auto', 'application' or 'library', not {value!r}")
    return value


class Distributions:
    """A distribution is the project, or one member of a monorepo. Its folder stands for it."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._modules = project.view(Modules)
        self.is_application = cache(self._is_application)

    def is_public(self, module: Module) -> bool:
        """Whether it is one of a library's modules, and no part of its name is private."""
        if any(part.startswith("_") for part in module.name.split(".")):
            return module.name == "__init__"
        return not self.is_application(module.settings.folder)

    def _is_application(self, folder: str) -> bool:
        chosen = self._project.configuration.settings_for(folder).options["dead-code"]
        if chosen["project-type"] != "auto":
            return bool(chosen["project-type"] == "application")
        files = [f for path, f in self._project.manifests.items() if folder_of(path) == folder]
        manifests = [manifest for file in files for manifest in file.facts(Manifest)]
        audiences = {manifest.audience for manifest in manifests}
        if "developers" in audiences:
            return False
        is_started = _has_commands(manifests) or self._has_server(folder)
        if "nobody" in audiences or not _is_packaged(files, manifests):
            return is_started or self._has_script(folder)
        packages = self._top_packages(folder)
        if not is_started or any(map(_exports_names, packages)):
            return False
        return "users" in audiences or not any(map(self._is_meant_to_be_imported, packages))

    def _has_script(self, folder: str) -> bool:
        programs = filter(_starts_a_program, self._modules.all)
        return any(self._is_product_of(folder, module) for module in programs)

    def _has_server(self, folder: str) -> bool:
        return any(join(folder, name) in self._project.code for name in _SERVER_FILES)

    def _top_packages(self, folder: str) -> list[Module]:
        layout = self._modules.layout
        tops = (location for location in layout.packages if location[:-1] in layout.roots)
        return [m for m in map(self._modules.at, tops) if m and self._is_product_of(folder, m)]

    def _is_meant_to_be_imported(self, package: Module) -> bool:
        if self._project.tree.has_file(join(folder_of(package.path), "py.typed")):
            return True
        return self._project.view(MentionSearch).is_documented(package.location)

    def _is_product_of(self, folder: str, module: Module) -> bool:
        is_inside = module.folder_settings.folder == folder
        return is_inside and not self._project.view(Loading).is_outside_product(module)


def _is_packaged(files: list[File], manifests: list[Manifest]) -> bool:
    has_script = any(name_of(file.path) == "setup.py" for file in files)
    return has_script or any(manifest.name for manifest in manifests)


def _has_commands(manifests: list[Manifest]) -> bool:
    return any(m.entry_points.get(group) for m in manifests for group in _COMMAND_GROUPS)


def _starts_a_program(module: Module) -> bool:
    return module.is_script or name_of(module.path) in _SERVER_FILES | _MAIN_FILES


def _exports_names(package: Module) -> bool:
    """Whether the package imports names from its own modules only to offer them to others."""
    namespace, uses = package.first(Namespace), package.first(OwnUses)
    if not namespace or not uses:
        return False
    names = set(namespace.exported or ())
    for name, origin, *_ in package.facts(Global):
        if origin and origin.startswith((".", f"{package.name}.")) and name not in uses.users:
            names.add(name)
    offered = {name for name in names if not name.startswith("_")} - {"cli", "main", "VERSION"}
    return len(offered) > 1 or bool(namespace.stars or namespace.makes_names)
