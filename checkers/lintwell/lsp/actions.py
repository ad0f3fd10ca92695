"""The code actions for a finding: its safe fix, and a comment that accepts it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lintwell.core.formats.text import decode_text
from lintwell.core.model.finding import Finding
from lintwell.core.project.files import File
from lintwell.fix.single import safe_fix
from lintwell.fix.suppression import with_suppression
from lintwell.lsp.editing import OpenProject
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.encoding import decode_source


class Action(NamedTuple):
    title: str
    texts: Mapping[str, tuple[str, str]]
    """The old and the new text of each file that it edits, by path."""
    is_fix: bool


def actions_for(finding: Finding, project: OpenProject) -> Iterator[Action]:
    if finding.is_tool_error or not project.is_checked_as_shown(finding.path):
        return
    analysis = project.analysis
    contents = safe_fix(finding, analysis, project.workspace)
    if contents and all(map(project.is_checked_as_shown, contents)):
        files = [analysis.project.files[path] for path in contents]
        texts = {f.path: (_text(f, f.read()), _text(f, contents[f.path])) for f in files}
        subject = f": {finding.symbol}" if finding.symbol else ""
        yield Action(f"Fix this {finding.rule}{subject}", texts, is_fix=True)
    file = analysis.project.file_of(finding)
    text = _text(file, file.read())
    if accepted := with_suppression(text, finding, file):
        title = f"Accept this {finding.rule} with a comment"
        yield Action(title, {finding.path: (text, accepted)}, is_fix=False)


def _text(file: File, content: bytes) -> str:
    return decode_source(content) if isinstance(file, Module) else decode_text(content, "replace")
