"""Whether a shell command's script, target, extra or flag is there."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise, takewhile

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.paths import join, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import (
    Distribution,
    Distributions,
    normalized,
)
from lintwell.packs.consistency.docs.api import UNKNOWN, Api, Verdict
from lintwell.packs.consistency.facts import Scripts
from lintwell.packs.consistency.text_search import Corpus
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.interface import Flags
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import Packaging

_PYTHON = re.compile(r"python[\d.]*|py")
_RUNNER = re.compile(r"bash|sh|zsh|source|\.|python[\d.]*|node|pwsh")
_PLAIN_PATH = re.compile(r"(?!/)[\w./-]+")
_SCRIPT = re.compile(r".*\.(?:sh|bash|py|js|mjs|ps1)")
_WITH_EXTRAS = re.compile(r"([\w.-]+)/?\[([\w, .-]+)\]")
_FLAG = re.compile(r"--[A-Za-z][\w-]*")
_OPTIONS = re.compile(r"""["'/]--\w|typer|click|argparse|add_argument""")
_ANY_EXTRA = re.compile(
    r"(?i)(?:^|[-_])(?:bar|extra|feature|foo|name|option)s?(?:$|[-_\d])|^\W|^$"
    r"|(?:^|[-_])(?:backend|driver|framework|integration|provider)$"
)
_PROSE = frozenset({"a", "and", "or", "sure", "the", "to", "your"})
_MAKEFILES = ("GNUmakefile", "makefile", "Makefile")


class Commands:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._project = project
        self._distributions = project.view(Distributions)
        self._flags_behind = cache(self._read_flags)

    def files(self, words: Sequence[str], folder: str) -> Iterator[tuple[str, Verdict]]:
        """The scripts that it runs, and the lists that it installs."""
        named = _scripts(words)
        if "install" in words:
            named += [path for flag, path in pairwise(words) if flag in ("-r", "--requirement")]
        for written in filter(_PLAIN_PATH.fullmatch, named):
            if (path := resolve(folder, written)) is not None:
                yield written, self.has_path(path)

    def texts(self, words: Sequence[str], folder: str) -> Iterator[str]:
        """Those of the repository's scripts that it runs."""
        paths = (resolve(folder, written) for written in _scripts(words))
        return (self._project.text_of(p) for p in paths if p and self._project.tree.has(p))

    def has_path(self, path: str) -> Verdict:
        tree = self._project.tree
        holds = True if tree.has(path) else False if tree.lacks(path) else None
        return Verdict(holds, f"there is no {path}", path)

    def targets(self, words: Sequence[str], folder: str) -> Iterator[tuple[str, Verdict]]:
        """Of make, and of npm."""
        names, files = _wanted_targets(words)
        file = next(
            filter(None, (self._project.read_as(join(folder, n), kind) for n, kind in files)), None
        )
        if file and (scripts := file.first(Scripts)):
            yield from ((name, self._has_target(name, scripts, file.path)) for name in names)
        elif files and any(
            p.read_as(join(folder, files[-1][0]), files[-1][1]) for p in self._project.base_projects
        ):
            yield from ((name, self.has_path(join(folder, files[-1][0]))) for name in names)

    def extras(
        self, words: Sequence[str], here: Distribution | None
    ) -> Iterator[tuple[str, Verdict]]:
        """`here` is what `.` stands for, if that is known."""
        wanted = [
            (here, name) for flag, name in pairwise(words) if flag == "--extra" and words[0] == "uv"
        ]
        matches = map(_WITH_EXTRAS.match, words) if {"install", "add"}.intersection(words) else ()
        for match in filter(None, matches):
            owner = here if match[1] == "." else self._named.get(normalized(match[1]))
            wanted += [(owner, name.strip()) for name in match[2].split(",")]
        yield from (
            (name, _has_extra(owner, name)) for owner, name in wanted if owner and owner.name
        )

    def flags(self, words: Sequence[str]) -> Iterator[tuple[str, Verdict]]:
        is_module = bool(_PYTHON.fullmatch(words[0])) and words[1:2] == ["-m"] and len(words) > 2
        entry = self._main_of(words[2]) if is_module else self._entries.get(words[0])
        given = takewhile(lambda word: word != "--", words[1:]) if entry else ()
        for flag in (word.partition("=")[0] for word in given):
            if entry and _FLAG.fullmatch(flag):
                verdict = _has_flag(flag, self._flags_behind(entry), entry)
                yield flag, UNKNOWN if verdict.holds is False and self._is_a_key(flag) else verdict

    def _is_a_key(self, flag: str) -> bool:
        """A library can make an option of each entry of a table."""
        word = max(flag.split("-"), key=len)
        key = rf"""["']{flag[2:].replace("-", "[-_]")}["']\s*:"""
        return any(p.endswith(".py") for p in self._project.view(Corpus).files_with(word, key))

    def _has_target(self, name: str, scripts: Scripts, path: str) -> Verdict:
        patterns = (re.escape(target).replace("%", ".+") for target in scripts.names)
        if any(re.fullmatch(pattern, name) for pattern in patterns):
            return Verdict(True, path=path)
        is_file = "." in name or not self._project.tree.lacks(
            path.removesuffix(name_of(path)) + name
        )
        return (
            UNKNOWN
            if scripts.is_open or is_file
            else Verdict(False, f"{path} has no `{name}`", path)
        )

    @cached_property
    def _named(self) -> dict[str, Distribution]:
        return {normalized(d.name): d for d in reversed(self._distributions.all.values()) if d.name}

    @cached_property
    def _entries(self) -> dict[str, Module | None]:
        layout = self._project.view(Modules).layout
        return {
            name: self._project.view(Modules).at(layout.locate(layout.location(file.path), module))
            for distribution in self._distributions.all.values()
            for file, packaging in zip(distribution.manifests, distribution.packagings, strict=True)
            for name, module in packaging.commands.items()
        }

    def _main_of(self, name: str) -> Module | None:
        package = self._project.view(Api).packages.get(name)
        return package and self._project.view(Modules).at((*package.location, "__main__"))

    def _read_flags(self, entry: Module) -> Flags:
        """Subcommands are often loaded by name, so all of the package counts."""
        own = self._project.view(Modules).sources_below(
            entry.location[: len(self._project.view(Modules).layout.base(entry.location)) + 1]
        )
        modules = reachable([entry, *own], self._project.view(CachedImportGraph).run_time_targets)
        near = (m.path for m in modules if _OPTIONS.search(self._project.text_of(m.path)))
        files = list(filter(None, (self._project.read_as(path, "interface") for path in near)))
        self._project.prepare(files)
        found = [file.first(Flags) or Flags(is_open=True) for file in files]
        helpers = (name for flags in found for name in flags.helpers)
        is_shared = not all(
            self._project.view(Modules).layout.locate(entry.location, name) for name in helpers
        )
        return _merged([*found, Flags(is_open=is_shared)])


