"""Resolves imports as TypeScript and the bundlers do, with nothing installed or built."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import PurePosixPath
from posixpath import splitext
from typing import Any

from lintwell.core.project.paths import folder_of, join, resolve
from lintwell.core.project.project import Project
from lintwell.packs.languages.facts import Build
from lintwell.packs.languages.files import SourceFile, Sources
from lintwell.packs.languages.resolvers.tsconfig import TsConfigs

_SUFFIXES = (".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".json")
_COMPILED_FROM = {".js": (".ts", ".tsx", ".js", ".jsx", ".d.ts"), ".jsx": (".tsx", ".jsx")}
_COMPILED_FROM |= {".mjs": (".mts", ".mjs", ".d.mts"), ".cjs": (".cts", ".cjs", ".d.cts")}
_ADDED_BY_BUNDLERS = re.compile(r"(\.(ios|android|native|web))?\.([cm]?[jt]sx?|vue|svelte|coffee)$")
_OUTPUT_PATH = re.compile(r"^(?:\./)?(?:dist|lib|build|out)/(?:(?:esm?|cjs|types|src)/)?")


class ScriptResolver:
    def __init__(self, project: Project) -> None:
        self._tree = project.tree
        self._sources = project.view(Sources)
        self._packages = {folder: b for folder, b in self._sources.builds("javascript") if b.name}
        self._configs = TsConfigs(project, self._in_workspace)

    def resolve(self, text: str, file: SourceFile) -> str | None:
        stems = self._stems(_without_query(text), file)
        paths = (path for stem in stems for path in self._candidates(stem, text))
        return next(filter(self._tree.has_file, paths), None)

    def missing_path(self, text: str, file: SourceFile) -> str | None:
        """Return what an unresolved import asks for, if it is no library and no build makes it."""
        options = self._configs.options_for(file.path)
        is_own = _is_relative(text) or text.startswith(("@/", "~/"))
        stem = next(self._stems(_without_query(text), file), None) if is_own else None
        if not stem or stem.endswith(text) or options.keys() & {"rootDirs", "hasMissingBase"}:
            return None
        stems = {stem, f"{stem}/index", stem.removesuffix(".js")}
        is_gone = all(map(self._tree.lacks, self._candidates(stem, "")))
        return stem if is_gone and stems.isdisjoint(self._other_stems) else None

    def keeps_imports(self, file: SourceFile) -> bool:
        """Whether an import runs even if its names are used only as types."""
        options = self._configs.options_for(file.path)
        return bool(options.get("verbatimModuleSyntax") or options.get("preserveValueImports"))

    def _stems(self, text: str, file: SourceFile) -> Iterator[str]:
        """Yield the paths that an import may mean, before suffixes and index files are tried."""
        if _is_relative(text):
            yield from _paths_in(folder_of(file.path), [text])
            return
        options = self._configs.options_for(file.path)
        base = options.get("baseUrl")
        for target in _substitutions(options.get("paths"), text):
            if target.startswith("${configDir}"):
                yield from _paths_in(options["configDir"], [target.replace("${configDir}", ".")])
            else:
                yield from _paths_in(options["pathsBase"] if base is None else base, [target])
        if isinstance(base, str):
            yield from _paths_in(base, [text])
        for folder, build in self._sources.builds_above(file):
            yield from _with_sources(folder, _substitutions(build.imports, text))
        yield from self._in_workspace(text)

    def _in_workspace(self, text: str) -> Iterator[str]:
        name = "/".join(text.split("/")[: 2 if text.startswith("@") else 1])
        if name in self._members:
            folder, build = self._members[name]
            subpath, exports = f".{text.removeprefix(name)}", build.exports
            if not (isinstance(exports, dict) and any(key.startswith(".") for key in exports)):
                exports = {".": exports}
            entries = build.entries if subpath == "." else []
            fallbacks = subpath, f"src/{subpath}"
            yield from _with_sources(folder, [*_substitutions(exports, subpath), *entries])
            yield from _paths_in(folder, fallbacks)

    def _candidates(self, stem: str, text: str) -> Iterator[str]:
        if not text.endswith(("/", ".")):
            base, suffix = splitext(stem)
            yield from (base + other for other in _COMPILED_FROM.get(suffix, [suffix]))
            yield from (stem + suffix for suffix in _SUFFIXES)
        entries = self._packages.get(stem, Build()).entries
        for entry in (*_with_sources(stem, entries), join(stem, "index")):
            yield from (entry + suffix for suffix in ("", *_SUFFIXES))

    @cached_property
    def _members(self) -> dict[str, tuple[str, Build]]:
        """The packages that can be imported by name: a workspace's, and those that export."""
        builds = self._sources.builds("javascript")
        globs = [f"/{resolve(folder, glob)}" for folder, b in builds for glob in b.workspaces]
        members = {}
        for folder, build in self._packages.items():
            is_listed = any(_matches(f"/{folder}", glob) for glob in globs)
            if is_listed or (build.exports and build.name not in members):
                members[build.name] = folder, build
        return members

    @cached_property
    def _other_stems(self) -> set[str]:
        return {_ADDED_BY_BUNDLERS.sub("", path) for path in self._tree.existing_paths}


def _matches(folder: str, glob: str) -> bool:
    if glob.endswith("**"):
        return folder.startswith(glob.rstrip("*"))
    return PurePosixPath(folder).match(glob)


def _is_relative(text: str) -> bool:
    return text.partition("/")[0] in (".", "..")


def _without_query(text: str) -> str:
    return re.sub(r"(?<=.)[?#!].*", "", text)


def _paths_in(folder: str, names: Iterable[str]) -> list[str]:
    return [path for name in names if (path := resolve(folder, name)) is not None]


def _with_sources(folder: str, targets: Iterable[str]) -> Iterator[str]:
    """Yield each target of a package.json, and then what it is probably compiled from."""
    for target in targets:
        source = re.sub(r"(?:\.d)?\.[cm]?[jt]s$", "", _OUTPUT_PATH.sub("src/", target))
        yield from _paths_in(folder, [target, source])


def _substitutions(table: object, text: str) -> list[str]:
    """Look an import up in `paths`, `exports` or `imports`. The longest prefix wins."""
    if not isinstance(table, dict):
        return []
    if text in table:
        return list(_strings_in(table[text]))
    for pattern in sorted(table, key=lambda pattern: -pattern.find("*")):
        prefix, star, suffix = pattern.partition("*")
        if star and text.startswith(prefix) and text.endswith(suffix):
            middle = text.removeprefix(prefix).removesuffix(suffix)
            return [target.replace("*", middle) for target in _strings_in(table[pattern])]
    return []


def _strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings_in(item)
