"""`lintwell explain`, which shows one rule's documentation or lists the rules."""

import sys
from argparse import Namespace

from lintwell.core.project.addons import installed_catalogue
from lintwell.core.project.installation import installation
from lintwell.report.render.rule_pages import rule_list, rule_page, rules_json


def run(arguments: Namespace) -> int:
    catalogue = installed_catalogue()
    rule = catalogue.rule(arguments.rule) if arguments.rule else None
    if arguments.format == "json":
        sys.stdout.write(rules_json([rule] if rule else catalogue.rules.values()))
    elif rule is None:
        sys.stdout.write(rule_list(catalogue))
    elif sys.stdout.isatty():
        from rich.console import Console
        from rich.markdown import Markdown

        Console().print(Markdown(rule_page(rule, catalogue, source=installation())))
    else:
        sys.stdout.write(rule_page(rule, catalogue, source=installation()))
    return 0
