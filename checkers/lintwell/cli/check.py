"""`lintwell check`, which lists the findings in some files or in the whole project."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from lintwell.cli.checking import check_files
from lintwell.core.command.opening import open_project, print_note
from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.engine.extras import unchecked_files
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import count, join_words, printable
from lintwell.core.pack import all_packs
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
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

    if {"deprecated-method", "LW403"}.intersection(arguments.select or ()):
        print_note("deprecated-method runs under pylint only")
    if result.unreadable_paths:
        paths = [shown_path(path, analysis.project.root) for path in result.unreadable_paths]
        print_note(f"a cycle could hide in {join_words(paths)}, which cannot be read")
    sys.stdout.write(_format_result(result, analysis, arguments.format))
    if arguments.format == "text" and sys.stdout.isatty():
        old_note = " Old ones are left out." if result.old or context.bases else ""
        hint = " `lintwell explain CODE` says what to do." if result.findings else ""
        print(f"{count(len(result.findings), 'finding')}.{old_note}{hint}", file=sys.stderr)
    return int(any(map(analysis.fails_on, result.findings)))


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


def _format_result(result: Result, analysis: Analysis, format_name: str) -> str:
    if format_name == "text":
        return findings_text(result.findings, analysis.project.root)
    if format_name == "json":
        return check_json(result.findings, complete=result.complete)
    from lintwell.report.render import services

    return services.FORMATS[format_name](result.findings, analysis.project)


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
