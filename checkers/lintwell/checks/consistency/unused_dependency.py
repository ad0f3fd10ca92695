import re
from collections.abc import Iterator
from contextlib import suppress

from lintwell.checks.context import Context
from lintwell.graph.repository.corpus import Corpus
from lintwell.graph.repository.dependencies import Dependencies
from lintwell.graph.repository.distributions import Distribution, Distributions, normalized
from lintwell.model.finding import Hit
from lintwell.model.packaging import Frozen, Requirement
from lintwell.project.files import File

_PINS_OF_A_FREEZE = 3
_HAS_REASON = re.compile(r"(?i)#.*(?:\b(?:for|by|requir|need|pin|fix|cve|secur|transit|see)|://)")
_WITH_CODE = (".ipynb", ".md", ".mdx", ".rst", ".pyx", ".j2", ".jinja", ".jinja2", ".mako", ".tpl")
_NOT_SCRIPTS = (".py", ".pyi", ".js", ".ts", "pyproject.toml", "setup.cfg", "LICENSE", "NOTICE")


def check(file: File, context: Context) -> Iterator[Hit]:
    if not file.has(Requirement) or file.has(Frozen):
        return
    lines = context.views.project.text_of(file.path).split("\n")
    for home in context.views.made_by(Distributions).all.values():
        here = (found.requirement for found in home.at_run_time if found.file.path == file.path)
        own = [r for r in here if not _has_reason(r, lines)]
        if own and home.is_measured:
            yield from _unused(own, home, context)


def _has_reason(requirement: Requirement, lines: list[str]) -> bool:
    """A comment gives one, a source picks its build, or a marker says where it is lacking."""
    line = "".join(lines[requirement.line - 1 : requirement.line])
    return bool(requirement.marker or requirement.has_source or _HAS_REASON.search(line))


def _unused(requirements: list[Requirement], home: Distribution, context: Context) -> Iterator[Hit]:
    dependencies = context.views.made_by(Dependencies)
    idle = [r for r in requirements if not dependencies.is_imported(r.name, home)]
    companions = [r for r in idle if dependencies.is_companion(r.name, home.available - {r.name})]
    if companions[_PINS_OF_A_FREEZE:]:
        return
    passed = {*map(normalized, context.options["ignore"]), *(r.name for r in companions)}
    where = f" under {home.folder}" if home.folder else ""
    sure = (r for r in idle if r.name not in passed and _is_sure(r, home, dependencies))
    for name, line in ((r.name, r.line) for r in sure):
        if not _is_named(name, dependencies, context):
            yield Hit(
                f"`{name}` is declared, but no module{where} imports it or names it",
                line,
                symbol=name,
            )


def _is_sure(requirement: Requirement, home: Distribution, dependencies: Dependencies) -> bool:
    name, modules = requirement.name, dependencies.distributions.modules[home]
    # Without code of its own, a distribution is there to install the others.
    has_code = any(m.role == "source" and not m.is_beside_product for m in modules)
    if not has_code or not all(module.is_read for module in modules):
        return False
    if dependencies.is_tool(name) or dependencies.may_serve(requirement, home.available - {name}):
        return False
    # An unknown one could be a plugin, or the source of an import that nothing else accounts for.
    is_known = dependencies.is_known(name) or dependencies.stands_alone(name)
    is_told = is_known or not ("-" in name or dependencies.has_strangers(home))
    return is_told and not _is_for_a_member(name, dependencies)


def _is_for_a_member(name: str, dependencies: Dependencies) -> bool:
    """It is one, or one imports it without declaring it in a manifest of its own."""
    homes = dependencies.distributions.all.values()
    members = (m for m in homes if name not in m.available or not m.manifests)
    return any(
        name == normalized(m.name or "") or dependencies.is_imported(name, m) for m in members
    )


def _is_named(name: str, dependencies: Dependencies, context: Context) -> bool:
    """As a backend in a string, as a program in a script, or in an import outside the modules."""
    corpus = context.views.made_by(Corpus)
    for word in dict.fromkeys([*dependencies.import_names(name), name]):
        in_python = rf"""(?i)(?:["'](?:[\w.]*[+.])?|-m\W+){re.escape(word)}(?:["'.:+]|\s+-)"""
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
    """Imported by what is no module: a notebook, an example in the docs, a template."""
    project = context.views.project
    words = "|".join(map(re.escape, dependencies.import_names(name)))
    statement = re.compile(rf"\bimport (?:{words})\b|\bfrom (?:{words})\b\S* import ".encode())
    for path in (p for p in project.paths if p.endswith(_WITH_CODE)):
        with suppress(OSError):
            if statement.search(project.source.read(path)):
                return True
    return False
