"""Collects a notebook's facts, by reading its cells of Python as one module."""

import ast
import re

from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.facts import Facts, Summary
from lintwell.packs.python.notebooks import Cell, LeftOut, SearchedFolder, Setup
from lintwell.packs.python.readers.encoding import encode_source
from lintwell.packs.python.readers.notebook.document import CodeCell, Document
from lintwell.packs.python.readers.notebook.folders import read_folders
from lintwell.packs.python.readers.notebook.magics import split_cell
from lintwell.packs.python.readers.notebook.mentions import read_notebook_as_text, with_skipped_code
from lintwell.packs.python.readers.notebook.setup import read_setup
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.reader import read_module
from lintwell.packs.python.usage.facts import Mentions

_GIT_LFS_POINTER = "version https://git-lfs."
# A line that installs is often commented out once it has run, or is left for the reader to run.
_COMMENTED_INSTALL = re.compile(r"\s*#.*\b(?:pip3?|conda) install\b.*")
_CHANGES_FOLDER = re.compile(r"\.chdir\(|^%?cd\s", re.MULTILINE)


def read_notebook(content: bytes) -> Facts:
    text = decode_text(content)
    if text.startswith(_GIT_LFS_POINTER):
        return {**read_module(b""), LeftOut: [LeftOut("git-lfs")]}
    # Editors make a new notebook as an empty file.
    document = Document("{}" if not text or text.isspace() else text)
    if not document.is_python_3:
        return {
            **read_module(b""),
            **read_notebook_as_text(content),
            LeftOut: [LeftOut("language")],
        }
    code = _Code()
    for cell in document.code_cells():
        code.add(cell)
    return code.facts()


class _Code:
    """The cells that parse, joined."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._statements: list[ast.stmt] = []
        self._commands: list[str] = []
        self._cells: list[Cell] = []
        self._left_out: list[LeftOut] = []
        self._skipped_lines: list[str] = []

    def add(self, cell: CodeCell) -> None:
        if not cell.is_meant_to_run:
            self._skipped_lines += cell.lines
            return
        lines, commands = split_cell(cell.lines)
        self._commands += [*commands, *filter(_COMMENTED_INSTALL.match, lines)]
        try:
            parsed = parse(encode_source("\n".join(lines) + "\n"))
        except UnreadableError:
            self._left_out.append(LeftOut("syntax"))
            self._skipped_lines += cell.lines
            return
        self._cells.append(Cell(cell.number, len(self._lines) + 1, cell.positions))
        self._lines += lines
        self._statements += parsed.tree.body

    def facts(self) -> Facts:
        text = "\n".join(self._lines) + "\n"
        facts = read_module(encode_source(text))
        summary = Summary(*facts[Summary][0])
        if summary.edits_path or _CHANGES_FOLDER.search("\n".join([text, *self._commands])):
            facts[Summary] = [summary._replace(edits_path=True)]
            facts[SearchedFolder] = list(read_folders(self._statements, self._commands))
        skipped = "\n".join([*self._commands, *self._skipped_lines])
        facts[Mentions] = [with_skipped_code(Mentions(*facts[Mentions][0]), skipped, text)]
        setup = read_setup(self._commands)
        return {**facts, Cell: self._cells, LeftOut: self._left_out, Setup: [setup]}
