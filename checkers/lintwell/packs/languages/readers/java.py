"""Reads Java. A class that the code names with its package counts as imported."""

import re
from collections import Counter

import tree_sitter_java
from tree_sitter import Node

from lintwell.core.formats.syntax_tree import find_child, text_of
from lintwell.core.model.facts import Facts
from lintwell.packs.languages.facts import Reference, Timing
from lintwell.packs.languages.readers.source import Source

_FULL_NAMES = r"""
([(scoped_type_identifier) (field_access)] @name
  (#match? @name "^[a-z]\\w*(\\.[a-z]\\w*)+\\.[A-Z]\\w*$") (#not-match? @name "^(this|super)\\."))
"""


def read_java(content: bytes) -> Facts:
    source = Source("java", tree_sitter_java.language, content)
    imports = [node for node in source.root.children if node.type == "import_declaration"]
    in_comments = _words(source.comments)
    in_code = _words([source.root]) - in_comments - _words(imports)
    references = []
    for node in imports:
        name = text_of(find_child(node, "scoped_identifier", "identifier"))
        name += ".*" if find_child(node, "asterisk") else ""
        word = name.rpartition(".")[2]
        timing: Timing = "typing" if word in in_comments and word not in in_code else "import"
        references.append(Reference(name, *source.position(node), timing))
    full_names = source.captures(_FULL_NAMES).get("name", [])
    first_uses = {text_of(node): node for node in sorted(full_names, key=lambda n: -n.start_byte)}
    references += [Reference(name, *source.position(node)) for name, node in first_uses.items()]
    return source.facts(references)


def _words(nodes: list[Node]) -> Counter[str]:
    return Counter(re.findall(r"\w+", " ".join(map(text_of, nodes))))
