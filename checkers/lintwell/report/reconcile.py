"""Compares saved linter output with the findings in the current checkout."""

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.model.finding import Finding, Message
from lintwell.core.project.project import Project

_SYNTAX_ERROR_CODES = ("LW001", "E999", "E902", "E0001", "F0010")


class Comparison(NamedTuple):
    stale: Sequence[Message]
    """The saved messages that are no longer true."""
    missing: Sequence[Finding]
    """The current findings that the saved output lacks."""
    from_other_linters: Sequence[Message]

    @property
    def agrees(self) -> bool:
        return not self.stale and not self.missing


def compare(messages: Iterable[Message], result: Result, analysis: Analysis) -> Comparison:
    project = analysis.project
    saved = _comparable_messages(messages, analysis)
    unreadable = {f.path for f in result.all_findings if f.rule == "unreadable-file"}
    # The wording of a syntax error depends on the linter and on its interpreter.
    unparsed = {m for m in saved if m.code in _SYNTAX_ERROR_CODES and m.path in unreadable}
    unparsed_paths = {message.path for message in unparsed}
    unmatched = saved - unparsed - set(map(Message.of, (*result.all_findings, *result.suppressed)))
    stale = {message for message in unmatched if _is_stale(message, project)}
    missing = []
    for finding in result.findings:
        is_saved = Message.of(finding) in saved or finding.path in unparsed_paths
        # flake8 and pylint are only given Python files.
        if not is_saved and project.files[finding.path].kind == "python":
            missing.append(finding)
    return Comparison(sorted(stale), missing, sorted(unmatched - stale))


def _comparable_messages(messages: Iterable[Message], analysis: Analysis) -> set[Message]:
    """Normalize the messages, and drop those of rules that are not in this run."""
    project = analysis.project
    pylint_only = [rule for rule in project.catalogue.rules.values() if rule.inferred]
    absent = {rule.code for rule in (*analysis.deselected, *pylint_only)}
    normalized = (_normalize(message, project) for message in messages)
    return {message for message in normalized if message.code not in absent}


def _normalize(message: Message, project: Project) -> Message:
    rules = project.catalogue.rules.values()
    code = next((rule.code for rule in rules if rule.pylint == message.code), message.code)
    return message._replace(path=_project_path(message.path, project), code=code)


def _is_stale(message: Message, project: Project) -> bool:
    """Whether an unmatched message is stale. Another linter's is trusted where possible."""
    if message.path in project.files:
        return message.code.startswith("LW") or message.code in _SYNTAX_ERROR_CODES
    is_gone = message.path.endswith(".py") and not (project.root / message.path).exists()
    return is_gone or message.code.startswith("LW")


def _project_path(written: str, project: Project) -> str:
    """Return the project's path for one written in another folder, machine or system."""
    path = written.replace("\\", "/")
    for start in (os.getcwd(), project.root):
        inside = os.path.relpath(os.path.join(start, path), project.root).replace(os.sep, "/")
        if inside in project.files:
            return inside
    parts = path.split("/")
    if parts[0] in ("", "..") or parts[0].endswith(":"):
        for index in range(1, len(parts)):
            if (tail := "/".join(parts[index:])) in project.files:
                return tail
    return path.removeprefix("./")
