"""Reads Go."""

import tree_sitter_go

from lintwell.core.formats.syntax_tree import text_of
from lintwell.core.model.facts import Facts
from lintwell.packs.languages.facts import Reference
from lintwell.packs.languages.readers.source import Source


def read_go(content: bytes) -> Facts:
    source = Source("go", tree_sitter_go.language, content)
    paths = source.captures("(import_spec path: (_) @path)").get("path", ())
    return source.facts([Reference(text_of(node)[1:-1], *source.position(node)) for node in paths])
