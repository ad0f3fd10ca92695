"""`lintwell trend`, which scores commits sampled from git history."""

from argparse import Namespace

from lintwell.core.command.opening import RunContext, open_project
from lintwell.core.command.output import open_output
from lintwell.core.command.progress import progress_bar
from lintwell.core.project import history
from lintwell.report.render.json_documents import trend_json
from lintwell.report.trend import Trend, TrendSampler


def run(arguments: Namespace) -> int:
    with open_project(arguments, [arguments.path] if arguments.path else []) as context:
        trend = sample_history(context, arguments)
    with open_output(arguments.output) as stream:
        if arguments.format == "json":
            stream.write(trend_json(trend))
        else:
            from lintwell.report.terminal.trend import print_trend

            print_trend(trend, context.workspace.root, stream, full=arguments.full)
    return 0


def sample_history(context: RunContext, arguments: Namespace) -> Trend:
    commits = history.first_parent_history(context.workspace.root, arguments.start, arguments.days)
    sampler = TrendSampler(context.workspace, context.analysis, context.scope)
    with progress_bar("Scoring commits") as progress:
        return sampler.trend(history.evenly_spaced(commits, arguments.samples or 12), progress)
