import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.consistency.dependencies.core import is_sample
from lintwell.packs.consistency.dependencies.distributions import (
    Distribution,
    Distributions,
    normalized,
)
from lintwell.packs.consistency.dependencies.neighbours import Neighbours
from lintwell.packs.consistency.dependencies.survey import Survey
from lintwell.packs.consistency.dependencies.usage import Dependencies
from lintwell.packs.consistency.text_search import TextSearch
from lintwell.packs.python.modules import Module
from lintwell.packs.python.packaging import GeneratedList, Requirement

_PINS_OF_A_FREEZE = 3
_HAS_REASON = re.compile(r"(?i)#.*(?:\b(?:for|by|requir|need|pin|fix|cve|secur|transit|see)|://)")
_IS_OFFERED = re.compile(r"(?i)\s*#(?:(?!\. ).)*(?:optional|recommend|for (?:the )?example)")
_WITH_CODE = (".ipynb", ".md", ".mdx", ".rst", ".pyx", ".j2", ".jinja", ".jinja2", ".mako", ".tpl")
_NOT_SCRIPTS = (".py", ".pyi", ".js", ".ts", "pyproject.toml", "setup.cfg", "LICENSE", "NOTICE")


def check(file: File, context: Context) -> Iterator[Hit]:
    if not file.has(Requirement) or file.has(GeneratedList) or is_sample(file.path):
        return
    lines = context.project.text_of(file.path).split("\n")
    distributions = context.project.view(Distributions)
    for home in distributions.all.values():
        here = (found.requirement for found in home.at_run_time if found.file.path == file.path)
        own = [r for r in here if not _has_reason(r, lines)]
        if own and home.is_measured and _has_readable_code(distributions.modules[home]):
            yield from _unused(own, home, context)


def _has_reason(requirement: Requirement, lines: list[str]) -> bool:
    """A comment gives one, a source picks its build, or a marker says where it is lacking."""
    line = "".join(lines[requirement.line - 1 : requirement.line])
    above = takewhile(str.strip, reversed(lines[: requirement.line]))
    is_explained = _HAS_REASON.search(line) or any(map(_IS_OFFERED.match, above))
    return bool(requirement.marker or requirement.has_source or is_explained)


def _unused(requirements: list[Requirement], home: Distribution, context: Context) -> Iterator[Hit]:
    dependencies = context.project.view(Dependencies)
    idle = {
        r: Neighbours(r.name, home, dependencies)
        for r in requirements
        if not dependencies.is_imported(r.name, home) and not dependencies.is_tool(r.name)
    }
    if sum(neighbours.may_have_brought_it for neighbours in idle.values()) > _PINS_OF_A_FREEZE:
        return
    passed = set(map(normalized, context.options["ignore"]))
    where = f" under {home.folder}" if home.folder else ""
    for requirement, neighbours in idle.items():
        name = requirement.name
        if name in passed or _may_serve(name, neighbours, dependencies.survey):
            continue
        if not _is_for_a_member(name, home, dependencies) and not _is_named(
            name, dependencies, context
        ):
            message = f"`{name}` is declared, but no module{where} imports it or names it"
            yield Hit(message, requirement.line, symbol=name)


def _has_readable_code(modules: list[Module]) -> bool:
    """Without code of its own, a distribution is there to install the others."""
    has_code = any(m.role == "source" and not m.is_support_code for m in modules)
    return has_code and all(module.is_read for module in modules)


def _may_serve(name: str, neighbours: Neighbours, survey: Survey) -> bool:
    """As a tool, a pin or a back end. The survey must rule that out."""
    if name not in survey.names:
        return "-" in name or not neighbours.are_none
    is_wanted = neighbours.need_it or neighbours.can_use_it
    return is_wanted or not (survey.entry(name).is_library and neighbours.are_known)


def _is_for_a_member(name: str, home: Distribution, dependencies: Dependencies) -> bool:
    """It is one, or one imports it. Only between two manifests is it clear whose code is whose."""
    homes = dependencies.distributions.all.values()
    members = (m for m in homes if name not in m.available or not (m.manifests and home.manifests))
    return any(
        name == normalized(m.name or "") or dependencies.is_imported(name, m) for m in members
    )


def _is_named(name: str, dependencies: Dependencies, context: Context) -> bool:
    """As a backend in a string, as a program in a script, or in an import outside the modules."""
    corpus = context.project.view(TextSearch)
    for word in dict.fromkeys([*dependencies.import_names(name), name]):
        in_python = rf"""(?i)(?:["'](?:[\w.]*[+.])?|-m\W+){re.escape(word)}(?:["'.:+]|\s+-)"""
        in_python = rf"(?i)\b{word}\b" if dependencies.is_passed_in(name) else in_python
        elsewhere = rf"(?im)(?:^|[\s\"'/]){re.escape(word)}(?:[.:]\w| +[\w-]|\", )"
        code = (
            p
            for p in corpus.files_with(word, in_python)
            if p.endswith(".py") and not p.endswith("setup.py")
        )
        settings = (p for p in corpus.files_with(word, elsewhere) if not p.endswith(_NOT_SCRIPTS))
        if any(code) or any(settings):
            return True
    return _is_shown(name, dependencies, context)


def _is_shown(name: str, dependencies: Dependencies, context: Context) -> bool:
    """Imported, or named as a setting, by a notebook, an example in the docs or a template."""
    project = context.project
    words = "|".join(map(re.escape, dependencies.import_names(name)))
    forms = rf"""\bimport (?:{words})\b|\bfrom (?:{words})\b\S* import |["'](?:{words})\.\w"""
    statement = re.compile(forms.encode())
    for path in (p for p in project.paths if p.endswith(_WITH_CODE)):
        with suppress(OSError):
            if statement.search(project.source.read(path)):
                return True
    return False
