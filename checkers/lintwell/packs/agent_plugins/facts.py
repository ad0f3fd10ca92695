"""What the readers record about the skills and workflows of agent plugins."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Trigger(NamedTuple):
    """A quoted phrase in a skill's description, in lower case."""

    phrase: str
    line: int


class SkillPhase(NamedTuple):
    title: str
    workflows: Sequence[str]
    """The workflow files that a skill names below this "Phase N" heading."""


class Vocabulary(NamedTuple):
    """The words of a skill's prose, each with how often it occurs."""

    words: Mapping[str, int]


class RootedPath(NamedTuple):
    """The path after `${CLAUDE_PLUGIN_ROOT}/`, or "" if the variable is only mentioned."""

    path: str
    line: int
    column: int


class WorkflowHeader(NamedTuple):
    start: str
    start_line: int
    default_error: tuple[str, int, int] | None
    version: str
    version_line: int
    pin: str
    """The workflow library that it uses, as `owner/repo@version`, or ""."""
    pin_line: int
    state_variables: Sequence[str]


class WorkflowNode(NamedTuple):
    name: str
    line: int
    column: int
    kind: str
    """The node's `type`, or "ending" for an entry under `endings`."""
    has_description: bool
    edges: Sequence[tuple[str, int, int]]
    """The target, line and column of each outgoing edge."""
    action_types: Sequence[str]
    has_on_failure: bool
    condition_type: str
    is_audited: bool
    response_count: int


class TypeUse(NamedTuple):
    name: str
    line: int
    column: int


class WorkflowCall(NamedTuple):
    """A workflow's use of a skill by its name, or of a file by its path."""

    target: str
    is_path: bool
    is_invocation: bool
    line: int
    column: int


class ForeignYaml(NamedTuple):
    """Marks a file that is where a workflow would be but is another tool's, such as a CI job."""

    key: str