def _merged(found: list[Flags]) -> Flags:
    names, abbreviates, is_open, has_parser, _ = zip(*found, strict=True)
    return Flags(set().union(*names), any(abbreviates), any(is_open) or not any(has_parser))


def _scripts(words: Sequence[str]) -> list[str]:
    first, rest = words[0], [word for word in words[1:] if not re.fullmatch("-[eux]+", word)]
    given = "".join(rest[:1])
    if first in ("source", ".") and "/" not in given:  # They look for a bare name on PATH.
        return []
    if first == "uses" or (_RUNNER.fullmatch(first) and _SCRIPT.fullmatch(given)):
        return [given]
    return [first] if first.startswith("./") or (_SCRIPT.fullmatch(first) and "/" in first) else []


def _wanted_targets(words: Sequence[str]) -> tuple[list[str], list[tuple[str, str]]]:
    """Their names, and the files that could hold them. None with a flag that could redirect it."""
    names = [word for word in words[1:] if not re.fullmatch(r"-(?:[ks]|j\d+)|\w+=.*", word)]
    is_prose = not _PROSE.isdisjoint(names)
    if is_prose or not all(re.fullmatch(r"\w[\w.:-]*", name) for name in names):
        return [], []
    if words[0] in ("npm", "pnpm") and names[:1] == ["run"]:
        return names[1:2], [("package.json", "npm")]
    return names, [(name, "makefile") for name in _MAKEFILES if words[0] == "make"]


def _has_extra(distribution: Distribution, name: str) -> Verdict:
    stating = (f for f in distribution.manifests if f.facts(Packaging)[0].declares != "nothing")
    path = next(stating, distribution.manifests[0]).path
    lists = [packaging.extras for packaging in distribution.packagings]
    if normalized(name) in {normalized(extra) for extras in lists for extra in extras or ()}:
        return Verdict(True, path=path)
    is_unsure = None in lists or _ANY_EXTRA.search(name)
    return UNKNOWN if is_unsure else Verdict(False, f"{path} has no extra `{name}`", path)


def _has_flag(flag: str, flags: Flags, entry: Module) -> Verdict:
    if flag in flags.names or (flags.abbreviates and any(n.startswith(flag) for n in flags.names)):
        return Verdict(True, path=entry.path)
    return (
        UNKNOWN
        if flags.is_open
        else Verdict(False, f"the command in {entry.path} has no {flag}", entry.path)
    )
