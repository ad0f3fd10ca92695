"""`lintwell portfolio`."""

import os
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from lintwell.core.command.output import output
from lintwell.core.command.progress import progress_bar
from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.errors import LintwellError
from lintwell.core.project import git
from lintwell.report.portfolio import Standing, standing_of, worst_first
from lintwell.report.portfolio_members import Member, members_of
from lintwell.report.render.json_documents import portfolio_json
from lintwell.report.saved_reader import read_report


def run(arguments: Namespace) -> int:
    members = _members(arguments)
    standings = []
    with progress_bar("Checking repositories") as progress:
        for member in members:
            standings.append(_standing(member, arguments))
            if progress:
                progress(len(standings), len(members))
    standings = worst_first(standings)
    with output(arguments.output) as stream:
        if arguments.format == "json":
            stream.write(portfolio_json(standings))
        elif arguments.format == "html":
            from lintwell.report.html.pages import portfolio_html

            stream.write(portfolio_html(standings))
        else:
            from lintwell.report.terminal.portfolio import print_portfolio

            print_portfolio(standings, stream)
    return 0


def _members(arguments: Namespace) -> list[Member]:
    if not arguments.paths and git.work_tree_of(Path.cwd()):
        raise LintwellError("this is inside a repository; name the folder that holds the others")
    paths = [Path(name) for name in arguments.paths or ["."]]
    if not any(map(os.path.lexists, paths)):
        raise LintwellError(f"{paths[0]}: no such file or folder")
    own_output = arguments.output and Path(arguments.output).resolve()
    if members := [member for member in members_of(paths) if member.path.resolve() != own_output]:
        return members
    raise LintwellError(f"{paths[0]} holds no repository and no saved report")


def _standing(member: Member, arguments: Namespace) -> Standing:
    name, source = member.name, member.path.as_posix()
    if member.kind == "nothing":
        reason = "no repository and no report" if member.path.exists() else "it is not there"
        return Standing(name, source, "grey", reason)
    try:
        saved = member.path.read_bytes() if member.kind == "report" else _report(member, arguments)
        return standing_of(name, source, read_report(saved))
    except OSError as error:
        return Standing(name, source, "grey", f"cannot read it: {error.strerror}")
    except (LintwellError, UnreadableError) as error:
        return Standing(name, source, "grey", str(error))


def _report(member: Member, arguments: Namespace) -> bytes:
    """In a process of its own, so that nothing that befalls it reaches the others."""
    root = str(member.path.resolve())
    flags = ["--format=json", "--no-baseline", f"--root={root}"]
    flags += ["--no-cache"] * arguments.no_cache + [f"--jobs={arguments.jobs or 0}"]
    command = [sys.executable, "-P", "-m", "lintwell", "report", *flags, root]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        last = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise LintwellError(last.removeprefix("lintwell: error: ") or f"status {done.returncode}")
    return done.stdout
