"""`lintwell action`: all that the GitHub Action does once lintwell is installed."""

import os
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from lintwell.cli.checking import check_files
from lintwell.cli.report import fail_under_reason
from lintwell.core.command.opening import locate, open_project
from lintwell.core.engine.gate import check_against_baseline
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import count
from lintwell.core.project import git
from lintwell.core.project.pull_request import find_base
from lintwell.report.render import services
from lintwell.report.render.markdown import report_markdown
from lintwell.report.report import Report, make_report


def run(arguments: Namespace) -> int:
    try:
        failures = _check_and_publish(arguments)
    except LintwellError as error:
        print(f"::error title=lintwell could not run::{services.command_text(str(error))}")
        raise
    for failure in failures:
        print(f"lintwell fails: {failure}.", file=sys.stderr)
    return int(bool(failures))


def _check_and_publish(arguments: Namespace) -> list[str]:
    root, _ = locate(arguments, [])
    if not git.work_tree_of(root):
        raise LintwellError("there is no repository here; run actions/checkout first")
    base = find_base(root, os.environ, arguments.base)
    with open_project(arguments, commits=[base] if base else []) as context:
        analysis, project = context.analysis, context.analysis.project
        result, change = check_files(context, project.files.values())
        report = make_report(analysis, result, change=change)
        # Code scanning tells old from new by itself, and would close an alert that is left out.
        alerts = check_against_baseline(analysis, project.files.values()).findings
        sarif = services.sarif(alerts, project)
        causes = report.base.causes if report.base else result.findings
        sys.stdout.write(services.github(causes, project))
        failures = []
        failing_count = sum(map(analysis.fails_on, result.findings))
        if failing_count and arguments.fail_on_new == "true":
            failures.append(count(failing_count, "new finding"))
        if reason := fail_under_reason(report, arguments.fail_under):
            failures.append(f"fail-under is {arguments.fail_under:g}, and {reason}")
        _write_step_outputs(report, sarif, failures)
    return failures


def _write_step_outputs(report: Report, sarif: str, failures: list[str]) -> None:
    folder = tempfile.mkdtemp(prefix="lintwell-", dir=os.environ.get("RUNNER_TEMP"))
    path = Path(folder, "lintwell.sarif")
    path.write_text(sarif, "utf-8")
    outputs = {
        "score": "" if report.score is None else int(report.score * 100) / 100,
        "light": report.light or "",
        "new-findings": len(report.findings),
        "sarif": path,
    }
    lines = [f"{name}={value}\n" for name, value in outputs.items()]
    _append_to_github_file("GITHUB_OUTPUT", "".join(lines))
    _append_to_github_file("GITHUB_STEP_SUMMARY", report_markdown(report, failures))


def _append_to_github_file(env_variable: str, text: str) -> None:
    if path := os.environ.get(env_variable):
        with open(path, "a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
