"""`lintwell check`."""

import sys
from argparse import Namespace

from lintwell.cli.opening import open_project
from lintwell.model.errors import LintwellError
from lintwell.model.wording import count, printable
from lintwell.render.documents import check_json
from lintwell.render.lines import findings_text


def run(arguments: Namespace) -> int:
    names, buffer = _inputs(arguments)
    with open_project(arguments, names, buffer) as (analysis, places):
        project = analysis.project
        chosen = [project.files_within(place) for place in places or [""]]
        for name, files in zip(names or ["."], chosen, strict=True):
            if not files and not name.endswith(".toml"):  # A hook is handed every TOML file.
                _note(f"nothing to check in {name}: it is ignored, excluded or not Python")
        result = analysis.check(dict.fromkeys(file for files in chosen for file in files))

    if arguments.format == "json":
        sys.stdout.write(check_json(result.findings, complete=result.complete))
    else:
        sys.stdout.write(findings_text(result.findings, project.root))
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


def _note(text: str) -> None:
    print(f"note: {printable(text)}", file=sys.stderr)
