"""Rewrites a message that ends in `(94 > 20)`, so that it says what the numbers measure."""

import re
from collections.abc import Iterable, Mapping

from lintwell.core.model.finding import Finding
from lintwell.core.model.rule import Rule

_VALUE_AND_LIMIT = re.compile(r"(.*) \(([\d.]+) > ([\d.]+)\)")


def messages_with_units(findings: Iterable[Finding], rules: Mapping[str, Rule]) -> dict[str, str]:
    """Return the new wording of each such message, by the old one."""
    reworded = {}
    for finding in findings:
        match = _VALUE_AND_LIMIT.fullmatch(finding.message)
        if not match or finding.value is None:
            continue
        measure = rules[finding.rule].measure or "{value}"
        # A message may end with the name of the measure, which is about to be repeated.
        measure_name = measure.removeprefix("a ").removesuffix(" of {value}")
        text = match[1].removesuffix(f": {measure_name}")
        value = measure.format(value=f"{float(match[2]):,.12g}")
        reworded[finding.message] = f"{text} ({value}; the limit is {float(match[3]):,.12g})"
    return reworded
