"""`lintwell plan`, which writes a plan of work in phases."""

from argparse import Namespace

from lintwell.core.command.opening import open_project
from lintwell.core.command.output import open_output
from lintwell.report.plan import make_plan
from lintwell.report.render.plans import plan_json, plan_markdown


def run(arguments: Namespace) -> int:
    with open_project(arguments, [arguments.folder] if arguments.folder else []) as context:
        plan = make_plan(context.analysis, with_business_rules=arguments.business_rules)
    with open_output(arguments.output) as stream:
        if arguments.format == "json":
            stream.write(plan_json(plan))
        else:
            stream.write(plan_markdown(plan, full=arguments.full))
    return 0
