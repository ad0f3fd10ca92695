"""The code actions for a finding: its safe fix, and a comment that accepts it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lintwell.core.formats.text import decode_text
from lintwell.core.model.finding import Finding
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


def actions_for(finding: Finding, text: str, project: OpenProject) -> Iterator[Action]:
    """`text` is that of the finding's buffer, with `\\n` at the ends of its lines."""
    if finding.is_tool_error or project.is_half_typed(finding.path):
        return
    analysis = project.analysis
    contents = safe_fix(finding, analysis, project.workspace)
    if contents and not any(map(project.is_half_typed, contents)):
        texts = {}
        for path, content in contents.items():
            file = analysis.project.files[path]
            decode = decode_source if isinstance(file, Module) else decode_text
            texts[path] = decode(file.read()), decode(content)
        yield Action(f"Fix this {finding.rule}", texts, is_fix=True)
    if accepted := with_suppression(text, finding, analysis.project.file_of(finding)):
        title = f"Accept this {finding.rule} with a comment"
        yield Action(title, {finding.path: (text, accepted)}, is_fix=False)
