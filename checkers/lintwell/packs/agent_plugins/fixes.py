"""The fix that replaces each deprecated `type:` in the YAML of a plugin's workflow."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from lintwell.core.formats.editing import EditableText, FileFix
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
    fix = FileFix(file.path, document)
    for finding in findings:
        with fix.attempt(finding):
            mapping = mappings_by_position[finding.line, finding.column]
            edits = _type_edits(mapping, replacements[finding.symbol], document)
            # YAML aliases can lead to the same edit several times.
            fix.add([edit for edit in edits if edit not in fix.edits], finding)
    return fix.proposed()


def _type_edits(
    mapping: Node, replacement: Mapping[str, Any], document: EditableText
) -> list[Edit]:
    """Return one edit that renames the mapping's type, and one that adds the new type's keys."""
    old_type, new_keys = mapping.at("type"), replacement.get("with", {})
    start = document.offset(old_type.line, old_type.column)
    end = document.offset(old_type.line) + len(document.line(old_type.line))
    pattern = rf"""["']?type["']?\s*:\s*(["']?)({old_type.text})\1(?=\s*[,}}]|\s+#|\s*$)"""
    match = re.compile(pattern).match(document.text, start, end)
    if "note" in replacement:
        raise CannotFixError("the replacement needs a decision from you")
    if not match or _may_be_merged(mapping, document):
        raise CannotFixError("the type is shared through an anchor, or is not a plain value")
    if not new_keys.keys().isdisjoint(mapping.pairs):
        raise CannotFixError("it already has a key that the new type needs")
    separator = "\n" + " " * (old_type.column - 1)
    if _END_OF_INLINE_ITEM.match(document.text, match.end()):
        end, separator = match.end(), ", "
    added = "".join(f"{separator}{key}: {value}" for key, value in new_keys.items())
    return [Edit(*match.span(2), replacement["use"]), Edit(end, end, added)]


def _may_be_merged(mapping: Node, document: EditableText) -> bool:
    """Whether `<<:` may merge it into a mapping of another type, which would get the new keys."""
    start = min(document.offset(node.line, node.column) for node in mapping.pairs.values())
    return "<<:" in document.text and bool(re.search(r"&\S+[\s{]*\Z", document.text[:start]))
