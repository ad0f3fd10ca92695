"""`lintwell check`."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from lintwell.cli.checking import check_files
from lintwell.core.command.opening import note, open_project
from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.engine.extras import unchecked_files
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import count, listing, printable
from lintwell.core.pack import all_packs
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.report.render.findings import check_json, findings_text, shown_path

# A hook is handed every file of these kinds, in case it is one that lintwell reads.
_MAY_BE_READ: tuple[str, ...] = (".toml", ".ini", ".cfg", "rc", ".md", ".yaml", ".yml", ".json")
_MAY_BE_READ += tuple(s for pack in all_packs() if pack.extra for s in pack.extra.suffixes)


def run(arguments: Namespace) -> int:
    names, buffer = _inputs(arguments)
    with open_project(arguments, names, buffer) as context:
        analysis = context.analysis
        _note_missing_extras(analysis, context.scopes or [""])
        result, _ = check_files(
            context, _files(analysis.project, names or ["."], context.scopes or [""]), new_only=True
        )

    if {"deprecated-method", "LW403"}.intersection(arguments.select or ()):
        note("deprecated-method runs under pylint only")
    if result.unread:
        unread = listing([shown_path(path, analysis.project.root) for path in result.unread])
        note(f"a cycle could hide in {unread}, which cannot be read")
    sys.stdout.write(_formatted(result, analysis, arguments.format))
    if arguments.format == "text" and sys.stdout.isatty():
        old = " Old ones are left out." if result.old or context.bases else ""
        hint = " `lintwell explain CODE` says what to do." if result.findings else ""
        print(f"{count(len(result.findings), 'finding')}.{old}{hint}", file=sys.stderr)
    return int(any(map(analysis.fails_on, result.findings)))


def _note_missing_extras(analysis: Analysis, places: Sequence[str]) -> None:
    """It is an error where nothing else was asked for, as silence would then read as a pass."""
    project = analysis.project
    others = [place for place in places if place not in project.code]
    if not others:
        return
    missing = [pack for pack in project.packs if not pack.is_installed]
    for gap in unchecked_files(project, others, missing):
        if not analysis.switched_on:
            raise LintwellError(f"cannot check {gap}")
        note(f"not checked: {gap}")


def _formatted(result: Result, analysis: Analysis, kind: str) -> str:
    if kind == "text":
        return findings_text(result.findings, analysis.project.root)
    if kind == "json":
        return check_json(result.findings, complete=result.complete)
    from lintwell.report.render import services

    return services.FORMATS[kind](result.findings, analysis.project)


def _inputs(arguments: Namespace) -> tuple[list[str], bytes | None]:
    paths, name = arguments.paths, arguments.stdin_filename
    if name is None and "-" in paths:
        raise LintwellError("to check standard input, name the file with --stdin-filename")
    if name is None:
        return paths, None
    if set(paths) - {"-", name}:
        raise LintwellError("--stdin-filename checks standard input, and takes no other path")
    return [name], sys.stdin.buffer.read()


def _files(project: Project, names: Sequence[str], places: Sequence[str]) -> list[File]:
    files: dict[File, None] = {}
    for name, place in zip(names, places, strict=True):
        found = project.files_within(place)
        files.update(dict.fromkeys(found))
        if not found and not name.endswith(_MAY_BE_READ):
            note(
                f"nothing to check in {printable(name)}: it is ignored, excluded or holds no Python"
            )
    return list(files)
