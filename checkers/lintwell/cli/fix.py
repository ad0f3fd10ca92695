"""`lintwell fix`, which prints the edits that remove findings, or makes them with `--apply`."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Collection

from lintwell.core.command.opening import RunContext, open_project
from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import counts_text, join_words
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.core.project.settings import Settings
from lintwell.core.project.source import OverlaySource
from lintwell.core.project.writing import replace_all
from lintwell.fix import authorization
from lintwell.fix.draft import Draft
from lintwell.fix.summary import Summary
from lintwell.fix.verification import may_be_edited
from lintwell.report.assessment import Assessment
from lintwell.report.plan import make_plan
from lintwell.report.render.phrases import precise_score


def run(arguments: Namespace) -> int:
    selectors, to_ignore = arguments.select, arguments.ignore or ()
    arguments.select = arguments.ignore = None  # The plan and the score go by the configuration.
    with open_project(arguments, arguments.paths) as context:
        analysis, workspace = context.analysis, context.workspace
        project = analysis.project
        selected = _selected_rules(selectors, analysis)
        ignored = project.catalogue.matching(to_ignore)
        rules = (selected or _default_rules(analysis)) - ignored
        files = _editable_files(context, arguments)
        editable = _rule_paths(rules, files, project)
        is_allowed = authorization.allows_rules(project, selected)
        if arguments.apply and is_allowed:
            authorization.require_clean_tree(project)
        draft = Draft(workspace, editable, arguments.jobs)
        safe, possible = draft.make_safe_edits(), draft.add_unsafe_edits()
        made = possible if arguments.unsafe else safe
        if arguments.apply and not is_allowed:
            authorization.refuse_rules(project, selected or made.fixed_counts or rules)
        contents = {
            path: (project.source.read(path), new) for path, new in sorted(made.contents.items())
        }
        before = _health_score(analysis) if contents else None
        source = OverlaySource(workspace.tree, made.contents)
        shown = source if arguments.apply else workspace.tree
        not_allowed = _not_allowed(rules | ignored, files, analysis, selected)
        summary = Summary(made, possible, shown.read, not_allowed, applied=arguments.apply)
        if arguments.apply:
            replace_all(project.root, contents)
        else:
            sys.stdout.buffer.writelines(summary.patch())
            sys.stdout.flush()
        lines = list(summary.lines())
        if contents:
            fixed_analysis = workspace.analyse(source, use_baseline=False, jobs=arguments.jobs)
            after = _health_score(fixed_analysis)
            lines.append(f"Score: {precise_score(before)} before, {precise_score(after)} after.")
    print(*lines, sep="\n", file=sys.stdout if arguments.apply else sys.stderr)
    return 0


def _selected_rules(selectors: list[str] | None, analysis: Analysis) -> frozenset[str]:
    fixable = _fixable_rules(analysis)
    selected = analysis.project.catalogue.selected_by(selectors or ()).intersection(fixable)
    if selectors and not selected:
        raise LintwellError(
            f"there is no fix for {join_words(selectors)}; there are for {join_words(fixable, 9)}"
        )
    return selected


def _default_rules(analysis: Analysis) -> frozenset[str]:
    """Return the rules in the `fix.allow` setting, or else all enabled rules that have a fix."""
    if allowed := analysis.project.settings.fix.get("allow"):
        return _selected_rules(sorted(allowed), analysis)
    return frozenset(_fixable_rules(analysis)).intersection(analysis.enabled_outside_codebases)


def _fixable_rules(analysis: Analysis) -> list[str]:
    return [name for name, rule in analysis.project.catalogue.rules.items() if rule.fix]


def _editable_files(context: RunContext, arguments: Namespace) -> list[File]:
    project = context.analysis.project
    files = [file for scope in context.scopes or [""] for file in project.files_within(scope)]
    if arguments.phase is not None:
        phase = make_plan(context.analysis).phase(arguments.phase)
        if arguments.apply:
            questions = [question.id for question in phase.questions]
            authorization.require_phase(project, phase.number, phase.id, questions)
        files = [file for file in files if file.path in phase.files]
    return [file for file in files if may_be_edited(file, project)]


def _rule_paths(rules: Collection[str], files: list[File], project: Project) -> dict[str, set[str]]:
    """Return the paths to fix for each rule. An opt-in rule is fixed too, unless it is ignored."""
    catalogue = project.catalogue.rules

    def is_on(rule: str, settings: Settings) -> bool:
        return rule in settings.enabled or not (catalogue[rule].default or rule in settings.ignored)

    return {rule: {f.path for f in files if is_on(rule, f.settings)} for rule in sorted(rules)}


def _not_allowed(
    skipped: Collection[str], files: list[File], analysis: Analysis, selected: Collection[str]
) -> str | None:
    """Say which findings the `fix.allow` setting leaves out, and how to allow their fix."""
    others = analysis.enabled_outside_codebases.intersection(_fixable_rules(analysis)) - set(
        skipped
    )
    if selected or not others:
        return None
    fixable = filter(analysis.project.has_fix, analysis.check(files).findings)
    counts = Counter(finding.rule for finding in fixable if finding.rule in others)
    if not counts:
        return None
    remedy = authorization.how_to_allow(analysis.project, counts)
    return f"Not allowed, and so not tried: {counts_text(counts)}. To allow that, {remedy}."


def _health_score(analysis: Analysis) -> float | None:
    return Assessment(analysis, analysis.check(analysis.project.files.values()).findings).score
