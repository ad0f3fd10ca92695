"""A rule, as its page in the catalogue describes it."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from lintwell.core.model.finding import Severity

TOOL_FAMILY = "tool"
"""The rules that say when lintwell could not check something."""


class Rule(NamedTuple):
    name: str
    family: str
    code: str
    severity: Severity
    summary: str
    what: str
    why: str
    remedy: str
    bad: Mapping[str, str]
    """An example project, path to text, in which the rule fires."""
    good: Mapping[str, str]
    """The same project, mended."""
    pylint: str = ""
    """Its message id, if it reports in Python files."""
    default: bool = True
    files: Sequence[str] = ("python",)
    """The kinds of file that the rule reports in. A page can also say `all`."""
    exempt: Sequence[str] = ()
    """The roles of the files that it leaves alone."""
    requires_fact: str | None = None
    """The check is not even loaded for a code file that has no fact of this type."""
    needs: Literal["target-python"] | None = None
    """What a project must declare for the rule to measure anything."""
    options: Mapping[str, Mapping[str, Any]] = {}
    """For each option, its `type`, `default` and `help`."""
    high_above: float | None = None
    """A value above this is of high severity. It moves in proportion with the limit."""
    equivalents: Sequence[str] = ()
    """Other linters' rules whose suppression comments count for this one."""
    category: str | None = None
    charge: Literal["finding", "group", "extra copy"] = "finding"
    advice: str | None = None
    """The title of the action that removes a finding. Findings with one title are one action."""
    measure: str | None = None
    """How that title words a finding's value, such as `{value} lines`."""
    effort: Mapping[str, float] = {"finding": 10}
    """The minutes that the action takes for each `finding`, and each `unit` above the limit."""
    fix: str | None = None
    """What `lintwell fix` does about it, if anything."""
    limits: str | None = None
    urgent: bool = False
    """Whether its findings are recommended before others, whatever they gain in the score."""
    guards_fixes: bool = False
    """Whether `lintwell fix` drops any edit that would add one of its findings."""
    symbol_kind: Literal["module", "import"] | None = None
    """Set where a finding's symbol is the name of its own module, or of an imported one."""
    depends_on: Sequence[str] | None = None
    """The aspects of the project, beyond its own file, that a finding depends on.

    The packs define the aspects. None means that a finding can depend on anything.
    """
    inferred: bool = False
    """Whether it needs the classes of objects, which only pylint infers."""
    pack: str | None = None
    """The name of the pack that has its check. The engine has those of the tool family."""
    entry_point: str | None = None
    """For another package's rule, its function, as `module:name`."""

    @property
    def always_on(self) -> bool:
        return self.family == TOOL_FAMILY

    @property
    def pylint_symbol(self) -> str:
        return f"lw-{self.name}"

    def high_limit(self, limit: float) -> float:
        default: float = self.options["limit"]["default"]
        return self.high_above * limit / default if self.high_above else math.inf
