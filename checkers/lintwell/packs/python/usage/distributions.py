"""Tells a library, whose public names are used from outside, from an application."""

from collections.abc import Iterator
from functools import cache

from lintwell.core.model.facts import Manifest
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, join, name_of
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Global
from lintwell.packs.python.lookup.facts import Namespace
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.usage.facts import OwnUses

_TYPES = ("auto", "application", "library")
_COMMAND_GROUPS = ("console_scripts", "gui_scripts")
_SERVER_FILES = frozenset({"asgi.py", "manage.py", "wsgi.py"})
_MAIN_FILES = frozenset({"__main__.py", "app.py", "main.py"})
_SITE_FILES = ("conf.py", "mkdocs.yml")
_API_GENERATORS = ("autodoc", "autoapi", "autosummary", "mkdocstrings")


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
        has_commands = _has_commands(manifests)
        if "nobody" in audiences or not _is_packaged(files, manifests):
            return has_commands or any(map(_starts_a_program, self._product(folder)))
        return (has_commands or self._has_server(folder)) and not self._offers_an_interface(folder)

    def _has_server(self, folder: str) -> bool:
        """Whether a server starts from here. A library may have a module of that name too."""
        return any(join(folder, name) in self._project.code for name in _SERVER_FILES)

    def _offers_an_interface(self, folder: str) -> bool:
        """Whether it exports names from its top package, ships types, or documents its code."""
        layout = self._modules.layout
        for location in layout.packages:
            package = self._modules.at(location)
            is_top = location[:-1] in layout.roots
            if is_top and package and _is_product_of(folder, package):
                is_typed = self._project.tree.has_file(join(folder_of(package.path), "py.typed"))
                if is_typed or _exports_names(package):
                    return True
        return any(map(self._documents_code, self._site_files(folder)))

    def _site_files(self, folder: str) -> Iterator[str]:
        for site in ("", "doc", "docs", "doc/source", "docs/source"):
            yield from (join(join(folder, site), name) for name in _SITE_FILES)

    def _documents_code(self, path: str) -> bool:
        lines = (line.partition("#")[0] for line in self._project.text_of(path).split("\n"))
        return any(generator in line for line in lines for generator in _API_GENERATORS)

    def _product(self, folder: str) -> Iterator[Module]:
        return (module for module in self._modules.all if _is_product_of(folder, module))


def _is_product_of(folder: str, module: Module) -> bool:
    is_inside = module.folder_settings.folder == folder
    return is_inside and not module.is_support_code and module.role == "source"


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
