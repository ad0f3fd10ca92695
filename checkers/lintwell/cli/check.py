"""`lintwell check`, which lists the findings in some files or in the whole project."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from lintwell.cli.checking import check_files
from lintwell.core.command.opening import open_project, print_note
from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.engine.extras import unchecked_files
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.finding import Finding
from lintwell.core.model.wording import count, join_words, printable
from lintwell.core.pack import all_packs
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.report.causes import told_once
from lintwell.report.render.findings import check_json, findings_text, shown_path

# pre-commit passes every file of these kinds, so skipping one deserves no note.
_QUIET_SUFFIXES: tuple[str, ...] = (".toml", ".ini", ".cfg", "rc", ".md", ".yaml", ".yml", ".json")
_QUIET_SUFFIXES += tuple(s for pack in all_packs() if pack.extra for s in pack.extra.suffixes)


def run(arguments: Namespace) -> int:
    names, buffer = _paths_and_stdin(arguments)
    with open_project(arguments, names, buffer) as context:
        analysis, scopes = context.analysis, context.scopes or [""]
        _note_missing_extras(analysis, scopes)
        files = _files_to_check(analysis.project, names or ["."], scopes)
        result, _ = check_files(context, files, new_only=True)
        causes = told_once(result.findings, analysis.project)

    if {"deprecated-method", "LW403"}.intersection(arguments.select or ()):
        print_note("deprecated-method runs under pylint only")
    if result.unreadable_paths:
        paths = [shown_path(path, analysis.project.root) for path in result.unreadable_paths]
        print_note(f"a cycle could hide in {join_words(paths)}, which cannot be read")
    print(_format_result(result, analysis, arguments.format, causes), end="", flush=True)
    fails = any(map(analysis.fails_on, result.findings))
    is_hook = arguments.staged or "PRE_COMMIT" in os.environ
    if arguments.format == "text" and (sys.stdout.isatty() or (fails and is_hook)):
        old_note = " Old ones are left out." if result.old or context.bases else ""
        total = count(len(result.findings), "finding")
        print(f"{total}.{old_note}{_hint(result, causes, analysis)}", file=sys.stderr)
    return int(fails)


def _hint(result: Result, causes: Sequence[Finding], analysis: Analysis) -> str:
    if not causes:
        return ""
    first = next(filter(analysis.fails_on, causes), causes[0])
    hint = f" `lintwell explain {first.code}` says what to do"
    if first.is_tool_error:
        return f"{hint}."
    if len(causes) < len(result.findings):
        return f"{hint}, `--format json` lists them all, and `lintwell baseline` accepts them."
    comment = f"{analysis.project.file_of(first).comment_start} lintwell: ignore[{first.rule}]"
    return f"{hint}. To accept a finding, put `{comment}` on its line."


def _note_missing_extras(analysis: Analysis, scopes: Sequence[str]) -> None:
    """Print a note on files that need a missing pip extra. Raise if no rule at all can run."""
    project = analysis.project
    non_python_paths = [scope for scope in scopes if scope not in project.code]
    if not non_python_paths:
        return
    missing_packs = [pack for pack in project.packs if not pack.is_installed]
    for unchecked in unchecked_files(project, non_python_paths, missing_packs):
        if not analysis.enabled_rules:
            raise LintwellError(f"cannot check {unchecked}")
        print_note(f"not checked: {unchecked}")


def _format_result(
    result: Result, analysis: Analysis, format_name: str, causes: Sequence[Finding]
) -> str:
    if format_name == "text":
        return findings_text((_marked(f, analysis) for f in causes), analysis.project.root)
    if format_name == "json":
        return check_json(result.findings, complete=result.complete)
    from lintwell.report.render import services

    shown = causes if format_name == "github" else result.findings
    return services.FORMATS[format_name](shown, analysis.project)


def _marked(finding: Finding, analysis: Analysis) -> Finding:
    """Show which lines of a gate's output do not block the change."""
    is_advice = finding.kind == "advice" and not analysis.fails_on(finding)
    if is_advice and analysis.project.base_projects:
        return finding._replace(message=f"{finding.message} [advice]")
    return finding


def _paths_and_stdin(arguments: Namespace) -> tuple[list[str], bytes | None]:
    paths, name = arguments.paths, arguments.stdin_filename
    if name is None:
        if "-" in paths:
            raise LintwellError("to check standard input, name the file with --stdin-filename")
        return paths, None
    if set(paths) - {"-", name}:
        raise LintwellError("--stdin-filename checks standard input, and takes no other path")
    return [name], sys.stdin.buffer.read()


def _files_to_check(project: Project, names: Sequence[str], scopes: Sequence[str]) -> list[File]:
    files: dict[File, None] = {}
    for name, scope in zip(names, scopes, strict=True):
        in_scope = project.files_within(scope)
        files.update(dict.fromkeys(in_scope))
        if not in_scope and not name.endswith(_QUIET_SUFFIXES):
            reason = "it is ignored, excluded or holds no Python"
            print_note(f"nothing to check in {printable(name)}: {reason}")
    return list(files)
