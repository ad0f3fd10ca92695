"""Saved linter output, held against what the checkout gives today."""

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.model.finding import Finding, Message
from lintwell.core.project.project import Project

# What each host says about a file that does not parse.
_SYNTAX_ERRORS = ("LW001", "E999", "E902", "E0001", "F0010")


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


def compare(messages: Iterable[Message], result: Result, analysis: Analysis) -> Comparison:
    project = analysis.project
    given = _comparable(messages, analysis)
    unreadable = {
        finding.path for finding in result.everything if finding.rule == "unreadable-file"
    }
    # The wording of a syntax error depends on the host and on its interpreter.
    unparsed = {m for m in given if m.code in _SYNTAX_ERRORS and m.path in unreadable}
    unparsed_paths = {message.path for message in unparsed}
    rest = given - unparsed - set(map(Message.of, (*result.everything, *result.suppressed)))
    stale = {message for message in rest if _is_stale(message, project)}
    return Comparison(
        stale=sorted(stale),
        missing=[
            finding
            for finding in result.findings
            if Message.of(finding) not in given and finding.path not in unparsed_paths
            # flake8 and pylint are not shown other files.
            if project.files[finding.path].kind == "python"
        ],
        foreign=sorted(rest - stale),
    )


def _comparable(messages: Iterable[Message], analysis: Analysis) -> set[Message]:
    """Without those of the rules that this run does not have."""
    project = analysis.project
    inferred = [rule for rule in project.catalogue.rules.values() if rule.inferred]
    absent = {rule.code for rule in (*analysis.deselected, *inferred)}
    return {normal for m in messages if (normal := _normal(m, project)).code not in absent}


def _normal(message: Message, project: Project) -> Message:
    rules = project.catalogue.rules.values()
    code = next((rule.code for rule in rules if rule.pylint == message.code), message.code)
    return message._replace(path=_locate(message.path, project), code=code)


def _is_stale(message: Message, project: Project) -> bool:
    """For a message that matches no finding. Another linter's is taken on trust, if it can be."""
    if message.path in project.files:
        return message.code.startswith("LW") or message.code in _SYNTAX_ERRORS
    is_gone = message.path.endswith(".py") and not (project.root / message.path).exists()
    return is_gone or message.code.startswith("LW")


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
