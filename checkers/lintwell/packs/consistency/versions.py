"""The versions that the files of one package state."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lintwell.core.model.documents import Node
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, is_within, join, resolve
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.core import is_sample
from lintwell.packs.consistency.dependencies.distributions import (
    Distribution,
    Distributions,
    normalized,
)
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import Release

_HOLDERS = frozenset({"__init__.py", "__about__.py", "__version__.py", "_version.py", "version.py"})
_PLACEHOLDER = re.compile(r"0(?:\.0)*(?:\.?[^\d.].*)?|\D.*|.*[{$].*|")
# With the version that `npm init` or `cargo new` writes. It stays in what only serves a build.
_BESIDE_PYTHON = ("package.json", "npm", "1.0.0"), ("Cargo.toml", "cargo", "0.1.0")
_PLUGIN, _MARKETPLACE = ".claude-plugin/plugin.json", ".claude-plugin/marketplace.json"


class Stated(NamedTuple):
    path: str
    release: Release


class Versions:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._distributions = project.view(Distributions)

    def held_against(self, file: File) -> Iterator[tuple[Release, Stated]]:
        """Each version that a file states, with the one that has the authority for its package."""
        for folder in self._folders(file):
            packages: dict[str, Stated] = {}
            for stated in self._stated(folder):
                name = _key(stated.release.name or "") or next(iter(packages), "")
                first = packages.setdefault(name, stated)
                is_apart = _is_port(stated, first) or _stands_in(first.release, stated.release)
                if first is not stated and stated.path == file.path and not is_apart:
                    yield stated.release, first

    def _folders(self, file: File) -> set[str]:
        if file.kind == "marketplace":
            return {folder for folder, _ in self._entries(file)}
        if isinstance(file, Module):
            return {self._distributions.home_of(file).folder}
        return {folder_of(folder_of(file.path)) if file.kind == "plugin" else folder_of(file.path)}

    def _stated(self, folder: str) -> Iterator[Stated]:
        """In order of authority, without placeholders."""
        for stated in (*self._python(self._distributions.all.get(folder)), *self._others(folder)):
            if not _PLACEHOLDER.fullmatch(re.sub(r"^v(?=\d)", "", stated.release.version)):
                yield stated

    def _python(self, distribution: Distribution | None) -> Iterator[Stated]:
        if not distribution or not distribution.name:
            return
        is_dynamic = any(packaging.dynamic_version for packaging in distribution.packagings)
        files = [] if is_dynamic else list(distribution.manifests)
        # A dynamic version is most often read from one of these, and written into any other.
        holders = list(self._holders(distribution))
        files += holders if not is_dynamic or len(holders) == 1 else []
        yield from (
            Stated(file.path, release._replace(name=distribution.name))
            for file in files
            for release in file.facts(Release)
        )

    def _holders(self, distribution: Distribution) -> Iterator[Module]:
        modules = (m for m in self._built(distribution) if m.has(Release))
        own = (m for m in modules if not is_sample(m.path[len(distribution.folder) :]))
        for module in (m for m in own if m.role == "source" and m not in distribution.manifests):
            is_holder = module.path.rpartition("/")[2] in _HOLDERS
            package = (
                self._project.view(Modules).layout.name(module.folder) if is_holder else module.name
            )
            is_named = _key(package) == _key(distribution.name or "")
            if is_named or (is_holder and self._top_packages(distribution) == {package}):
                yield module

    def _built(self, distribution: Distribution) -> list[Module]:
        """With a package in `src`, what stands beside that is left out."""
        modules, src = self._distributions.modules[distribution], join(distribution.folder, "src")
        inside = [module for module in modules if is_within(module.path, src)]
        return inside if any(module.is_package for module in inside) else modules

    def _top_packages(self, distribution: Distribution) -> set[str]:
        own = (
            m
            for m in self._distributions.modules[distribution]
            if m.is_package and m.role == "source"
        )
        return {module.name.partition(".")[0] for module in own if not module.is_support_code}

    def _others(self, folder: str) -> Iterator[Stated]:
        for name, kind, initial in _BESIDE_PYTHON:
            if file := self._project.read_as(join(folder, name), kind):
                yield from (
                    Stated(file.path, r) for r in file.facts(Release) if r.version != initial
                )
        if plugin := self._project.read_as(join(folder, _PLUGIN), "plugin"):
            yield Stated(plugin.path, _release(plugin.first(Node) or Node()))
        yield from self._listings(folder)

    def _listings(self, folder: str) -> Iterator[Stated]:
        """Entries that share a folder are packages of their own."""
        above = [folder]
        while above[-1]:
            above.append(folder_of(above[-1]))
        for file in filter(
            None, (self._project.read_as(join(f, _MARKETPLACE), "marketplace") for f in above)
        ):
            own = [entry for home, entry in self._entries(file) if home == folder]
            yield from (Stated(file.path, _release(e)) for e in own if not own[1:])

    def _entries(self, file: File) -> Iterator[tuple[str, Node]]:
        root = file.first(Node) or Node()
        base = join(folder_of(folder_of(file.path)), root.at("metadata", "pluginRoot").text)
        for entry in root.at("plugins").items:
            if (
                entry.at("source").text
                and (home := resolve(base, entry.at("source").text)) is not None
            ):
                yield home, entry


def _release(manifest: Node) -> Release:
    version = manifest.at("version")
    return Release(version.text, version.line, version.column, manifest.at("name").text)


def _is_port(stated: Stated, first: Stated) -> bool:
    """npm's `shop` beside Python's `py-shop` is a package with releases of its own."""
    given = filter(None, (stated.release.name, first.release.name))
    names = {normalized(name.rpartition("/")[2]) for name in given}
    return stated.path.endswith("package.json") and len(names) > 1


def _stands_in(first: Release, other: Release) -> bool:
    """Long after the first release, a manifest with 0.0.1 gets its version as it is built."""
    return first.version == "0.0.1" and not other.version.startswith("0.")


def _key(name: str) -> str:
    return re.sub(r"^py(?:thon)?-|-(?:py|python|js|rs)$", "", normalized(name.rpartition("/")[2]))
