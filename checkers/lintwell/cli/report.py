"""`lintwell report`."""

import io
import sys
from argparse import Namespace
from pathlib import Path
from typing import TextIO

from lintwell.cli.opening import open_project
from lintwell.health.report import Report, make_report
from lintwell.model.errors import LintwellError
from lintwell.render.documents import report_json


def run(arguments: Namespace) -> int:
    with open_project(arguments, [arguments.path] if arguments.path else []) as opened:
        project, place = opened.analysis.project, "".join(opened.places)
        result, change = opened.judge(project.files_within(place))
        report = make_report(opened.analysis, result, place, change=change)
        return deliver(report, project.root, arguments)


def deliver(report: Report, root: Path, arguments: Namespace) -> int:
    """Print or save a report, and apply the gate if there is one."""
    if arguments.output in (None, "-"):
        _write(report, root, arguments, sys.stdout)
    else:
        _write(report, root, arguments, text := io.StringIO())
        try:
            Path(arguments.output).write_text(text.getvalue(), "utf-8", "backslashreplace")
        except OSError as error:
            raise LintwellError(f"cannot write {arguments.output}: {error.strerror}") from error
    if arguments.fail_under is not None and (failure := gate_failure(report, arguments.fail_under)):
        sys.stdout.flush()
        print(f"Fails --fail-under {arguments.fail_under:g}: {failure}.", file=sys.stderr)
        return 1
    return 0


def _write(report: Report, root: Path, arguments: Namespace, stream: TextIO) -> None:
    if arguments.format == "json":
        stream.write(report_json(report))
    elif arguments.format == "markdown":
        from lintwell.render.markdown import report_markdown

        stream.write(report_markdown(report))
    else:
        from lintwell.render.terminal import print_report

        print_report(report, root, stream, full=arguments.full)


def gate_failure(report: Report, least: float) -> str | None:
    if not report.complete:
        return "the run is incomplete"
    if report.score is None:
        return "there is no score"
    return f"the score is {int(report.score * 100) / 100}" if report.score < least else None
