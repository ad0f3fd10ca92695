"""`lintwell check`."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from lintwell.core.command.opening import note, open_project
from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import count, listing, printable
from lintwell.core.project.extras import PACKS
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.report.render.json_output import check_json
from lintwell.report.render.lines import findings_text, shown_path

# A hook is handed every file of these kinds, in case it is one that lintwell reads.
_MAY_BE_READ: tuple[str, ...] = (".toml", ".ini", ".cfg", "rc", ".md", ".yaml", ".yml", ".json")
_MAY_BE_READ += tuple(sign for pack in PACKS.values() for sign in pack.signs)


def run(arguments: Namespace) -> int:
    names, buffer = _inputs(arguments)
    with open_project(arguments, names, buffer) as opened:
        analysis = opened.analysis
        _note_missing_extras(analysis, opened.places or [""])
        result, _ = opened.judge(
            _files(analysis.project, names or ["."], opened.places or [""]), new_only=True
        )

    if {"deprecated-method", "LW403"}.intersection(arguments.select or ()):
        note("deprecated-method runs under pylint only")
    if result.unread:
        unread = listing([shown_path(path, analysis.project.root) for path in result.unread])
        note(f"a cycle could hide in {unread}, which cannot be read")
    sys.stdout.write(_formatted(result, analysis, arguments.format))
    if arguments.format == "text" and sys.stdout.isatty():
        old = " Old ones are left out." if result.old or opened.pasts else ""
        hint = " `lintwell explain CODE` says what to do." if result.findings else ""
        print(f"{count(len(result.findings), 'finding')}.{old}{hint}", file=sys.stderr)
    return int(any(map(analysis.fails_on, result.findings)))


def _note_missing_extras(analysis: Analysis, places: Sequence[str]) -> None:
    """It is an error where nothing else was asked for, as silence would then read as a pass."""
    project = analysis.project
    others = [place for place in places if place not in project.code]
    missing = project.extras.wanted - project.extras.installed
    for gap in project.extras.gaps(others, missing) if others else ():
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
