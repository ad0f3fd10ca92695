"""What the readers of source files share: size, suppressions, generated files and idioms."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from tree_sitter import Language, Node, Query, QueryCursor

from lintwell.core.catalogue import read_table
from lintwell.core.formats.documents import numbered_lines, suppressions
from lintwell.core.formats.syntax_tree import SyntaxTree, text_of
from lintwell.core.formats.text import decode_text
from lintwell.core.model.facts import Facts, Summary, Suppression
from lintwell.packs.languages.facts import Idiom, Outline, Reference

_GENERATED = re.compile(
    r"(?im)^//(?:go:| \+)build ignore$|@generated\b|^\W*(?:this \w+ (?:is|was|has been) )?"
    r"(?:code |auto-?|automatically )generated\b|\bgenerated\b.*\bdo not (?:edit|modify)\b"
)
_MAX_STATEMENTS_PER_LINE = 20
_OUTLINE_QUERY = {
    "javascript": "(comment) @comment",
    "go": "(comment) @comment (package_clause (package_identifier) @package)",
    "java": "[(line_comment) (block_comment)] @comment"
    "(package_declaration [(identifier) (scoped_identifier)] @package)",
}
_WITHOUT_LOGIC = ("import_", "export_", "package_", "type_", "interface_", "enum_", "const_")


class Source(SyntaxTree):
    def __init__(self, family: str, grammar: Callable[[], object], content: bytes) -> None:
        self.family = family
        self.text = decode_text(content, "replace")
        self._grammar = grammar
        statement_count = self.text.count(";") + self.text.count("{")
        is_minified = statement_count > _MAX_STATEMENTS_PER_LINE * (self.text.count("\n") + 2)
        super().__init__(grammar(), "" if is_minified else self.text)
        self._outline = self.captures(_OUTLINE_QUERY[family])
        self.comments = self._outline.get("comment", [])
        self._is_generated = is_minified or bool(_GENERATED.search(self._header()))

    def captures(self, pattern: str) -> dict[str, list[Node]]:
        return QueryCursor(_query(self._grammar, pattern)).captures(self.root)

    def facts(self, references: Sequence[Reference]) -> Facts:
        if self._is_generated:
            return {Summary: [Summary(has_generated_header=True)]}
        declarations = [_unwrapped(node) for node in self.root.named_children]
        declarations.sort(key=lambda node: node.start_byte - node.end_byte)
        names = [text_of(node.child_by_field_name("name")) for node in declarations]
        package = "".join(map(text_of, self._outline.get("package", ())))
        types = [node for node in declarations if node.type.startswith(_WITHOUT_LOGIC)]
        lines = self._lines_outside(self.comments)
        return {
            Summary: [Summary(lines, logic_lines=self._lines_outside([*self.comments, *types]))],
            Suppression: list(suppressions(numbered_lines(self.text))),
            Outline: [Outline(package, list(filter(None, names)), self.root.has_error)],
            Reference: sorted(references, key=lambda reference: reference[1:3]),
            Idiom: sorted(self._idioms({reference.text for reference in references})),
        }

    def _header(self) -> str:
        """Return the comments above all code, and the first line of each Java declaration."""
        nodes = self.root.named_children
        end = next((i for i, node in enumerate(nodes) if "comment" not in node.type), len(nodes))
        first_lines = [text_of(n).partition("\n")[0] for n in nodes if "class" in n.type]
        return "\n".join([*map(text_of, nodes[:end]), *first_lines])

    def _lines_outside(self, nodes: Sequence[Node]) -> int:
        content = bytearray(self.text.encode())
        for node in nodes:
            span = slice(node.start_byte, node.end_byte)
            content[span] = re.sub(rb"[^\n]", b" ", content[span])
        return sum(bool(line.strip()) for line in content.split(b"\n"))

    def _idioms(self, imported: set[str]) -> Iterator[Idiom]:
        for name, idiom in read_table("language-idioms")[self.family].items():
            lacks_import = "imports" in idiom and imported.isdisjoint(idiom["imports"])
            if lacks_import or idiom["word"] not in self.text:
                continue
            found = self.captures(idiom["query"])
            if "unless" not in found:
                yield from {Idiom(name, *self.position(node)) for node in found.get("hit", ())}


def _unwrapped(node: Node) -> Node:
    """Return the declaration in `export const a = 1`, which has the name."""
    node = node.child_by_field_name("declaration") or node.child_by_field_name("value") or node
    if node.type in ("lexical_declaration", "variable_declaration"):
        return node.named_children[0]
    return node


@cache
def _query(grammar: Callable[[], object], pattern: str) -> Query:
    return Query(Language(grammar()), pattern)
