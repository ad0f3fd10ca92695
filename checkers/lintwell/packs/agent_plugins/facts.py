"""The facts of agent plugins: skills, workflows and gateways."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Trigger(NamedTuple):
    """A phrase in quotes in a description, in lower case."""

    phrase: str
    line: int


class Phase(NamedTuple):
    title: str
    workflows: Sequence[str]
    """The files that its text names."""


class Vocabulary(NamedTuple):
    """The words of a skill's prose, each with how often it occurs."""

    words: Mapping[str, int]


class RootedPath(NamedTuple):
    """What follows `${CLAUDE_PLUGIN_ROOT}/`; empty where the variable is only talked about."""

    path: str
    line: int
    column: int


class Workflow(NamedTuple):
    start: str
    start_line: int
    default_error: tuple[str, int, int] | None
    version: str
    version_line: int
    pin: str
    """`owner/repo@version`, or empty."""
    pin_line: int
    state: Sequence[str]
    """The names that it reads or writes."""


class WorkflowNode(NamedTuple):
    name: str
    line: int
    column: int
    kind: str
    """`ending` for those under `endings` too."""
    described: bool
    edges: Sequence[tuple[str, int, int]]
    """Each target with its line and column."""
    actions: Sequence[str]
    """Their types; empty for one that has none."""
    has_failure: bool
    condition: str
    audited: bool
    responses: int


class TypeUse(NamedTuple):
    name: str
    line: int
    column: int


class Call(NamedTuple):
    """A workflow's use of a skill by its name, or of a file by its path."""

    target: str
    is_path: bool
    invokes: bool
    line: int
    column: int


class Foreign(NamedTuple):
    """YAML in a workflow's place that is another tool's, such as a CI job that a skill ships."""

    key: str
