"""Describes and finds the *packs*: sets of rules, each with the code that they need.

A pack is a folder under `lintwell/packs` whose `__init__.py` assigns a `Pack` to `PACK`. Every run
imports those declarations, so they name their code as `"module:name"`, relative to the pack's
folder, and that code is imported only when it is needed. docs/architecture.md has an example.
A *reader* parses a file into records called *facts*. A *manifest* is a file like pyproject.toml.
"""

import importlib
import os
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any, NamedTuple

from lintwell.core.model.errors import LintwellError

_PACKAGE = "lintwell.packs"


class Aspect(NamedTuple):
    """Something beyond its own file that a finding can depend on, such as the import cycles."""

    affected: str
    """Names `affected(diff) -> set[path] | None`: the files in which a change of it can show."""
    covers: Sequence[str]
    """The names of the views, other files' types of fact and attributes of `Project` that it has.

    A check must use only these, which the tests enforce.
    `run_rule` stands for the hits of other rules.
    """


class FileKind(NamedTuple):
    """A kind of file. A rule's page lists under `files` the kinds that it reports in."""

    reader: str
    """Names `read(content: bytes) -> Facts`."""
    priority: int = 0
    """When two packs find the same file, it gets the kind with the higher priority."""
    only_by_name: bool = False
    """Whether a rule whose page says `files: all` leaves this kind out."""
    is_code: bool = False
    """Whether the pack's `shared_rules` apply to it."""


class Extra(NamedTuple):
    """The optional libraries without which a pack cannot read its files."""

    name: str
    """The name of the extra in pyproject.toml."""
    libraries: tuple[str, ...]
    """The modules that the extra installs."""
    suffixes: tuple[str, ...]
    """Files with these suffixes are counted in the note that says what went unchecked."""
    noun: str
    """What that note calls one such file."""
    rule_prefix: str = ""
    """The code prefix that selects all of the pack's rules, which switches the pack on."""
    setting: str = ""
    """The key in the configuration that switches on a pack without rules of its own."""


class Fix(NamedTuple):
    """How `lintwell fix` removes one rule's findings."""

    function: str
    """Names `fix(file, findings, project) -> ProposedFix`."""
    across_files: bool = False
    """If set, the function is `fix(findings, project, editable_paths) -> Iterable[ProposedFix]`.

    It is given one group of findings, and yields the ways to fix them, the best first.
    """
    note: str = ""
    """A sentence to print when the fix was used."""


class Command(NamedTuple):
    """A subcommand of `lintwell`."""

    module: str
    """Names a module that has `add_arguments(parser)` and `run(arguments) -> int`."""
    help: str


