"""`lintwell check`."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from lintwell.cli.opening import open_project
from lintwell.model.errors import LintwellError
from lintwell.model.wording import count, listing, printable
from lintwell.project.files import File
from lintwell.project.project import Project
from lintwell.render.documents import check_json
from lintwell.render.lines import findings_text, shown_path


def run(arguments: Namespace) -> int:
    names, buffer = _inputs(arguments)
    with open_project(arguments, names, buffer) as (analysis, places):
        result = analysis.check_part(_files(analysis.project, names or ["."], places or [""]))

    if {"deprecated-method", "LW403"}.intersection(arguments.select or ()):
        print("note: deprecated-method runs under pylint only", file=sys.stderr)
    if result.unread:
        unread = listing([shown_path(path, analysis.project.root) for path in result.unread])
        print(f"note: a cycle could hide in {unread}, which cannot be read", file=sys.stderr)
    if arguments.format == "json":
        sys.stdout.write(check_json(result.findings, complete=result.complete))
    else:
        sys.stdout.write(findings_text(result.findings, analysis.project.root))
        if sys.stdout.isatty():
            hint = " `lintwell explain CODE` says what to do." if result.findings else ""
            print(f"{count(len(result.findings), 'finding')}.{hint}", file=sys.stderr)
    return int(any(map(analysis.fails_on, result.findings)))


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
        if not found and not name.endswith(
            (".toml", ".ini", ".cfg", "rc")
        ):  # A hook is handed these.
            reason = "it is ignored, excluded or holds no Python"
            print(f"note: nothing to check in {printable(name)}: {reason}", file=sys.stderr)
    return list(files)
