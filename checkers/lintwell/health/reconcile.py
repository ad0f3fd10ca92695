"""Saved linter output, held against what the checkout gives today."""

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lintwell.engine.analysis import Result
from lintwell.model.finding import Finding, Message
from lintwell.project.project import Project

# What flake8 and pylint say about a file that they never hand to a plugin.
_SYNTAX_ERRORS = ("E999", "E902", "E0001", "F0010")


class Comparison(NamedTuple):
    stale: Sequence[Message]
    """In the input, but not true of the checkout."""
    missing: Sequence[Finding]
    """True of the checkout, but not in the input."""
    foreign: Sequence[Message]
    """Other linters' messages."""

    @property
    def agrees(self) -> bool:
        return not self.stale and not self.missing


def compare(messages: Iterable[Message], result: Result, project: Project) -> Comparison:
    codes = {rule.pylint: rule.code for rule in project.catalogue.rules.values()}
    distinct = sorted(
        {
            message._replace(
                path=_locate(message.path, project), code=codes.get(message.code, message.code)
            )
            for message in messages
        }
    )
    ours = {message for message in distinct if message.code.startswith("LW")}
    unreadable = {finding.path for finding in result.findings if finding.rule == "unreadable-file"}
    # The wording of a syntax error depends on the host and on its interpreter.
    unparsed = {
        m for m in distinct if m.code in (*_SYNTAX_ERRORS, "LW001") and m.path in unreadable
    }
    unparsed_paths = {message.path for message in unparsed}
    true = {Message.of(finding) for finding in (*result.findings, *result.suppressed)}
    others = [message for message in distinct if message not in ours and message not in unparsed]
    return Comparison(
        stale=sorted([*(ours - true - unparsed), *(m for m in others if _is_stale(m, project))]),
        missing=[
            finding
            for finding in result.findings
            if Message.of(finding) not in ours and finding.path not in unparsed_paths
        ],
        foreign=[message for message in others if message.path in project.files],
    )


def _is_stale(message: Message, project: Project) -> bool:
    is_gone = message.path.endswith(".py") and not (project.root / message.path).exists()
    return is_gone or (message.code in _SYNTAX_ERRORS and message.path in project.files)


def _locate(written: str, project: Project) -> str:
    """The output may come from another folder, another machine or Windows."""
    path = written.replace("\\", "/")
    for start in (os.getcwd(), project.root):
        inside = os.path.relpath(os.path.join(start, path), project.root).replace(os.sep, "/")
        if inside in project.files:
            return inside
    parts = path.split("/")
    if parts[0] in ("", "..") or parts[0].endswith(":"):
        for start_at in range(1, len(parts)):
            if (tail := "/".join(parts[start_at:])) in project.files:
                return tail
    return path.removeprefix("./")
