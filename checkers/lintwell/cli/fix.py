"""`lintwell fix`, which prints the edits that remove findings, or makes them with `--apply`."""

import sys
from argparse import Namespace
from collections.abc import Collection, Iterator

from lintwell.core.command.opening import RunContext, open_project
from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import count, counts_text, join_words
from lintwell.core.pack import all_packs
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.core.project.settings import Settings
from lintwell.core.project.source import OverlaySource
from lintwell.core.project.writing import is_plain_file, replace_all
from lintwell.fix import authorization
from lintwell.fix.diffs import unified_diff
from lintwell.fix.draft import Draft
from lintwell.report.assessment import Assessment
from lintwell.report.plan import make_plan
from lintwell.report.render.phrases import precise_score


def run(arguments: Namespace) -> int:
    selectors, ignored = arguments.select, arguments.ignore or ()
    arguments.select = arguments.ignore = None  # The plan and the score go by the configuration.
    with open_project(arguments, arguments.paths) as context:
        analysis, workspace = context.analysis, context.workspace
        project = analysis.project
        selected = _selected_rules(selectors, analysis)
        if arguments.apply:
            authorization.require_rules(project.settings.fix, selected)
            authorization.require_clean_tree(project.settings.fix, project.root)
        rules = (selected or _default_rules(analysis)) - project.catalogue.matching(ignored)
        editable = _rule_paths(rules, _editable_files(context, arguments), project)
        draft = Draft(workspace, editable, arguments.jobs)
        draft.apply_fixes()
        contents = {
            path: (project.source.read(path), new) for path, new in sorted(draft.contents.items())
        }
        before = _health_score(analysis) if contents else None
        if arguments.apply:
            replace_all(project.root, contents)
        else:
            for path, (old, new) in contents.items():
                sys.stdout.buffer.write(unified_diff(path, old, new))
            sys.stdout.flush()
        lines = list(_summary_lines(draft, applied=arguments.apply))
        if contents:
            source = OverlaySource(workspace.tree, {} if arguments.apply else draft.contents)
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
    return frozenset(_fixable_rules(analysis)).intersection(analysis.enabled_rules)


def _fixable_rules(analysis: Analysis) -> list[str]:
    return [name for name, rule in analysis.project.catalogue.rules.items() if rule.fix]


def _editable_files(context: RunContext, arguments: Namespace) -> list[File]:
    project = context.analysis.project
    files = [file for scope in context.scopes or [""] for file in project.files_within(scope)]
    if arguments.phase is not None:
        phase = make_plan(context.analysis).phase(arguments.phase)
        if arguments.apply:
            questions = [question.id for question in phase.questions]
            authorization.require_phase(project.settings.fix, phase.number, phase.id, questions)
        files = [file for file in files if file.path in phase.files]
    return [file for file in files if _may_be_edited(file, project)]


def _may_be_edited(file: File, project: Project) -> bool:
    return file.role != "generated" and is_plain_file(project.root, file.path)


def _rule_paths(rules: Collection[str], files: list[File], project: Project) -> dict[str, set[str]]:
    """Return the paths to fix for each rule. An opt-in rule is fixed too, unless it is ignored."""
    catalogue = project.catalogue.rules

    def is_on(rule: str, settings: Settings) -> bool:
        return rule in settings.enabled or not (catalogue[rule].default or rule in settings.ignored)

    return {rule: {f.path for f in files if is_on(rule, f.settings)} for rule in sorted(rules)}


def _health_score(analysis: Analysis) -> float | None:
    return Assessment(analysis, analysis.check(analysis.project.files.values()).findings).score


def _summary_lines(draft: Draft, *, applied: bool) -> Iterator[str]:
    verb = "Fixed" if applied else "Would fix"
    if draft.contents:
        yield f"{verb}, in {count(len(draft.contents), 'file')}: {counts_text(draft.fixed_counts)}."
    else:
        yield "Nothing to fix."
    if draft.remaining_counts:
        yield f"Left for a person: {counts_text(draft.remaining_counts)}."
    for pack in all_packs():
        for rule, fix in pack.fixes.items():
            if fix.note and rule in draft.fixed_counts:
                yield fix.note
    if draft.contents and not applied:
        yield "Nothing was changed; --apply makes the edits that the configuration allows."
