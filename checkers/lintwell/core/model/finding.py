"""What a check sees, and what the user is told."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeAlias

Severity: TypeAlias = Literal["low", "medium", "high"]
SEVERITIES: tuple[Severity, ...] = ("low", "medium", "high")

_NO_DATA: Mapping[str, Any] = MappingProxyType({})


class Hit(NamedTuple):
    """A check's result in one file. The engine adds what the rule's page knows."""

    message: str
    line: int = 1
    column: int = 1
    symbol: str | None = None
    value: float | None = None
    severity: Severity | None = None
    data: Mapping[str, Any] = _NO_DATA
    limit: float | None = None
    """Where the value is held against another option than `limit`."""


class Finding(NamedTuple):
    code: str
    rule: str
    severity: Severity
    path: str
    line: int
    column: int
    message: str
    symbol: str | None = None
    value: float | None = None
    limit: float | None = None
    data: Mapping[str, Any] = _NO_DATA

    @property
    def order(self) -> tuple[str, int, int, str, str]:
        return self.path, self.line, self.column, self.code, self.message

    @property
    def group(self) -> str | None:
        """The cause that this finding shares with others, if any."""
        return self.data.get("group")

    @property
    def excess(self) -> float:
        """How far its value is above the limit; 0 if it has none."""
        return 0 if self.value is None else self.value - (self.limit or 0)

    @property
    def is_tool_error(self) -> bool:
        """Whether this says that something was not checked, which makes a run incomplete."""
        return self.code.startswith("LW0")


class Message(NamedTuple):
    """What any linter prints of a finding."""

    path: str
    line: int
    column: int
    code: str
    text: str

    @classmethod
    def of(cls, finding: Finding) -> "Message":
        return cls(finding.path, finding.line, finding.column, finding.code, finding.message)
