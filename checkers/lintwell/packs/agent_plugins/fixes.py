"""Versions in manifests, and types in workflows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from lintwell.core.formats.editing import EditableText
from lintwell.core.formats.yaml_json import parse_yaml
from lintwell.core.model.documents import Node
from lintwell.core.model.edit import CannotFixError, Edit, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.files import File
from lintwell.core.project.project import Project

_END_OF_FLOW_ITEM = re.compile(r"(?:\s|#.*\n)*[,}]")


def upgrade_types(file: File, findings: Sequence[Finding], project: Project) -> ProposedFix:
    document = EditableText(project.source.read(file.path))
    table = project.catalogue.table("data/workflow-types")
    holders = {
        node.at("type")[1:]: node
        for _, node in parse_yaml(document.text)[0].walk()
        if "type" in node.pairs
    }
    edits: dict[Edit, None] = {}  # An alias leads to one place several times.
    fixed = []
    for finding in findings:
        with suppress(CannotFixError):
            holder = holders[finding.line, finding.column]
            edits |= dict.fromkeys(list(_retyped(holder, table[finding.symbol], document)))
            fixed.append(finding)
    return ProposedFix({file.path: document.edited(edits)}, fixed)


def _retyped(holder: Node, entry: Mapping[str, Any], document: EditableText) -> Iterator[Edit]:
    old, keys = holder.at("type"), entry.get("with", {})
    start = document.offset(old.line, old.column)
    end = document.offset(old.line) + len(document.line(old.line))
    pattern = re.compile(rf"""["']?type["']?\s*:\s*(["']?)({old.text})\1(?=\s*[,}}]|\s+#|\s*$)""")
    match = pattern.match(document.text, start, end)
    is_taken = not keys.keys().isdisjoint(holder.pairs)
    if "note" in entry or not match or is_taken or _may_be_merged(holder, document):
        raise CannotFixError
    yield Edit(*match.span(2), entry["use"])
    is_flow = _END_OF_FLOW_ITEM.match(document.text, match.end())
    at, lead = (match.end(), ", ") if is_flow else (end, "\n" + " " * (old.column - 1))
    yield Edit(at, at, "".join(f"{lead}{key}: {value}" for key, value in keys.items()))


def _may_be_merged(holder: Node, document: EditableText) -> bool:
    """Into a mapping of another type, which would get the new keys too."""
    first = min(document.offset(*node[1:]) for node in holder.pairs.values())
    return "<<:" in document.text and bool(re.search(r"&\S+[\s{]*\Z", document.text[:first]))