class Pack(NamedTuple):
    families: Sequence[str] = ()
    """Its folders under `rules/`. The check of the rule `a-b` is the pack's `checks/a_b.py`."""
    extra: Extra | None = None
    standalone: bool = False
    """Whether a repository with only this pack's files is ready to be checked, for `doctor`."""

    kinds: Mapping[str, FileKind] = {}
    find_files: str | None = None
    """Names `find_files(project) -> Mapping[path, kind]`, called once those files are needed."""
    find_code: str | None = None
    """Names `find_code(project) -> Mapping[path, File]`, for the files that every run reads."""
    manifests: Mapping[str, str] = {}
    """The reader for each file name that can hold a folder's settings, by falling precedence."""
    python_hints: str | None = None
    """Names `python_hints(folder, source, cache) -> Iterable[PythonHint]`.

    They say which Python a folder is written for, and are used if no manifest declares that.
    """
    linter_settings: Mapping[str, str] = {}
    """The reader for each file name that can configure another linter, by falling precedence."""
    package_roots: str | None = None
    """Names `package_roots(project) -> Iterable[folder]`, the folders released on their own."""
    hook_types: Sequence[str] = ()
    """pre-commit's names for the types of file that the `lintwell` hook must be given."""

    codebase: str | None = None
    """Names a subclass of `Codebase`, if the files that it finds are code in another language.

    The report gives each such language a scorecard, so the pack needs none of its own.
    """
    shared_rules: Sequence[str] = ()
    """The Python pack's rules for which it has checks of its own, in its kinds of file."""
    unread_files: str | None = None
    """Names `unread_files(project) -> Mapping[path, reason]`, for the report's "Not measured"."""

    tables: Mapping[str, str] = {}
    """For each of its keys in the configuration, names `validate(value)`.

    A member of a monorepo adds to a table, and replaces any other value.
    """
    option_types: Mapping[str, str] = {}
    """For each type of rule option that it adds, names `validate(value)`."""

    aspects: Mapping[str, Aspect] = {}
    """What each word that it offers for `depends-on` stands for."""
    layout_facts: Sequence[str] = ()
    """The types of fact that decide its files' names and roles, which any check may thus read."""
    affects_every_file: str | None = None
    """Names `affects_every_file(diff) -> bool`. If true, unchanged files are checked too."""

    scorecards: str | None = None
    """Names `scorecards(project, findings, scope) -> Sequence[PackScorecard]`.

    It is called only if the pack has found files, and `section` only if there is a scorecard.
    """
    section: str | None = None
    """Names `section(analysis, scope, advice_by_scorecard) -> Section`, its part of the report."""
    empty_json: Mapping[str, Any] = {}
    """Its keys in the JSON report when `section` is not called."""
    plan_questions: str | None = None
    """Names `plan_questions(project) -> Iterable[(path, id, text)]`, for `lintwell plan`."""
    fixes: Mapping[str, Fix] = {}
    """The fix for each rule that has one, in the order in which they are tried."""
    commands: Mapping[str, Command] = {}

    name: str = ""
    """The name of the pack's folder, which `all_packs` fills in."""

    def load(self, reference: str) -> Any:
        """Import the object or the module that a field of this declaration names."""
        return load(f"{self.name}.{reference}")

    @property
    def is_installed(self) -> bool:
        """Whether the libraries that it needs can be imported."""
        return self.extra is None or all(map(find_spec, self.extra.libraries))


@cache
def all_packs() -> Sequence[Pack]:
    """Return the declaration of every pack, in the order of their names."""
    (folder,) = importlib.import_module(_PACKAGE).__path__
    packs = []
    for name in sorted(os.listdir(folder)):
        if os.path.isfile(os.path.join(folder, name, "__init__.py")):
            packs.append(load(f"{name}:PACK")._replace(name=name))
    return packs


@cache
def pack_named(name: str) -> Pack:
    return next(pack for pack in all_packs() if pack.name == name)


@cache
def file_kinds() -> Mapping[str, FileKind]:
    """Return every pack's kinds of file, with their readers in the form that `load` takes."""
    kinds = {}
    for pack in all_packs():
        for name, kind in pack.kinds.items():
            if name in kinds:
                raise LintwellError(f"two packs declare the kind of file {name!r}")
            kinds[name] = kind._replace(reader=f"{pack.name}.{kind.reader}")
    return kinds


@cache
def packs_by_code_kind() -> Mapping[str, Pack]:
    """Return the pack that checks the shared rules in each kind of file."""
    return {name: pack for pack in all_packs() for name, kind in pack.kinds.items() if kind.is_code}


@cache
def manifest_readers() -> Mapping[str, str]:
    """Return a reference to the reader of each manifest, by its file name."""
    readers = {}
    for pack in all_packs():
        for name, reader in pack.manifests.items():
            readers[name] = f"{pack.name}.{reader}"
    return readers


@cache
def all_aspects() -> Mapping[str, Aspect]:
    """Return every pack's aspects, with their functions in the form that `load` takes."""
    aspects = {}
    for pack in all_packs():
        for name, aspect in pack.aspects.items():
            aspects[name] = aspect._replace(affected=f"{pack.name}.{aspect.affected}")
    return aspects


def load(reference: str) -> Any:
    """Import `pack.module:name`, or a whole module if the reference has no colon."""
    module_name, _, name = reference.partition(":")
    module = importlib.import_module(f"{_PACKAGE}.{module_name}")
    return getattr(module, name) if name else module
