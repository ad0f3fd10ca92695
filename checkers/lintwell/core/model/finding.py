"""A check yields hits. Each becomes a finding, which a linter prints as a message."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeAlias

Severity: TypeAlias = Literal["low", "medium", "high"]
SEVERITIES: tuple[Severity, ...] = ("low", "medium", "high")
Kind: TypeAlias = Literal["defect", "advice"]
"""A defect fails, or breaks a rule that the team wrote. Advice would make the code better."""
FAIL_ON = ("defect", *SEVERITIES)
"""What can fail a check: the defects, or the findings from a severity up."""

_NO_DATA: Mapping[str, Any] = MappingProxyType({})


class Hit(NamedTuple):
    """A check's result in one file. The engine adds the rule's code, name and defaults."""

    message: str
    line: int = 1
    column: int = 1
    symbol: str | None = None  # The name of what it is about, such as a function.
    value: float | None = None  # What was measured, such as a number of lines.
    severity: Severity | None = None
    data: Mapping[str, Any] = _NO_DATA
    limit: float | None = None
    """The limit that `value` is compared with, if that is not the rule's `limit` option."""
    is_advice: bool = False
    """Whether this one is only advice, although its rule reports defects."""
    part: str = ""
    """Which of the rule's `parts` it belongs to."""


class Finding(NamedTuple):
    code: str  # Such as `LW102`.
    rule: str  # Such as `import-cycle`.
    severity: Severity
    path: str
    line: int
    column: int
    message: str
    symbol: str | None = None
    value: float | None = None
    limit: float | None = None
    data: Mapping[str, Any] = _NO_DATA
    kind: Kind = "advice"

    @property
    def order(self) -> tuple[str, int, int, str, str]:
        return self.path, self.line, self.column, self.code, self.message

    @property
    def group(self) -> str | None:
        """The cause that this finding shares with others, if any."""
        return self.data.get("group")

    @property
    def excess(self) -> float:
        """The amount by which the value is above the limit, or 0 if there is no value."""
        return 0 if self.value is None else self.value - (self.limit or 0)

    @property
    def is_tool_error(self) -> bool:
        """Whether this says that something was not checked, which makes a run incomplete."""
        return self.code.startswith("LW0")


class Message(NamedTuple):
    """The part of a finding that every linter prints."""

    path: str
    line: int
    column: int
    code: str
    text: str

    @classmethod
    def of(cls, finding: Finding) -> "Message":
        return cls(finding.path, finding.line, finding.column, finding.code, finding.message)
