"""Turns findings and edited files into the protocol's diagnostics and text edits."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory

from lsprotocol import types
from pygls.workspace import PositionCodec

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.finding import Finding
from lintwell.report.render.rule_pages import rule_page


class Explanations:
    """Each rule's page as a Markdown file for a diagnostic to link to, while the server runs."""

    def __init__(self) -> None:
        self._folder = TemporaryDirectory(prefix="lintwell-rules-")

    def uri_of(self, name: str, catalogue: Catalogue) -> str:
        path = Path(self._folder.name, f"{name}.md")
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            path.write_text(rule_page(catalogue.rules[name], catalogue), "utf-8")
        return path.as_uri()


def split_lines(text: str) -> list[str]:
    """Return the lines with their ends. Unlike `splitlines`, it does not split at a form feed."""
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)


def diagnostic(
    finding: Finding, lines: list[str], codec: PositionCodec, link: str
) -> types.Diagnostic:
    """It reaches from the finding's column to the end of the line."""
    index = max(min(finding.line, len(lines)) - 1, 0)
    line = lines[index].rstrip() if lines else ""
    start = codec.client_num_units(line[: min(finding.column, len(line)) - 1])
    span = types.Range(
        types.Position(index, start), types.Position(index, codec.client_num_units(line))
    )
    severity = types.DiagnosticSeverity.Information
    if finding.kind == "defect":
        is_grave = finding.severity == "high" or finding.is_tool_error
        severity = types.DiagnosticSeverity.Error if is_grave else types.DiagnosticSeverity.Warning
    return types.Diagnostic(
        span,
        finding.message,
        severity=severity,
        code=finding.code,
        code_description=types.CodeDescription(link),
        source="lintwell",
    )


def text_edits(old: str, new: str, codec: PositionCodec, newline: str) -> Iterator[types.TextEdit]:
    """Yield edits of whole lines. Both texts have `\\n` where the document has `newline`."""
    lines, new_lines = split_lines(old), split_lines(new)

    def start_of(index: int) -> types.Position:
        if lines and index == len(lines) and not lines[-1].endswith("\n"):
            return types.Position(index - 1, codec.client_num_units(lines[-1]))
        return types.Position(index, 0)

    matcher = SequenceMatcher(None, lines, new_lines, autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag != "equal":
            text = "".join(new_lines[new_start:new_end]).replace("\n", newline)
            yield types.TextEdit(types.Range(start_of(start), start_of(end)), text)
