"""Reads a Logseq template module's README, and the classes and properties (terms) in its EDN."""

import re
from collections.abc import Iterator

from lintwell.core.formats.documents import common_facts, document_text, numbered_lines
from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.facts import Facts
from lintwell.packs.logseq.edn import Form, parse_edn
from lintwell.packs.logseq.facts import StatedCount, Term, TermKind, TermUse, WordCount, id_stem

_TERM_KINDS: tuple[TermKind, ...] = ("classes", "properties")
_PARENT_KEYS = ("build/class-extends", "build/class-parent")
_TERM_LIST_KEYS = (*_PARENT_KEYS, "build/class-properties", "build/property-classes")
_USER_PREFIXES = ("user.class/", "user.property/")
_BUILT_IN_PREFIXES = ("logseq.", "block/", "db/")
_STATED_COUNT = re.compile(r"(?i)\s*[-*+] +\*\*(classes|properties):?\*\*:? *(\d[\d,]{0,9})")
_GENERATED_LINE = re.compile(r"#|- `\w+\.edn` - \w+ definitions$|See: \S+$")


def read_edn(content: bytes) -> Facts:
    text = document_text(content)
    if conflict := re.search(r"(?m)^<{7} ", text):
        line = text.count("\n", 0, conflict.start()) + 1
        raise UnreadableError("it holds the marks of a merge conflict", line)
    term_maps = [term_map for form in parse_edn(text) for term_map in _term_maps(form)]
    terms: list[Term] = []
    uses: list[TermUse] = []
    for kind, term_map in term_maps:
        for term, body in _definitions(kind, term_map):
            terms.append(term)
            uses += _term_uses(term.id, body)
    return {**common_facts(text), Term: terms, TermUse: uses}


def read_readme(content: bytes) -> Facts:
    text = document_text(content, "replace")
    counts, word_count = [], 0
    for number, line in numbered_lines(text):
        if stated := _STATED_COUNT.match(line):
            kind: TermKind = "properties" if stated[1].lower() == "properties" else "classes"
            counts.append(StatedCount(kind, int(stated[2].replace(",", "")), number))
        elif not _GENERATED_LINE.match(line.strip()):
            word_count += sum(any(map(str.isalnum, word)) for word in line.split())
    return {**common_facts(text), StatedCount: counts, WordCount: [WordCount(word_count)]}


def _term_maps(form: Form) -> list[tuple[TermKind, Form]]:
    maps = [(kind, value) for key, value in form.pairs for kind in _TERM_KINDS if key.text == kind]
    if not form.is_map or (form.items and not maps):
        raise _shape_error("a map with `:classes` or `:properties`", form)
    return maps


def _definitions(kind: TermKind, term_map: Form) -> Iterator[tuple[Term, Form]]:
    if not term_map.is_map and term_map.kind != "symbol":  # `nil` is a symbol.
        raise _shape_error(f"a map of IDs under `:{kind}`", term_map)
    for key, body in term_map.pairs:
        if key.kind != "keyword":
            raise _shape_error("a keyword as an ID", key)
        title = body.at("block/title")
        name = title.text if title else id_stem(key.text).rpartition("/")[2]
        yield Term(key.text, kind, name, key.line, key.column, body.last_line - key.line + 1), body


def _term_uses(term_id: str, body: Form) -> Iterator[TermUse]:
    for key, value in body.pairs:
        lists_terms, extends = key.text in _TERM_LIST_KEYS, key.text in _PARENT_KEYS
        for keyword in value.keywords_at_any_depth():
            is_listed = lists_terms and not keyword.text.startswith(_BUILT_IN_PREFIXES)
            if is_listed or keyword.text.startswith(_USER_PREFIXES):
                yield TermUse(keyword.text, term_id, extends, keyword.line, keyword.column)


def _shape_error(what: str, form: Form) -> UnreadableError:
    return UnreadableError(f"expected {what}", form.line, form.column)
