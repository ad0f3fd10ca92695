"""Writes the comment that accepts a finding."""

import io
import re
import tokenize

from lintwell.core.model.finding import Finding
from lintwell.core.project.files import CodeFile, File
from lintwell.packs.python.modules import Module

_RULE_LIST = re.compile(r"(lintwell\s*:\s*ignore\s*\[[^\]]+)\]")
_FORMATS_WITH_COMMENTS = (".toml", ".yaml", ".yml")


def with_suppression(text: str, finding: Finding, file: File) -> str | None:
    """Return the file's text with the comment, or None if no comment can silence the finding."""
    has_comments = isinstance(file, CodeFile) or file.path.endswith(_FORMATS_WITH_COMMENTS)
    if finding.is_tool_error or file.kind == "notebook" or not has_comments:
        return None
    lines, index = text.split("\n"), finding.line - 1
    if lines[index].startswith(file.comment_start):  # Such as `#!`, which must stay as it is.
        comments = (line.startswith(file.comment_start) for line in [*lines, ""])
        lines.insert(
            list(comments).index(False),
            f"{file.comment_start} lintwell: ignore-file[{finding.rule}]",
        )
        return "\n".join(lines)
    if isinstance(file, Module):
        index = _line_for_a_comment(text, finding.line) - 1
    lines[index], found = _RULE_LIST.subn(rf"\1, {finding.rule}]", lines[index], count=1)
    if not found:
        comment = f"{file.comment_start} lintwell: ignore[{finding.rule}]"
        lines[index] = "  ".join(filter(None, [lines[index].rstrip(), comment]))
    return "\n".join(lines)


def _line_for_a_comment(text: str, line: int) -> int:
    """Return the first line from this one that does not end in a string or with a backslash."""
    tokens = tokenize.generate_tokens(io.StringIO(text).readline)
    ends = (token.start[0] for token in tokens if token.type in (tokenize.NL, tokenize.NEWLINE))
    return next((end for end in ends if end >= line), line)
