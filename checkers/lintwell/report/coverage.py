"""Which score categories, rules and languages a report covers, and which it has to leave out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.rule import Rule
from lintwell.core.model.wording import count, join_words
from lintwell.core.pack import all_packs
from lintwell.core.project.paths import is_template, is_within
from lintwell.core.project.project import Project
from lintwell.packs.python.contracts.view import Contracts
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.notebooks import LeftOut

_SUFFIXES_BY_KIND = {
    "C file": "c h",
    "C++ file": "cc cpp cxx hpp",
    "C# file": "cs",
    "Cython file": "pyx pxd",
    "Fortran file": "f f90",
    "Go file": "go",
    "Java file": "java",
    "JavaScript file": "js jsx mjs cjs",
    "Kotlin file": "kt",
    "PHP file": "php",
    "Ruby file": "rb",
    "Rust file": "rs",
    "shell script": "sh bash",
    "Svelte file": "svelte",
    "Swift file": "swift",
    "TypeScript file": "ts tsx mts cts",
    "Vue file": "vue",
}
_KIND_BY_SUFFIX = {end: kind for kind, ends in _SUFFIXES_BY_KIND.items() for end in ends.split()}
_MIN_FILES_FOR_A_REASON = 3
_NOUN_AND_NOTE_BY_REASON = {
    "syntax": ("notebook cell", "with a syntax error"),
    "language": ("notebook", "in another language than Python 3"),
    "git-lfs": ("notebook", "in Git LFS"),
}


def measured_categories(module: Module, analysis: Analysis) -> set[str]:
    rules = (rule for rule in analysis.rules_for(module) if _can_measure(rule, module))
    return {rule.category for rule in rules if rule.category}


def non_python_categories(analysis: Analysis) -> set[str]:
    """Return the categories of the non-Python rules, whose findings lower Python's score."""
    categories = set()
    for name in analysis.applicable_rules.difference(analysis.missing_from_baseline):
        rule = analysis.project.catalogue.rules[name]
        if rule.category and "python" not in rule.files:
            categories.add(rule.category)
    return categories


def default_rules_switched_off(modules: Sequence[Module], analysis: Analysis) -> list[str]:
    rule_sets = {frozenset(rule.name for rule in analysis.rules_for(module)) for module in modules}
    names = []
    for rule in analysis.project.catalogue.rules.values():
        is_expected = rule.default and rule.category and "python" in rule.files
        if is_expected and any(rule.name not in rule_set for rule_set in rule_sets):
            names.append(rule.name)
    return names


def unmeasured_phrases(
    modules: Sequence[Module], paths: Sequence[str], analysis: Analysis
) -> Iterator[str]:
    skipped: Counter[str] = Counter()
    for module in modules:
        rules = analysis.rules_for(module)
        skipped.update(rule.name for rule in rules if not _can_measure(rule, module))
    if module_count := max(skipped.values(), default=0):
        where = "" if module_count == len(modules) else f" in {count(module_count, 'module')}"
        yield f"{join_words(list(skipped))}{where} (declare requires-python or target-python)"
    for kind in analysis.project.view(Contracts).unsupported_types:
        yield f"import-linter contracts of type {kind}"
    yield from other_language_counts(paths, analysis.project)


def unread_notebook_phrases(project: Project, scope: str) -> Iterator[str]:
    reasons: Counter[str] = Counter()
    for notebook in project.view(Modules).notebooks:
        if is_within(notebook.path, scope):
            reasons.update(part.reason for part in notebook.facts(LeftOut))
    for reason, number in reasons.most_common():
        noun, note = _NOUN_AND_NOTE_BY_REASON[reason]
        yield f"{count(number, noun)} {note}"


def other_language_counts(paths: Iterable[str], project: Project) -> list[str]:
    """Count the files that no pack reads as code. For several, say why if a pack could."""
    found, reasons = _files_of_codebases(project)
    unread = (path for path in paths if "." in path and (path in reasons or path not in found))
    counts = Counter((_file_kind(path), reasons.get(path)) for path in unread)
    totals = Counter(noun for noun, _ in counts.elements())
    phrases = []
    for (noun, reason), number in counts.most_common():
        if noun:
            note = f" ({reason})" if reason and totals[noun] >= _MIN_FILES_FOR_A_REASON else ""
            phrases.append(count(number, noun) + note)
    return phrases


def _files_of_codebases(project: Project) -> tuple[set[str], dict[str, str]]:
    """Return the paths that packs take for code, and why they do not read each of some others."""
    found: set[str] = set()
    reasons: dict[str, str] = {}
    for pack in all_packs():
        if pack.unread_files:
            found.update(project.found_by(pack))
            reasons.update(pack.load(pack.unread_files)(project))
    return found, reasons


def _file_kind(path: str) -> str | None:
    suffix = path.rpartition(".")[2]
    if suffix == "py" and is_template(path):
        return "Python template"
    return _KIND_BY_SUFFIX.get(suffix)


def _can_measure(rule: Rule, module: Module) -> bool:
    return rule.needs is None or module.settings.target is not None
