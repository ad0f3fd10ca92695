"""The enabled rules, run over the files of one project."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from lintwell.core.engine.baseline import Baseline
from lintwell.core.engine.checks import check_for
from lintwell.core.engine.context import Context, Inference
from lintwell.core.engine.extras import can_run, is_installed
from lintwell.core.model.errors import AddonError, ConfigError
from lintwell.core.model.facts import Suppression, Unreadable
from lintwell.core.model.finding import Finding, Hit
from lintwell.core.model.masking import masked
from lintwell.core.model.rule import Rule
from lintwell.core.model.suppression import is_suppressed
from lintwell.core.model.wording import figure, printable
from lintwell.core.project.files import CodeFile, File
from lintwell.core.project.project import Project
from lintwell.core.project.settings import Selection


class Result(NamedTuple):
    findings: list[Finding]
    suppressed: list[Finding]
    """Silenced by a comment or by `per-file-ignores`."""
    unread: Sequence[str] = ()
    """Other files, which the checked ones import and which could not be read."""
    old: Sequence[Finding] = ()
    """Set aside, because the baseline or an earlier commit has them."""

    @property
    def everything(self) -> list[Finding]:
        return sorted([*self.findings, *self.old], key=lambda finding: finding.order)

    @property
    def complete(self) -> bool:
        return not self.unread and not any(f.is_tool_error for f in (*self.findings, *self.old))

    def within(self, paths: Collection[str]) -> "Result":
        findings, suppressed, old = (
            [finding for finding in some if finding.path in paths]
            for some in (self.findings, self.suppressed, self.old)
        )
        return Result(findings, suppressed, self.unread, old)


class Analysis:
    def __init__(self, project: Project, selection: Selection, baseline: Baseline | None) -> None:
        self.project = project
        self.selection = selection
        self.baseline = baseline
        self._rules = project.catalogue.rules
        select, ignore = selection
        self._select = None if select is None else project.catalogue.selected_by(select)
        self._ignore = project.catalogue.matching(ignore)
        self._by_rule: dict[str, list[Finding]] = {}

    def of_earlier(self, project: Project) -> "Analysis":
        """Return an analysis of an earlier state, with the same rules and baseline as this one."""
        project.prepare(project.code.values())
        return Analysis(project, self.selection, self.baseline)

    @cached_property
    def switched_on(self) -> set[str]:
        """The rules that any file has and that are installed, in the baseline or not."""
        sets = {
            self.project.settings.enabled,
            *(f.settings.enabled for f in self.project.code.values()),
        }
        chosen = set().union(*sets) if self._select is None else set(self._select)
        rules = map(self._rules.__getitem__, chosen - self._ignore)
        return {r.name for r in rules if not r.always_on and is_installed(r, self.project)}

    @property
    def applicable(self) -> set[str]:
        """Those of them for which the project has files."""
        kinds, rules = self.project.kinds, map(self._rules.__getitem__, self.switched_on)
        return {r.name for r in rules if kinds.intersection(r.files) and can_run(r, self.project)}

    @property
    def missing_from_baseline(self) -> list[str]:
        """The rules that are skipped because the baseline was made without them."""
        uncovered = self.switched_on - self.baseline.rules if self.baseline else None
        skipped = uncovered & self.applicable if uncovered else ()
        return [name for name, rule in self._rules.items() if name in skipped and not rule.inferred]

    @property
    def deselected(self) -> list[Rule]:
        """Those that the command line leaves out."""
        chosen = (self._rules.keys() if self._select is None else self._select) - self._ignore
        return [
            rule for rule in self._rules.values() if not (rule.always_on or rule.name in chosen)
        ]

    def rules_for(self, file: File, *, inferred: bool = False) -> list[Rule]:
        """Those that are switched on for this file, and concern it."""
        enabled = file.settings.enabled if self._select is None else self._select
        enabled = enabled & self.baseline.rules if self.baseline else enabled
        return [
            rule
            for rule in self._rules.values()
            if rule.always_on or (rule.name in enabled and rule.name not in self._ignore)
            if _concerns(rule, file) and (inferred or not rule.inferred)
            if can_run(rule, self.project)
        ]

    def check(self, files: Collection[File], infer: Inference | None = None) -> Result:
        self.project.prepare(file for file in files if not isinstance(file, CodeFile))
        return self._check(
            ((file, self.rules_for(file, inferred=bool(infer))) for file in files), infer
        )

    def check_where(self, places: Mapping[str, Collection[str] | None]) -> Result:
        """Each rule in its paths, or everywhere for None. What is unreadable shows too."""
        wanted: defaultdict[str, set[str]] = defaultdict(set)
        files = self.project.files
        for name in filter(self._can_run, places):
            for path in self._paths_for(self._rules[name], places[name]):
                wanted[path].add(name)
        self.project.prepare(files[path] for path in wanted)
        for path in (path for path, file in self.project.code.items() if file.has(Unreadable)):
            wanted[path].add("unreadable-file")
        work = (
            (files[path], [rule for rule in self.rules_for(files[path]) if rule.name in names])
            for path, names in sorted(wanted.items())
        )
        return self._check(work, None)

    def _paths_for(self, rule: Rule, paths: Collection[str] | None) -> Iterable[str]:
        files = self.project.files
        if not rule.always_on and self.project.kinds.isdisjoint(rule.files):
            return ()
        present = files if paths is None else files.keys() & paths
        return (path for path in present if rule.always_on or files[path].kind in rule.files)

    def _can_run(self, name: str) -> bool:
        rule = self._rules[name]
        return (
            bool(rule.files) and not rule.inferred and (rule.always_on or name in self.switched_on)
        )

    def _check(self, work: Iterable[tuple[File, list[Rule]]], infer: Inference | None) -> Result:
        result = Result([], [])
        failures: set[str] = set()
        for file, rules in work:
            if found := [f for rule in rules for f in self._run(rule, file, infer, failures)]:
                self._sort_out(found, file, result)
        result.findings.sort(key=lambda finding: finding.order)
        return result

    def elsewhere(self, rules: Iterable[str], paths: Collection[str]) -> list[Finding]:
        """The findings of these rules in all other files."""
        files = self.project.files.values()
        for name in rules if len(paths) < len(files) else ():
            if name not in self._by_rule:
                self._by_rule[name] = [
                    f for f in self.check_where({name: None}).findings if f.rule == name
                ]
        found = (finding for name in rules for finding in self._by_rule.get(name, ()))
        return [finding for finding in found if finding.path not in paths]

    def fails_on(self, finding: Finding) -> bool:
        return self.project.files[finding.path].settings.fails_on(finding)

    def _hits(self, rule: Rule, file: File, infer: Inference | None = None) -> Iterable[Hit]:
        if _lacks_required_fact(rule, file) or not _concerns(rule, file):
            return ()
        options = file.settings.options[rule.name]
        context = Context(self.project, rule, options, lambda other: self._hits(other, file), infer)
        return check_for(rule)(file, context)

    def _run(
        self, rule: Rule, file: File, infer: Inference | None, failures: set[str]
    ) -> Iterator[Finding]:
        try:
            for hit in self._hits(rule, file, infer):
                yield complete(hit, rule, file.path, file.settings.options[rule.name].get("limit"))
        except ConfigError:
            raise
        except Exception as error:
            message = _failure(rule, error)
            if message not in failures:
                failures.add(message)
                yield complete(Hit(message), self._rules["internal-error"], file.path)

    def _sort_out(self, found: list[Finding], file: File, result: Result) -> None:
        ignored = file.settings.ignored_in(file.path)
        comments = file.facts(Suppression)
        for finding in found:
            rule = self._rules[finding.rule]
            silenced = rule.name in ignored or is_suppressed(finding.line, rule, comments)
            (result.suppressed if silenced and not rule.always_on else result.findings).append(
                finding
            )


def complete(hit: Hit, rule: Rule, path: str, limit: float | None = None) -> Finding:
    message, severity = hit.message, hit.severity or rule.severity
    limit = limit if hit.limit is None else hit.limit
    if hit.value is not None and limit is not None:
        message += f" ({figure(hit.value)} > {limit:.12g})"
        if hit.value > rule.high_limit(limit):
            severity = "high"
    return Finding(
        rule.code,
        rule.name,
        severity,
        path,
        hit.line,
        hit.column,
        printable(masked(message)),
        hit.symbol,
        hit.value,
        limit,
        hit.data,
    )


def _failure(rule: Rule, error: Exception) -> str:
    if isinstance(error, AddonError):
        return f"another package's rule {rule.name} failed: {error}"
    return f"lintwell failed while checking {rule.name}: {type(error).__name__}: {error}"


def _lacks_required_fact(rule: Rule, file: File) -> bool:
    if not rule.requires_fact or not isinstance(file, CodeFile):
        return False
    return not file.store.has(file.path, rule.requires_fact)


def _concerns(rule: Rule, file: File) -> bool:
    is_for_it = file.kind in rule.files or (rule.always_on and bool(rule.files))
    return is_for_it and not (rule.exempt and file.role in rule.exempt)
