"""Writes the comment that accepts a finding."""

import io
import re
import tokenize
from itertools import takewhile

from lintwell.core.model.finding import Finding
from lintwell.core.project.files import CodeFile, File
from lintwell.packs.python.modules import Module

_RULE_LIST = re.compile(r"""((?:#|//)\s*lintwell\s*:\s*ignore\s*\[[^\]]+)\](?!.*["'])""")


def with_suppression(text: str, finding: Finding, file: File) -> str | None:
    """Return the file's text with the comment, or None if no comment can silence the finding."""
    # In YAML or Markdown the line may be a script's or an example's, which a comment would change.
    if file.kind == "notebook" or not (isinstance(file, CodeFile) or file.path.endswith(".toml")):
        return None
    lines, index = text.split("\n"), finding.line - 1
    if lines[index].startswith(file.comment_start):  # Such as `#!`, which must stay as it is.
        header = takewhile(lambda line: line.startswith(file.comment_start), lines)
        comment = f"{file.comment_start} lintwell: ignore-file[{finding.rule}]"
        lines.insert(len(list(header)), comment)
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
