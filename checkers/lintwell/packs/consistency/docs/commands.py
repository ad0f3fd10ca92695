"""Checks that the scripts, make or npm targets, extras and flags in a shell command exist."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise, takewhile
from typing import TypeAlias

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.paths import folder_of, join, resolve
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distribution, Distributions
from lintwell.packs.consistency.docs.names import NameChecker
from lintwell.packs.consistency.docs.verdict import UNKNOWN, Verdict
from lintwell.packs.consistency.facts import BuildTargets
from lintwell.packs.consistency.text_search import TextSearch
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.interface import Flags
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import Packaging, normalized

_PYTHON_COMMAND = re.compile(r"python[\d.]*|py")
_INTERPRETER = re.compile(r"bash|sh|zsh|source|\.|python[\d.]*|node|pwsh")
_PLAIN_PATH = re.compile(r"(?!/)[\w./-]+")
_SCRIPT_PATH = re.compile(r".*\.(?:sh|bash|py|js|mjs|ps1)")
_NAME_WITH_EXTRAS = re.compile(r"([\w.-]+)/?\[([\w, .-]+)\]")
_LONG_FLAG = re.compile(r"--[A-Za-z][\w-]*")
_MAY_DEFINE_FLAGS = re.compile(r"""["'/]--\w|typer|click|argparse|add_argument|core\.management""")
_PLACEHOLDER_EXTRA = re.compile(
    r"(?i)(?:^|[-_])(?:bar|extra|feature|foo|name|option)s?(?:$|[-_\d])|^\W|^$"
    r"|(?:^|[-_])(?:backend|driver|framework|integration|provider)$"
)
_PROSE_WORDS = frozenset({"a", "and", "or", "sure", "the", "to", "your"})
_BUILD_FILES = {"makefile": ("GNUmakefile", "makefile", "Makefile"), "npm": ("package.json",)}

Verdicts: TypeAlias = Iterator[tuple[str, Verdict]]
"""Each thing that a command names, as it is written, with whether it exists."""


class CommandChecker:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._modules = project.view(Modules)
        self._distributions = project.view(Distributions).all.values()
        self._accepted_flags = cache(self._read_flags)

    def check_files(self, words: Sequence[str], folder: str) -> Verdicts:
        """Check the scripts that a command runs, and the requirements files that it installs."""
        names = [_script_path(words)]
        if "install" in words:
            names += [path for flag, path in pairwise(words) if flag in ("-r", "--requirement")]
        for name in filter(_PLAIN_PATH.fullmatch, names):
            if (path := resolve(folder, name)) is not None:
                yield name, self.check_exists(path)

    def script_text(self, words: Sequence[str], folder: str) -> str:
        """Return the text of the repository's script that a command runs, or an empty string."""
        script = _script_path(words)
        path = resolve(folder, script) if script else None
        return self._project.text_of(path) if path and self._project.tree.has(path) else ""

    def check_exists(self, path: str) -> Verdict:
        if self._project.tree.lacks(path):
            return Verdict(False, f"there is no {path}", path)
        return Verdict(True if self._project.tree.has(path) else None, path=path)

    def check_targets(self, words: Sequence[str], folder: str) -> Verdicts:
        """Check the targets of `make`, or the script of `npm run`."""
        kind, names = _requested_targets(words)
        if not names:
            return
        paths = [join(folder, file_name) for file_name in _BUILD_FILES[kind]]
        file = next(filter(None, (self._project.read_as(path, kind) for path in paths)), None)
        if file and (targets := file.first(BuildTargets)):
            yield from ((name, self._check_target(name, targets, file.path)) for name in names)
        elif any(base.read_as(paths[-1], kind) for base in self._project.base_projects):
            yield from ((name, self.check_exists(paths[-1])) for name in names)

    def check_extras(self, words: Sequence[str], current: Distribution | None) -> Verdicts:
        """Check the extras that a command installs. `current` is what `.` means, if known."""
        if words[0] == "uv":
            names = [name for flag, name in pairwise(words) if flag == "--extra"]
            yield from _check_extras(current, names)
        if "install" in words or "add" in words:
            for match in filter(None, map(_NAME_WITH_EXTRAS.match, words)):
                name, extras = match.groups()
                owner = current if name == "." else self._distribution_by_name.get(normalized(name))
                yield from _check_extras(owner, map(str.strip, extras.split(",")))

    def check_flags(self, words: Sequence[str]) -> Verdicts:
        """Check the long flags of a command, if it is one of the project's own."""
        if len(words) > 2 and _PYTHON_COMMAND.fullmatch(words[0]) and words[1] == "-m":
            package = self._project.view(NameChecker).packages.get(words[2])
            entry_point = self._modules.at((*package.location, "__main__")) if package else None
        else:
            entry_point = self._entry_points.get(words[0])
        for word in takewhile(lambda word: word != "--", words[1:]):
            flag = word.partition("=")[0]
            if entry_point and _LONG_FLAG.fullmatch(flag):
                yield flag, self._check_flag(flag, entry_point)

    def _check_flag(self, flag: str, entry_point: Module) -> Verdict:
        flags, path = self._accepted_flags(entry_point), entry_point.path
        is_abbreviation = flags.abbreviates and any(name.startswith(flag) for name in flags.names)
        if flag in flags.names or is_abbreviation:
            return Verdict(True, path=path)
        if flags.is_open or self._is_dict_key(flag):
            return UNKNOWN
        return Verdict(False, f"the command in {path} has no {flag}", path)

    def _is_dict_key(self, flag: str) -> bool:
        """Whether a flag's name is a key of some dict, of which a library may make options."""
        word = max(flag.split("-"), key=len)
        key = rf"""["']{flag[2:].replace("-", "[-_]")}["']\s*:"""
        return any(p.endswith(".py") for p in self._project.view(TextSearch).files_with(word, key))

    def _check_target(self, name: str, targets: BuildTargets, path: str) -> Verdict:
        patterns = (re.escape(target).replace("%", ".+") for target in targets.names)
        if any(re.fullmatch(pattern, name) for pattern in patterns):
            return Verdict(True, path=path)
        may_be_file = "." in name or not self._project.tree.lacks(join(folder_of(path), name))
        if targets.may_have_more or may_be_file:
            return UNKNOWN
        return Verdict(False, f"{path} has no `{name}`", path)

    @cached_property
    def _distribution_by_name(self) -> dict[str, Distribution]:
        return {normalized(d.name): d for d in reversed(self._distributions) if d.name}

    @cached_property
    def _entry_points(self) -> dict[str, Module | None]:
        """The module behind each command that the project installs."""
        layout, modules = self._modules.layout, {}
        for owner in self._distributions:
            for file, packaging in zip(owner.manifests, owner.packagings, strict=True):
                for command, name in packaging.commands.items():
                    location = layout.locate(layout.location(file.path), name)
                    modules[command] = self._modules.at(location)
        return modules

    def _read_flags(self, entry_point: Module) -> Flags:
        """Return the flags in a command's whole package, as subcommands often load by name."""
        project, layout, location = self._project, self._modules.layout, entry_point.location
        package = self._modules.sources_below(location[: len(layout.base(location)) + 1])
        imports = project.view(CachedImportGraph).run_time_targets
        modules = reachable([entry_point, *package], imports)
        paths = (module.path for module in modules if self._may_define_flags(module))
        files = [file for path in paths if (file := project.read_as(path, "interface"))]
        project.prepare(files)
        facts = [file.first(Flags) or Flags(is_open=True) for file in files]
        helpers = (name for flags in facts for name in flags.helpers)
        has_external_helper = not all(layout.locate(location, name) for name in helpers)
        return _merge_flags([*facts, Flags(is_open=has_external_helper)])

    def _may_define_flags(self, module: Module) -> bool:
        def search() -> bool:
            return bool(_MAY_DEFINE_FLAGS.search(self._project.text_of(module.path)))

        return bool(self._project.cache.get_or_compute(f"flags:{module.key}", search))


