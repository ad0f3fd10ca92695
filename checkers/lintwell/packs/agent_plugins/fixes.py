"""The fix that replaces each deprecated `type:` in the YAML of a plugin's workflow."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from lintwell.core.formats.editing import EditableText
from lintwell.core.formats.yaml_json import parse_yaml
from lintwell.core.model.documents import Node
from lintwell.core.model.edit import CannotFixError, Edit, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.files import File
from lintwell.core.project.project import Project

_END_OF_INLINE_ITEM = re.compile(r"(?:\s|#.*\n)*[,}]")


def upgrade_types(file: File, findings: Sequence[Finding], project: Project) -> ProposedFix:
    document = EditableText(project.source.read(file.path))
    replacements = project.catalogue.table("data/workflow-types")
    mappings_by_position = {}
    for _, node in parse_yaml(document.text)[0].walk():
        if type_node := node.pairs.get("type"):
            mappings_by_position[type_node.line, type_node.column] = node
    edits: dict[Edit, None] = {}  # YAML aliases can lead to the same edit several times.
    fixed = []
    for finding in findings:
        with suppress(CannotFixError):
            mapping = mappings_by_position[finding.line, finding.column]
            edits |= dict.fromkeys(_type_edits(mapping, replacements[finding.symbol], document))
            fixed.append(finding)
    return ProposedFix({file.path: document.edited(edits)}, fixed)


def _type_edits(
    mapping: Node, replacement: Mapping[str, Any], document: EditableText
) -> list[Edit]:
    """Return one edit that renames the mapping's type, and one that adds the new type's keys."""
    old_type, new_keys = mapping.at("type"), replacement.get("with", {})
    start = document.offset(old_type.line, old_type.column)
    end = document.offset(old_type.line) + len(document.line(old_type.line))
    pattern = rf"""["']?type["']?\s*:\s*(["']?)({old_type.text})\1(?=\s*[,}}]|\s+#|\s*$)"""
    match = re.compile(pattern).match(document.text, start, end)
    keys_clash = not new_keys.keys().isdisjoint(mapping.pairs)
    if "note" in replacement or not match or keys_clash or _may_be_merged(mapping, document):
        raise CannotFixError
    separator = "\n" + " " * (old_type.column - 1)
    if _END_OF_INLINE_ITEM.match(document.text, match.end()):
        end, separator = match.end(), ", "
    added = "".join(f"{separator}{key}: {value}" for key, value in new_keys.items())
    return [Edit(*match.span(2), replacement["use"]), Edit(end, end, added)]


def _may_be_merged(mapping: Node, document: EditableText) -> bool:
    """Whether `<<:` may merge it into a mapping of another type, which would get the new keys."""
    start = min(document.offset(node.line, node.column) for node in mapping.pairs.values())
    return "<<:" in document.text and bool(re.search(r"&\S+[\s{]*\Z", document.text[:start]))
