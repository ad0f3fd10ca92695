"""Finds the versions that a package's files state. The first is the reference for the others."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lintwell.core.model.documents import Node
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, folders_above, is_within, join, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distribution, Distributions
from lintwell.packs.consistency.dependencies.file_names import is_sample
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import Release, normalized

_VERSION_FILE_NAMES = {"__init__.py", "__about__.py", "__version__.py", "_version.py", "version.py"}
_PLACEHOLDER_VERSION = re.compile(r"0(?:\.0)*(?:\.?[^\d.].*)?|\D.*|.*[{$].*|")
# The version that `npm init` or `cargo new` writes stays in a manifest that only serves a build.
_INITIAL_VERSIONS = ("package.json", "npm", "1.0.0"), ("Cargo.toml", "cargo", "0.1.0")
_PLUGIN_JSON = ".claude-plugin/plugin.json"
_MARKETPLACE_JSON = ".claude-plugin/marketplace.json"


class StatedVersion(NamedTuple):
    path: str
    release: Release


class VersionFinder:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._distributions = project.view(Distributions)

    def pairs_to_compare(self, file: File) -> Iterator[tuple[Release, StatedVersion]]:
        """Yield each version that a file states, with the reference version of its package."""
        for folder in self._package_folders(file):
            references: dict[str, StatedVersion] = {}
            for stated in (*self._python_versions(folder), *self._non_python_versions(folder)):
                if _PLACEHOLDER_VERSION.fullmatch(re.sub(r"^v(?=\d)", "", stated.release.version)):
                    continue
                name = _base_name(stated.release.name or "") or next(iter(references), "")
                first = references.setdefault(name, stated)
                if first is not stated and stated.path == file.path and _must_agree(first, stated):
                    yield stated.release, first

    def _package_folders(self, file: File) -> set[str]:
        if file.kind == "marketplace":
            return {folder for folder, _ in _local_plugin_entries(file)}
        if isinstance(file, Module):
            return {self._distributions.for_module(file).folder}
        return {folder_of(folder_of(file.path)) if file.kind == "plugin" else folder_of(file.path)}

    def _python_versions(self, folder: str) -> Iterator[StatedVersion]:
        distribution = self._distributions.all.get(folder)
        if not distribution or not distribution.name:
            return
        files: list[File] = list(self._version_modules(distribution))
        if not any(packaging.has_dynamic_version for packaging in distribution.packagings):
            files = distribution.manifests + files
        elif len(files) > 1:
            return  # A dynamic version is most often read from one, and written into the others.
        for file in files:
            for release in file.facts(Release):
                yield StatedVersion(file.path, release._replace(name=distribution.name))

    def _version_modules(self, distribution: Distribution) -> Iterator[Module]:
        """Yield the modules whose `__version__` is that of the whole distribution."""
        layout = self._project.view(Modules).layout
        for module in self._packaged_modules(distribution):
            if not module.has(Release) or is_sample(module.path[len(distribution.folder) :]):
                continue
            if module.role != "source" or module in distribution.manifests:
                continue
            is_version_file = name_of(module.path) in _VERSION_FILE_NAMES
            package = layout.name(module.folder) if is_version_file else module.name
            has_same_name = _base_name(package) == _base_name(distribution.name or "")
            if has_same_name or (is_version_file and self._top_packages(distribution) == {package}):
                yield module

    def _packaged_modules(self, distribution: Distribution) -> list[Module]:
        """Return the modules in `src` if that holds a package, or else all of them."""
        modules, src = self._distributions.modules[distribution], join(distribution.folder, "src")
        in_src = [module for module in modules if is_within(module.path, src)]
        return in_src if any(module.is_package for module in in_src) else modules

    def _top_packages(self, distribution: Distribution) -> set[str]:
        return {
            module.name.partition(".")[0]
            for module in self._distributions.modules[distribution]
            if module.is_package and module.role == "source" and not module.is_support_code
        }

    def _non_python_versions(self, folder: str) -> Iterator[StatedVersion]:
        for name, kind, initial_version in _INITIAL_VERSIONS:
            if file := self._project.read_as(join(folder, name), kind):
                for release in file.facts(Release):
                    if release.version != initial_version:
                        yield StatedVersion(file.path, release)
        if plugin := self._project.read_as(join(folder, _PLUGIN_JSON), "plugin"):
            yield StatedVersion(plugin.path, _plugin_release(plugin.first(Node) or Node()))
        yield from self._marketplace_versions(folder)

    def _marketplace_versions(self, folder: str) -> Iterator[StatedVersion]:
        for parent in (folder, *folders_above(folder)):
            if file := self._project.read_as(join(parent, _MARKETPLACE_JSON), "marketplace"):
                entries = [entry for path, entry in _local_plugin_entries(file) if path == folder]
                if len(entries) == 1:  # Entries that share a folder are separate packages.
                    yield StatedVersion(file.path, _plugin_release(entries[0]))


def _local_plugin_entries(file: File) -> Iterator[tuple[str, Node]]:
    """Yield the folder and the entry of each plugin that is in this repository."""
    root = file.first(Node) or Node()
    base = join(folder_of(folder_of(file.path)), root.at("metadata", "pluginRoot").text)
    for entry in root.at("plugins").items:
        source = entry.at("source").text
        if source and (folder := resolve(base, source)) is not None:
            yield folder, entry


def _plugin_release(manifest: Node) -> Release:
    version = manifest.at("version")
    return Release(version.text, version.line, version.column, manifest.at("name").text)


def _must_agree(reference: StatedVersion, other: StatedVersion) -> bool:
    # Long after the first release, a manifest with 0.0.1 gets its real version from the build.
    if reference.release.version == "0.0.1" and not other.release.version.startswith("0."):
        return False
    # npm's `shop` beside Python's `py-shop` is a port, which is released separately.
    names = [reference.release.name, other.release.name]
    unscoped = {normalized(name.rpartition("/")[2]) for name in names if name}
    return not (other.path.endswith("package.json") and len(unscoped) > 1)


def _base_name(name: str) -> str:
    """Return a package's name without an npm scope or an affix such as `py-` or `-js`."""
    return re.sub(r"^py(?:thon)?-|-(?:py|python|js|rs)$", "", normalized(name.rpartition("/")[2]))
