"""Tells a change's new findings by cause: one entry for each, on the line that was changed."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, partial

from lintwell.core.graph.cycles import reachable
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.wording import count, join_words
from lintwell.core.project.project import Project

_MODULE_CYCLE_RULES = ("import-crash", "import-cycle", "deferred-cycle")
_CYCLE_RULES = (*_MODULE_CYCLE_RULES, "package-cycle")
"""The rules that one import can set off together, with the gravest first."""
_MENDED_LINE_BY_LINE = ("forbidden-import", "house-rule", "layer-violation", "too-new")
_MAX_PLACES = 3


def told_once(findings: Sequence[Finding], project: Project) -> list[Finding]:
    """Return one finding for each cause, with the defects first. Without a base, return all."""
    if not project.base_projects:
        return list(findings)
    new_lines = cache(partial(_new_lines, project))

    def is_changed(finding: Finding) -> bool:
        return finding.line in new_lines(finding.path)

    entries = [_entry(cause, is_changed) for cause in _causes(findings)]
    return sorted(entries, key=lambda f: (f.kind != "defect", not is_changed(f), f.order))


def _causes(findings: Sequence[Finding]) -> Iterator[list[Finding]]:
    """Yield the sets of findings that are linked, directly or through others."""
    by_link: defaultdict[Hashable, list[int]] = defaultdict(list)
    in_module_cycles = {(f.path, f.line) for f in findings if f.rule in _MODULE_CYCLE_RULES}
    links = [list(_links(finding, in_module_cycles)) for finding in findings]
    for index, own_links in enumerate(links):
        for link in own_links:
            by_link[link].append(index)

    def linked_to(index: int) -> list[int]:
        return [other for link in links[index] for other in by_link.pop(link, ())]

    told: set[int] = set()
    for index in range(len(findings)):
        if index not in told:
            cause = reachable([index], linked_to)
            told |= cause
            yield [findings[member] for member in sorted(cause)]


def _links(finding: Finding, in_module_cycles: set[tuple[str, int]]) -> Iterator[Hashable]:
    place = finding.path, finding.line
    if finding.rule in _CYCLE_RULES:
        yield place
    if finding.rule == "duplicate-code":  # A file that was copied has many stretches alike.
        yield finding.path
    # Two cycles of modules are two causes, even if they join the same packages.
    is_by_product = finding.rule == "package-cycle" and place in in_module_cycles
    if finding.group and finding.rule not in _MENDED_LINE_BY_LINE and not is_by_product:
        yield finding.group


def _entry(cause: list[Finding], is_changed: Callable[[Finding], bool]) -> Finding:
    first = min(cause, key=lambda finding: (not is_changed(finding), _gravity(finding)))
    gravest = min(cause, key=_gravity)
    if _gravity(gravest) < _gravity(first) and first.rule in _CYCLE_RULES:
        first = gravest._replace(path=first.path, line=first.line, column=first.column)
    places = dict.fromkeys(f"{finding.path}:{finding.line}" for finding in cause)
    del places[f"{first.path}:{first.line}"]
    if first.rule == "duplicate-code":  # Its message names the places in other files.
        more = sum(finding.path == first.path for finding in cause) - 1
        rest = f" ({count(more, 'more copy', 'more copies')} in this file)" if more else ""
        return first._replace(message=first.message + rest)
    if not places:
        return first
    rest = f"also at {join_words(list(places))}"
    if len(places) > _MAX_PLACES:
        files = count(len({place.rpartition(":")[0] for place in places}), "file")
        rest = f"{len(cause) - 1:,} more findings in {files} follow from this"
    return first._replace(message=f"{first.message} ({rest})")


def _gravity(finding: Finding) -> tuple[bool, int, int]:
    """Return a key that sorts the gravest finding first."""
    rank = _CYCLE_RULES.index(finding.rule) if finding.rule in _CYCLE_RULES else 0
    return finding.kind != "defect", rank, -SEVERITIES.index(finding.severity)


def _new_lines(project: Project, path: str) -> set[int]:
    """Return the numbers of the lines whose text the file did not have before."""
    old = {line for base in project.base_projects for line in base.text_of(path).split("\n")}
    lines = enumerate(project.text_of(path).split("\n"), 1)
    return {number for number, line in lines if line not in old}
