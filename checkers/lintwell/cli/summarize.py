"""`lintwell summarize`, which makes the report from saved flake8, pylint and pre-commit output."""

import sys
from argparse import Namespace
from pathlib import Path

from lintwell.cli.checking import check_files
from lintwell.cli.report import write_report
from lintwell.core.command.opening import open_project
from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.finding import Message
from lintwell.report.linter_output import read_messages
from lintwell.report.reconcile import compare
from lintwell.report.report import make_report


def run(arguments: Namespace) -> int:
    if not arguments.files and sys.stdin.isatty():
        raise LintwellError("name the files that hold the linters' output, or pipe it in")
    messages = [message for name in arguments.files or ["-"] for message in _read_output(name)]
    with open_project(arguments) as context:
        analysis, project = context.analysis, context.analysis.project
        result, _ = check_files(context, project.files.values())
        comparison = compare(messages, result, analysis)
        return write_report(make_report(analysis, result, "", comparison), analysis, arguments)


def _read_output(name: str) -> list[Message]:
    try:
        return read_messages(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes())
    except OSError as error:
        raise LintwellError(f"cannot read {name}: {error.strerror}") from error
    except UnreadableError as error:
        source_name = "standard input" if name == "-" else name
        raise LintwellError(f"{source_name}, line {error.fact.line}: {error}") from error
