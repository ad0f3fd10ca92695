"""A rule, as its YAML page under `rules/` describes it."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from lintwell.core.model.finding import Kind, Severity

TOOL_FAMILY = "tool"
"""The family of the rules that report when lintwell could not check something."""


class Rule(NamedTuple):
    name: str
    family: str  # The folder of its page.
    code: str
    severity: Severity
    summary: str
    what: str
    why: str
    remedy: str
    bad: Mapping[str, str]
    """An example project, path to text, in which the rule fires."""
    good: Mapping[str, str]
    """The same example project, fixed."""
    kind: Kind = "advice"
    pylint: str = ""
    """The rule's pylint message id, if it reports in Python files."""
    default: bool = True  # Whether the rule is on without being selected.
    default_in_other_languages: bool = False  # Whether it is on there, even without `default`.
    files: Sequence[str] = ("python",)
    """The kinds of file that the rule reports in. A page can also say or list `all`."""
    exempt: Sequence[str] = ()
    """The roles, such as `test`, of the files that the rule skips."""
    requires_fact: str | None = None
    """A type of parsed record. The check is not even loaded for a code file that has none."""
    needs: Literal["target-python"] | None = None
    """The setting that a project must declare for the rule to measure anything."""
    options: Mapping[str, Mapping[str, Any]] = {}
    """For each option, its `type`, `default` and `help`."""
    high_above: float | None = None
    """The value above which a finding is of high severity. It scales with the limit."""
    equivalents: Sequence[str] = ()
    """Other linters' rules whose suppression comments count for this one."""
    silenced_by: Sequence[str] = ()
    """More such rules. They find only some of its findings, so they cannot take its place."""
    silenced_by_blanket: bool = True
    """Whether another linter's comment for all rules, such as a bare `# noqa`, silences it."""
    parts: Mapping[str, Sequence[str]] = {}
    """The equivalents of each part of its findings, if other linters have a rule for each."""
    off_with_equivalents: bool = True
    """Whether it is off in a project that tells another linter to ignore an equivalent."""
    hook_checks_project: bool = False
    """Whether its own pre-commit hook checks every file, and not only the committed ones."""
    category: str | None = None  # The category of the score that its findings lower.
    charge: Literal["finding", "group", "extra copy", "cut", "name in a file"] = "finding"
    """What lowers the score: each finding, each group with one cause, all but one in a group, each
    import that has to be cut from a cycle, or each symbol once in each file."""
    advice: str | None = None
    """The title of the action that removes a finding. Findings with one title are one action."""
    measure: str | None = None
    """The template for a finding's value in the `advice` title, such as `{value} lines`."""
    effort: Mapping[str, float] = {"finding": 10}
    """The minutes that the action takes for each `finding`, and each `unit` above the limit."""
    fix: str | None = None
    """A description of what `lintwell fix` does about a finding, if anything."""
    limits: str | None = None  # Prose on what the rule misses or gets wrong.
    urgent: bool = False
    """Whether its defects are sure to fail, and so are recommended before other defects."""
    guards_fixes: bool = False
    """Whether `lintwell fix` drops any edit that would add one of its findings."""
    uncovered_by_fixes: bool = False
    """Whether a right edit can lead to a new finding, as when it deletes a function's last user."""
    symbol_kind: Literal["module", "import"] | None = None
    """The kind of name in a finding's symbol: its own module's, or an imported module's."""
    depends_on: Sequence[str] | None = None
    """The aspects of the project, beyond its own file, that a finding depends on.

    The packs define the aspects, and the check must use only what they cover. None means that a
    finding can depend on anything.
    """
    inferred: bool = False
    """Whether the rule needs the classes of objects, which only pylint infers."""
    pack: str | None = None
    """The name of the pack that has its check. The engine has those of the tool family."""
    entry_point: str | None = None
    """The check of another package's rule, as `module:function`."""

    @property
    def always_on(self) -> bool:
        return self.family == TOOL_FAMILY

    @property
    def pylint_symbol(self) -> str:
        return f"lw-{self.name}"

    def high_limit(self, limit: float) -> float:
        """Return `high_above`, scaled from the default limit to the configured one."""
        default: float = self.options["limit"]["default"]
        return self.high_above * limit / default if self.high_above else math.inf
