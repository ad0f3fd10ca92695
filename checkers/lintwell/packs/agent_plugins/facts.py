"""The records that are cached for a plugin's skills and workflows (YAML graphs of steps)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Trigger(NamedTuple):
    """A request that a skill's description quotes as its cue, such as "deploy", in lower case."""

    phrase: str
    line: int


class SkillPhase(NamedTuple):
    title: str
    workflows: Sequence[str]
    """The workflow files that a skill names below this "Phase N" heading."""


class Vocabulary(NamedTuple):
    prose_word_counts: Mapping[str, int]


class PluginRootPath(NamedTuple):
    """The path after `${CLAUDE_PLUGIN_ROOT}/`, or "" if the variable is only mentioned."""

    path: str
    line: int
    column: int


class WorkflowHeader(NamedTuple):
    start_node: str
    start_line: int
    default_error: tuple[str, int, int] | None  # The node to go to on errors: name, line, column.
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
    is_audited: bool  # Whether it sets `audit.enabled`.
    response_count: int  # The number of answers under `on_response`.


class TypeUse(NamedTuple):
    type_name: str  # The value of a `type:` key anywhere in a workflow.
    line: int
    column: int


class WorkflowCall(NamedTuple):
    """A workflow's use of a skill by its name, or of a file by its path."""

    target: str
    is_path: bool
    is_invocation: bool  # Whether it runs a skill, rather than only referring to a file.
    line: int
    column: int


class ForeignYaml(NamedTuple):
    """Marks a file that is where a workflow would be but is another tool's, such as a CI job."""

    telltale_key: str


class ForPeopleOnly(NamedTuple):
    """Marks a prompt with `disable-model-invocation`, even if its frontmatter is not valid YAML."""
