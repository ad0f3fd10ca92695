"""`lintwell report`."""

import sys
from argparse import Namespace
from typing import TextIO

from lintwell.core.command.opening import open_project
from lintwell.core.command.output import output, saved_report
from lintwell.core.engine.analysis import Analysis
from lintwell.report.progress import progress_since
from lintwell.report.render.json_output import report_json
from lintwell.report.report import Report, make_report


def run(arguments: Namespace) -> int:
    saved = saved_report(arguments.compare) if arguments.compare else None
    with open_project(arguments, [arguments.path] if arguments.path else []) as opened:
        project = opened.analysis.project
        result, change = opened.judge(project.files_within(opened.place))
        report = make_report(opened.analysis, result, opened.place, change=change)
        if saved:
            report = report._replace(progress=progress_since(saved, report, project))
        if arguments.trend or arguments.start or arguments.days or arguments.samples:
            from lintwell.cli.trend import sample_history

            report = report._replace(trend=sample_history(opened, arguments))
        return deliver(report, opened.analysis, arguments)


def deliver(report: Report, analysis: Analysis, arguments: Namespace) -> int:
    """Print or save a report, and apply the gate if there is one."""
    with output(arguments.output) as stream:
        _write(report, analysis, arguments, stream)
    if arguments.fail_under is not None and (failure := gate_failure(report, arguments.fail_under)):
        sys.stdout.flush()
        print(f"Fails --fail-under {arguments.fail_under:g}: {failure}.", file=sys.stderr)
        return 1
    return 0


def _write(report: Report, analysis: Analysis, arguments: Namespace, stream: TextIO) -> None:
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


def gate_failure(report: Report, least: float) -> str | None:
    if not report.complete:
        return "the run is incomplete"
    if report.score is None:
        return "there is no score"
    return f"the score is {int(report.score * 100) / 100}" if report.score < least else None
