"""What the tests of the limits on size share."""

import textwrap

from support import lines_of


def measured_values(project, rule, source, limit=0):
    """Return the value that a rule measures for each symbol in the source."""
    project.configure(f"rules.{rule}.limit = {limit}").write({"shop.py": source})
    return {f["symbol"]: f["value"] for f in project.findings("--select", rule)}


def function_chain(name, count, lines_each=10):
    """Return the source of `count` functions that call each other in a chain."""
    body = textwrap.indent(lines_of(lines_each - 2), "    ")
    return "".join(
        f"def {name}_{n}():\n{body}    return LOG, LIMIT, {name}_{max(n - 1, 0)}()\n"
        for n in range(count)
    )


SHARED_CONSTANTS = "import logging\nLOG = logging.getLogger(__name__)\nLIMIT = 5\n"


def lines_by_group(finding):
    return {group["name"]: group["lines"] for group in finding["data"]["split"]}
