"""Versions in manifests, and types in workflows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from packaging.version import InvalidVersion, Version

from lintwell.core.formats.editing import CannotFixError, Document, Edit
from lintwell.core.formats.yaml_json import parse_yaml
from lintwell.core.model.documents import Node
from lintwell.core.model.edit import Change
from lintwell.core.model.finding import Finding
from lintwell.core.project.files import File
from lintwell.packs.python.views import Views

_STAGES = {"a": "alpha", "b": "beta", "rc": "rc"}
_END_OF_FLOW_ITEM = re.compile(r"(?:\s|#.*\n)*[,}]")


def align_versions(file: File, findings: Sequence[Finding], views: Views) -> Change:
    document = Document(views.project.source.read(file.path), is_python=file.kind == "python")
    edits = []
    for finding in findings:
        old, new = finding.data["found"], finding.data["expected"]
        new = new if file.kind in ("python", "manifest") else _semantic(new)
        pattern = re.compile(rf"""(?<=["'=\s]){re.escape(old)}(?=["'\s]|$)""")
        start = document.offset(finding.line, finding.column)
        if not (match := pattern.search(document.text, start, document.offset(finding.line + 1))):
            raise CannotFixError
        edits.append(Edit(*match.span(), new))
    return Change({file.path: document.edited(edits)}, findings)


def upgrade_types(file: File, findings: Sequence[Finding], views: Views) -> Change:
    document = Document(views.project.source.read(file.path))
    table = views.project.catalogue.table("data/workflow-types")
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
    return Change({file.path: document.edited(edits)}, fixed)


def _retyped(holder: Node, entry: Mapping[str, Any], document: Document) -> Iterator[Edit]:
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


def _may_be_merged(holder: Node, document: Document) -> bool:
    """Into a mapping of another type, which would get the new keys too."""
    first = min(document.offset(*node[1:]) for node in holder.pairs.values())
    return "<<:" in document.text and bool(re.search(r"&\S+[\s{]*\Z", document.text[:first]))


def _semantic(text: str) -> str:
    """As npm and Cargo want it."""
    try:
        version = Version(text)
    except InvalidVersion as error:
        raise CannotFixError from error
    if version.epoch or version.is_postrelease or version.is_devrelease or version.release[3:]:
        raise CannotFixError
    stage = f"-{_STAGES[version.pre[0]]}.{version.pre[1]}" if version.pre else ""
    return f"{version.major}.{version.minor}.{version.micro}{stage}"
