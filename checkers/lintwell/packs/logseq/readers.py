"""A Logseq template module's `classes.edn`, `properties.edn` and README."""

import re
from collections.abc import Iterator

from lintwell.core.formats.documents import common_facts, document_text, numbered_lines
from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.facts import Facts
from lintwell.packs.logseq.edn import Form, parse_edn
from lintwell.packs.logseq.facts import Prose, StatedCount, Term, TermKind, TermUse, without_suffix

_KINDS: tuple[TermKind, ...] = ("classes", "properties")
_PARENTS = ("build/class-extends", "build/class-parent")
_LISTS_OF_TERMS = (*_PARENTS, "build/class-properties", "build/property-classes")
_OWN = ("user.class/", "user.property/")
_BUILT_IN = ("logseq.", "block/", "db/")
_COUNT = re.compile(r"(?i)\s*[-*+] +\*\*(classes|properties):?\*\*:? *(\d[\d,]{0,9})")
_STUB = re.compile(r"#|- `\w+\.edn` - \w+ definitions$|See: \S+$")


def read_edn(content: bytes) -> Facts:
    text = document_text(content)
    if conflict := re.search(r"(?m)^<{7} ", text):
        line = text.count("\n", 0, conflict.start()) + 1
        raise UnreadableError("it holds the marks of a merge conflict", line)
    tables = [table for form in parse_edn(text) for table in _tables(form)]
    defined = [pair for kind, table in tables for pair in _definitions(kind, table)]
    uses = [use for term, body in defined for use in _uses(term.id, body)]
    return {**common_facts(text), Term: [term for term, _ in defined], TermUse: uses}


def read_readme(content: bytes) -> Facts:
    text = document_text(content, "replace")
    counts, words = [], 0
    for number, line in numbered_lines(text):
        if stated := _COUNT.match(line):
            kind = _KINDS[stated[1].lower() == "properties"]
            counts.append(StatedCount(kind, int(stated[2].replace(",", "")), number))
        elif not _STUB.match(line.strip()):
            words += sum(any(map(str.isalnum, word)) for word in line.split())
    return {**common_facts(text), StatedCount: counts, Prose: [Prose(words)]}


def _tables(form: Form) -> list[tuple[TermKind, Form]]:
    tables = [(kind, value) for key, value in form.pairs for kind in _KINDS if key.text == kind]
    if not form.is_map or (form.items and not tables):
        raise _expected("a map with `:classes` or `:properties`", form)
    return tables


def _definitions(kind: TermKind, table: Form) -> Iterator[tuple[Term, Form]]:
    if not table.is_map and table.kind != "symbol":  # As `nil` is.
        raise _expected(f"a map of IDs under `:{kind}`", table)
    for key, body in table.pairs:
        if key.kind != "keyword":
            raise _expected("a keyword as an ID", key)
        title = body.at("block/title")
        name = title.text if title else without_suffix(key.text).rpartition("/")[2]
        yield Term(key.text, kind, name, key.line, key.column, body.last_line - key.line + 1), body


def _uses(user: str, body: Form) -> Iterator[TermUse]:
    for key, value in body.pairs:
        is_list = key.text in _LISTS_OF_TERMS
        for used in value.keywords():
            if used.text.startswith(_OWN) or (is_list and not used.text.startswith(_BUILT_IN)):
                yield TermUse(used.text, user, key.text in _PARENTS, used.line, used.column)


def _expected(what: str, form: Form) -> UnreadableError:
    return UnreadableError(f"expected {what}", form.line, form.column)
