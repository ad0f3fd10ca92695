"""`lintwell portfolio`, which compares many projects in one table.

A member is a repository or a saved report. Its standing is its row, "grey" if it has no score.
"""

import os
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from lintwell.core.command.output import open_output
from lintwell.core.command.progress import progress_bar
from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.errors import LintwellError
from lintwell.core.project import git
from lintwell.report.portfolio import Standing, standing_of, worst_first
from lintwell.report.portfolio_members import Member, members_of
from lintwell.report.render.json_documents import portfolio_json
from lintwell.report.saved_reader import read_report


def run(arguments: Namespace) -> int:
    members = _find_members(arguments)
    standings = []
    with progress_bar("Checking repositories") as progress:
        for member in members:
            standings.append(_assess_member(member, arguments))
            if progress:
                progress(len(standings), len(members))
    standings = worst_first(standings)
    with open_output(arguments.output) as stream:
        if arguments.format == "json":
            stream.write(portfolio_json(standings))
        elif arguments.format == "html":
            from lintwell.report.html.pages import portfolio_html

            stream.write(portfolio_html(standings, arguments.output))
        else:
            from lintwell.report.terminal.portfolio import print_portfolio

            print_portfolio(standings, stream)
    return 0


def _find_members(arguments: Namespace) -> list[Member]:
    if not arguments.paths and git.work_tree_of(Path.cwd()):
        raise LintwellError("this is inside a repository; name the folder that holds the others")
    paths = [Path(name) for name in arguments.paths or ["."]]
    if not any(map(os.path.lexists, paths)):
        raise LintwellError(f"{paths[0]}: no such file or folder")
    members = list(members_of(paths))
    if arguments.output:
        members = [m for m in members if m.path.resolve() != Path(arguments.output).resolve()]
    if members:
        return members
    raise LintwellError(f"{paths[0]} holds no repository and no saved report")


def _assess_member(member: Member, arguments: Namespace) -> Standing:
    name, source = member.name, member.path.as_posix()
    if member.kind == "nothing":
        reason = "no repository and no report" if member.path.exists() else "it is not there"
        return Standing(name, source, "grey", reason)
    try:
        is_saved = member.kind == "report"
        saved = member.path.read_bytes() if is_saved else _run_report(member, arguments)
        return standing_of(name, source, read_report(saved))
    except OSError as error:
        return Standing(name, source, "grey", f"cannot read it: {error.strerror}")
    except (LintwellError, UnreadableError) as error:
        return Standing(name, source, "grey", str(error))


def _run_report(member: Member, arguments: Namespace) -> bytes:
    """Return a repository's JSON report, made in a subprocess so that a crash stops no other."""
    root = str(member.path.resolve())
    flags = ["--format=json", "--no-baseline", f"--root={root}", f"--jobs={arguments.jobs or 0}"]
    if arguments.no_cache:
        flags.append("--no-cache")
    command = [sys.executable, "-P", "-m", "lintwell", "report", *flags, root]
    process = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if process.returncode:
        last_line = process.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        message = last_line.removeprefix("lintwell: error: ")
        raise LintwellError(message or f"status {process.returncode}")
    return process.stdout
