"""Finds the libraries that notebooks import, and that neither they nor any list installs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_vendored
from lintwell.packs.consistency.dependencies.file_names import is_sample
from lintwell.packs.consistency.dependencies.supply import Supplies, Supply
from lintwell.packs.python import standard
from lintwell.packs.python.facts import Import
from lintwell.packs.python.lookup.broken_imports import faults_of_import
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.notebooks import Setup

_FOR_READERS = re.compile(
    r"(?i)(?<![a-z])(?:cookbook|demo|doc|documentation|example|guide|quickstart|tutorial)s?(?![a-z])"
)
_JUPYTER = frozenset({"ipykernel", "jupyter", "jupyterlab", "notebook"})
_FROM_THE_HOST = re.compile(r"(?:google\.colab|dbruntime|kaggle_secrets|piplite|micropip)\b")


class Undeclared(NamedTuple):
    notebook: Module
    statement: Import
    name: str
    """The dotted name that it asks for."""
    is_defect: bool
    """Whether the project's lists are evidently meant to run the notebook."""


def undeclared_in_notebooks(project: Project) -> list[list[Undeclared]]:
    """Return, for each library that a distribution lacks, its first import in each notebook."""
    by_library: dict[tuple[str, str], dict[Module, Undeclared]] = {}
    for notebook in project.view(Modules).notebooks:
        supply = project.view(Supplies).for_module(notebook)
        setup = notebook.first(Setup)
        if not setup or setup.installs_more or not _is_held(notebook, supply):
            continue
        is_defect = not setup.distributions and not _JUPYTER.isdisjoint(supply.home.every_name)
        for statement, name in _not_installed(notebook, setup, supply):
            if not any(faults_of_import(notebook, statement, project)):
                key = supply.home.folder, statement.module.partition(".")[0]
                found = Undeclared(notebook, statement, name, is_defect)
                by_library.setdefault(key, {}).setdefault(notebook, found)
    return [list(imports.values()) for imports in by_library.values()]


def _is_held(notebook: Module, supply: Supply) -> bool:
    """Whether it is the project's own work. The reader of a tutorial brings what it needs."""
    path = notebook.path
    if is_sample(path) or is_vendored(path) or _FOR_READERS.search(path):
        return False
    return supply.home.is_measured and not notebook.summary.has_inline_requirements


def _not_installed(notebook: Module, setup: Setup, supply: Supply) -> Iterator[tuple[Import, str]]:
    own = supply.index.along_with([*setup.distributions, "jupyter"], supply.home)
    passed = {*setup.modules, *supply.tried_in(notebook), *standard.modules()}
    for statement, name in supply.libraries_in(notebook):
        top = statement.module.partition(".")[0]
        if top in passed or statement.guarded or statement.timing == "typing":
            continue
        # A name that ends in a colon is a workspace member's, whose code is at hand.
        if name.endswith(":") or _FROM_THE_HOST.match(name) or supply.may_be_own(name, notebook):
            continue
        if supply.source_of(name) == "nowhere" and not supply.index.installs(own, name):
            yield statement, name
