"""`lintwell report`, which shows the health score and what to fix first."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TextIO

from lintwell.cli.checking import check_files
from lintwell.core.command.opening import open_project
from lintwell.core.command.output import open_output
from lintwell.core.engine.analysis import Analysis
from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.errors import LintwellError
from lintwell.report.compare import progress_since
from lintwell.report.render.json_documents import report_json
from lintwell.report.report import Report, make_report
from lintwell.report.saved_reader import read_report
from lintwell.report.saved_report import SavedReport


def run(arguments: Namespace) -> int:
    saved = _read_saved_report(arguments.compare) if arguments.compare else None
    with open_project(arguments, [arguments.path] if arguments.path else []) as context:
        project = context.analysis.project
        result, change = check_files(context, project.files_within(context.scope))
        report = make_report(context.analysis, result, context.scope, change=change)
        if saved:
            report = report._replace(progress=progress_since(saved, report, project))
        if arguments.trend or arguments.start or arguments.days or arguments.samples:
            from lintwell.cli.trend import sample_history

            report = report._replace(trend=sample_history(context, arguments))
        return write_report(report, context.analysis, arguments)


def write_report(report: Report, analysis: Analysis, arguments: Namespace) -> int:
    """Print or save a report, and return the exit status that `--fail-under` calls for."""
    with open_output(arguments.output) as stream:
        _render(report, analysis, arguments, stream)
    if reason := fail_under_reason(report, arguments.fail_under):
        sys.stdout.flush()
        print(f"Fails --fail-under {arguments.fail_under:g}: {reason}.", file=sys.stderr)
        return 1
    return 0


def _render(report: Report, analysis: Analysis, arguments: Namespace, stream: TextIO) -> None:
    if arguments.format == "json":
        stream.write(report_json(report))
    elif arguments.format == "markdown":
        from lintwell.report.render.markdown import report_markdown

        stream.write(report_markdown(report))
    elif arguments.format == "html":
        from lintwell.report.html.pages import report_html

        stream.write(report_html(report, analysis))
    else:
        from lintwell.report.terminal.report import print_report

        print_report(report, analysis.project.root, stream, full=arguments.full)


def fail_under_reason(report: Report, min_score: float | None) -> str | None:
    if min_score is None:
        return None
    if not report.complete:
        return "the run is incomplete"
    if report.score is None:
        return "there is no score"
    return f"the score is {int(report.score * 100) / 100}" if report.score < min_score else None


def _read_saved_report(name: str) -> SavedReport:
    try:
        return read_report(Path(name).read_bytes())
    except OSError as error:
        raise LintwellError(f"cannot read {name}: {error.strerror}") from error
    except UnreadableError as error:
        raise LintwellError(f"{name}: {error}") from error
