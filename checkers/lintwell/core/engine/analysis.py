"""An `Analysis` runs the enabled rules over the files of one project, and returns a `Result`."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple, cast

from lintwell.core.engine.baseline import Baseline
from lintwell.core.engine.checks import check_for
from lintwell.core.engine.context import Context, Inference, LimitedProject
from lintwell.core.engine.extras import can_run, is_installed
from lintwell.core.model.errors import AddonError, ConfigError
from lintwell.core.model.facts import Suppression, Unreadable
from lintwell.core.model.finding import Finding, Hit
from lintwell.core.model.masking import masked
from lintwell.core.model.rule import Rule
from lintwell.core.model.suppression import is_suppressed
from lintwell.core.model.wording import number_text, printable
from lintwell.core.pack import all_aspects, all_packs, packs_by_code_kind
from lintwell.core.project.files import CodeFile, File
from lintwell.core.project.limits import STRICT_VARIABLE
from lintwell.core.project.project import Project
from lintwell.core.project.settings import Selection


class Result(NamedTuple):
    findings: list[Finding]
    suppressed: list[Finding]
    """The findings that a comment or `per-file-ignores` silences."""
    unreadable_paths: Sequence[str] = ()
    """The paths of the unreadable files that the checked files import."""
    old: Sequence[Finding] = ()
    """The findings that the baseline or an earlier commit already has."""

    @property
    def all_findings(self) -> list[Finding]:
        return sorted([*self.findings, *self.old], key=lambda finding: finding.order)

    @property
    def complete(self) -> bool:
        """Whether every file could be read, and no rule crashed."""
        has_error = any(finding.is_tool_error for finding in (*self.findings, *self.old))
        return not self.unreadable_paths and not has_error

    def within(self, paths: Collection[str]) -> "Result":
        def keep(findings: Iterable[Finding]) -> list[Finding]:
            return [finding for finding in findings if finding.path in paths]

        return Result(
            keep(self.findings), keep(self.suppressed), self.unreadable_paths, keep(self.old)
        )


class Analysis:
    def __init__(self, project: Project, selection: Selection, baseline: Baseline | None) -> None:
        self.project = project
        self.selection = selection
        self.baseline = baseline
        self._rules = project.catalogue.rules
        select, ignore, _ = selection
        self._selected = None if select is None else project.catalogue.selected_by(select)
        self._ignored = project.catalogue.matching(ignore)
        self._limited_project = cast(Project, LimitedProject(project))
        self._allowed_by_rule = {name: _allowed_uses(rule) for name, rule in self._rules.items()}
        self._rules_by_key: dict[object, list[Rule]] = {}
        self._findings_by_rule: dict[str, list[Finding]] = {}

    def for_earlier_state(self, project: Project) -> "Analysis":
        """Return an analysis of an earlier state, with the same rules and baseline as this one."""
        project.prepare(project.code.values())
        return Analysis(project, self.selection, self.baseline)

    @cached_property
    def enabled_rules(self) -> set[str]:
        """The names of the installed rules that any file enables, whatever the baseline covers."""
        project, enabled = self.project, set(self.enabled_outside_codebases)
        shared = {name for pack in project.packs for name in pack.shared_rules} - self._ignored
        if shared and self._selected is None:
            for settings in project.configuration.members.values():
                enabled |= shared & settings.enabled_in_other_languages
        return enabled

    @cached_property
    def enabled_outside_codebases(self) -> set[str]:
        enabled = self._selected
        if enabled is None:
            distinct = {file.folder_settings.enabled for file in self.project.code.values()}
            enabled = self.project.settings.enabled.union(*distinct)
        rules = [self._rules[name] for name in enabled - self._ignored]
        return {r.name for r in rules if not r.always_on and is_installed(r, self.project)}

    @property
    def applicable_rules(self) -> set[str]:
        """The names of the enabled rules for which the project has files."""
        kinds = self.project.kinds
        rules = [self._rules[name] for name in self.enabled_rules]
        return {r.name for r in rules if kinds.intersection(r.files) and can_run(r, self.project)}

    @property
    def missing_from_baseline(self) -> list[str]:
        """The rules that are skipped because the baseline was made without them."""
        if not self.baseline or self.enabled_rules <= self.baseline.rules:
            return []
        skipped = self.applicable_rules - self.baseline.rules
        return [name for name, rule in self._rules.items() if name in skipped and not rule.inferred]

    @property
    def deselected(self) -> list[Rule]:
        """The rules that `--select` or `--ignore` leaves out."""
        chosen = (self._rules.keys() if self._selected is None else self._selected) - self._ignored
        return [r for r in self._rules.values() if not r.always_on and r.name not in chosen]

    def rules_for(self, file: File, *, inferred: bool = False) -> list[Rule]:
        """Return the rules to run on a file. `inferred` adds those that need type inference."""
        enabled = file.settings.enabled if self._selected is None else self._selected
        key = frozenset(enabled), file.kind, file.role, inferred
        if key not in self._rules_by_key:
            self._rules_by_key[key] = self._choose_rules(key[0], file, inferred)
        return self._rules_by_key[key]

    def _choose_rules(self, enabled: frozenset[str], file: File, inferred: bool) -> list[Rule]:
        if self.baseline:
            enabled = enabled & self.baseline.rules
        rules = []
        for rule in self._rules.values():
            is_on = rule.always_on or (rule.name in enabled and rule.name not in self._ignored)
            if not is_on or (rule.inferred and not inferred):
                continue
            if _applies_to(rule, file) and can_run(rule, self.project):
                rules.append(rule)
        return rules

    def check(self, files: Collection[File], infer: Inference | None = None) -> Result:
        self.project.prepare(file for file in files if not isinstance(file, CodeFile))
        readings = (reading for file in files for reading in self.project.readings_of(file))
        work = ((file, self.rules_for(file, inferred=bool(infer))) for file in readings)
        return self._run_all(work, infer)

    def check_by_rule(self, paths_by_rule: Mapping[str, Collection[str] | None]) -> Result:
        """Run each rule on its paths (None means all), and report every unreadable code file."""
        rules_by_path: defaultdict[str, set[str]] = defaultdict(set)
        files = self.project.files
        for name, paths in paths_by_rule.items():
            for path in self._paths_for(self._rules[name], paths):
                rules_by_path[path].add(name)
        self.project.prepare(files[path] for path in rules_by_path)
        for path, file in self.project.code.items():
            if file.has(Unreadable):
                rules_by_path[path].add("unreadable-file")
        work = (
            (file, [rule for rule in self.rules_for(file) if rule.name in names])
            for path, names in sorted(rules_by_path.items())
            for file in self.project.readings_of(files[path])
        )
        return self._run_all(work, None)

    def _paths_for(self, rule: Rule, paths: Collection[str] | None) -> Iterable[str]:
        is_on = rule.always_on or rule.name in self.enabled_rules
        if not is_on or not rule.files or rule.inferred:
            return ()
        kinds = self._paths_by_kind if rule.always_on else self._paths_by_kind.keys() & rule.files
        applicable = set().union(*(self._paths_by_kind[kind] for kind in kinds))
        return applicable if paths is None else applicable.intersection(paths)

    @cached_property
    def _paths_by_kind(self) -> dict[str, set[str]]:
        paths: dict[str, set[str]] = {}
        for file in (*self.project.files.values(), *self.project.other_code.values()):
            paths.setdefault(file.kind, set()).add(file.path)
        return paths

    def _run_all(self, work: Iterable[tuple[File, list[Rule]]], infer: Inference | None) -> Result:
        result = Result([], [])
        failures: set[str] = set()
        for file, rules in work:
            if findings := [f for r in rules for f in self._run_rule(r, file, infer, failures)]:
                self._add_to_result(findings, file, result)
        result.findings.sort(key=lambda finding: finding.order)
        return result

    def findings_outside(self, paths: Collection[str], rules: Iterable[str]) -> list[Finding]:
        if len(paths) >= len(self.project.files):
            return []
        outside = []
        for name in rules:
            if name not in self._findings_by_rule:
                findings = self.check_by_rule({name: None}).findings
                self._findings_by_rule[name] = [f for f in findings if f.rule == name]
            outside += [f for f in self._findings_by_rule[name] if f.path not in paths]
        return outside

    def fails_on(self, finding: Finding) -> bool:
        settings = self.project.files[finding.path].settings
        fail_on = self.selection.fail_on or settings.fail_on
        return settings._replace(fail_on=fail_on).fails_on(finding)

    def _hits(self, rule: Rule, file: File, infer: Inference | None = None) -> Iterator[Hit]:
        if _lacks_required_fact(rule, file) or not _applies_to(rule, file):
            return
        options, limit = file.settings.options[rule.name], self.project.limit
        # The gate runs a shared rule in all of a codebase, so it may use anything.
        allowed = None if file.kind in packs_by_code_kind() else self._allowed_by_rule[rule.name]
        project = self.project if allowed is None else self._limited_project
        context = Context(project, rule, options, partial(self._hits_of_other_rule, file), infer)
        outer = limit.own_path, limit.allowed
        limit.own_path, limit.allowed = file.path, allowed
        try:
            yield from check_for(rule, file.kind)(file, context)
        finally:
            limit.own_path, limit.allowed = outer

    def _hits_of_other_rule(self, file: File, rule: Rule) -> list[Hit]:
        self.project.limit.require("run_rule")
        return list(self._hits(rule, file))

    def _run_rule(
        self, rule: Rule, file: File, infer: Inference | None, failures: set[str]
    ) -> Iterator[Finding]:
        try:
            for hit in self._hits(rule, file, infer):
                if self._selected or f"{rule.name}/{hit.part}" not in file.settings.off:
                    limit = file.settings.options[rule.name].get("limit")
                    yield make_finding(hit, rule, file.path, limit)
        except ConfigError:
            raise
        except Exception as error:
            message = _failure_message(rule, error)
            if message not in failures:
                failures.add(message)
                yield make_finding(Hit(message), self._rules["internal-error"], file.path)

    def _add_to_result(self, findings: list[Finding], file: File, result: Result) -> None:
        ignored = file.settings.ignored_in(file.path)
        comments = file.facts(Suppression)
        for finding in findings:
            rule = self._rules[finding.rule]
            line = file.source_line_at(finding.line, finding.column)
            is_silenced = rule.name in ignored or is_suppressed(line, rule, comments)
            if is_silenced and not rule.always_on:
                result.suppressed.append(finding)
            else:
                result.findings.append(finding)


def make_finding(hit: Hit, rule: Rule, path: str, limit: float | None = None) -> Finding:
    message, severity = hit.message, hit.severity or rule.severity
    limit = limit if hit.limit is None else hit.limit
    if hit.value is not None and limit is not None:
        message += f" ({number_text(hit.value)} > {limit:.12g})"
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
        "advice" if hit.is_advice else rule.kind,
    )


def _allowed_uses(rule: Rule) -> set[str] | None:
    if rule.depends_on is None or not os.environ.get(STRICT_VARIABLE):
        return None
    allowed = {name for pack in all_packs() for name in pack.layout_facts}
    return allowed.union(*(all_aspects()[aspect].covers for aspect in rule.depends_on))


def _failure_message(rule: Rule, error: Exception) -> str:
    if isinstance(error, AddonError):
        return f"another package's rule {rule.name} failed: {error}"
    return f"lintwell failed while checking {rule.name}: {type(error).__name__}: {error}"


def _lacks_required_fact(rule: Rule, file: File) -> bool:
    if not rule.requires_fact or not isinstance(file, CodeFile):
        return False
    return not file.store.has(file.path, rule.requires_fact)


def _applies_to(rule: Rule, file: File) -> bool:
    handles_kind = file.kind in rule.files or (rule.always_on and bool(rule.files))
    return handles_kind and not (rule.exempt and file.role in rule.exempt)