def _merge_flags(flags_per_file: list[Flags]) -> Flags:
    names, abbreviates, is_open, has_parser, _ = zip(*flags_per_file, strict=True)
    return Flags(set().union(*names), any(abbreviates), any(is_open) or not any(has_parser))


def _script_path(words: Sequence[str]) -> str:
    """Return the script or the local GitHub action that a command runs, or an empty string."""
    program = words[0]
    argument = next((word for word in words[1:] if not re.fullmatch("-[eux]+", word)), "")
    if program in ("source", ".") and "/" not in argument:  # They look for a bare name on PATH.
        return ""
    if program == "uses" or (_INTERPRETER.fullmatch(program) and _SCRIPT_PATH.fullmatch(argument)):
        return argument
    is_script = program.startswith("./") or (_SCRIPT_PATH.fullmatch(program) and "/" in program)
    return program if is_script else ""


def _requested_targets(words: Sequence[str]) -> tuple[str, list[str]]:
    """Return the kind of build file and the targets. A flag that could redirect it gives none."""
    names = [word for word in words[1:] if not re.fullmatch(r"-(?:[ks]|j\d+)|\w+=.*", word)]
    if any(name in _PROSE_WORDS or not re.fullmatch(r"\w[\w.:-]*", name) for name in names):
        return "", []
    if words[0] in ("npm", "pnpm") and names[:1] == ["run"]:
        return "npm", names[1:2]
    return ("makefile", names) if words[0] == "make" else ("", [])


def _check_extras(owner: Distribution | None, names: Iterable[str]) -> Verdicts:
    if not owner or not owner.name:
        return
    declaring = (file for file in owner.manifests if file.facts(Packaging)[0].declares != "nothing")
    path = next(declaring, owner.manifests[0]).path
    extra_lists = [packaging.extras for packaging in owner.packagings]
    declared = {normalized(extra) for extras in extra_lists if extras for extra in extras}
    for name in names:
        if normalized(name) in declared:
            yield name, Verdict(True, path=path)
        elif None in extra_lists or _PLACEHOLDER_EXTRA.search(name):
            yield name, UNKNOWN
        else:
            yield name, Verdict(False, f"{path} has no extra `{name}`", path)
