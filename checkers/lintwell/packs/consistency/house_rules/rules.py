"""A team's own rules, checked for sense."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lintwell.core.model.documents import Malformed, Node
from lintwell.core.model.errors import ConfigError, unknown
from lintwell.core.model.finding import SEVERITIES, Severity
from lintwell.core.project.files import File
from lintwell.core.project.patterns import Patterns
from lintwell.core.project.project import Project

_FILES = {
    "house-rules.yaml": "house",
    ".claude/house-rules.yaml": "house",
    ".claude/house-rules.md": "house prose",
    "CLAUDE.md": "house prose",
}
_PATTERNS = ("forbid-text", "file-names", "class-names", "function-names")
_KINDS = ("forbid-call", "forbid-import", "require-file", "max-lines", *_PATTERNS)
_KEYS = (*_KINDS, "id", "paths", "exclude", "message", "severity")
_FOR_ANY_FILE = ("forbid-text", "file-names", "max-lines")


class HouseRule(NamedTuple):
    name: str
    kind: str
    values: Sequence[str]
    paths: Patterns | None
    exclude: Patterns | None
    message: str
    severity: Severity
    path: str
    line: int
    """Where it is written."""

    def covers(self, path: str, *, is_python: bool) -> bool:
        """Without `paths`, it is for the Python files."""
        if self.kind == "require-file" or path == self.path or path.startswith(".git/"):
            return False
        is_named = path in self.paths if self.paths else is_python
        return (
            is_named
            and (is_python or self.kind in _FOR_ANY_FILE)
            and path not in (self.exclude or ())
        )


def house_rule_files(project: Project) -> list[File]:
    files = [project.read_as(path, kind) for path, kind in _FILES.items()]
    return [file for file in files if file]


def house_rules(project: Project) -> list[HouseRule]:
    rules = []
    for file in house_rule_files(project):
        for cause, line, _ in file.facts(Malformed):
            raise ConfigError(f"{file.path}, line {line}: not valid YAML: {cause}")
        for root in file.facts(Node):
            rules += [_rule(node, file) for node in _listed(root, file)]
    return rules


def _listed(root: Node, file: File) -> list[Node]:
    keys = (key for key in ("house-rules", "house_rules", "rules") if key in root.pairs)
    listed = next(map(root.at, keys), root)
    if not isinstance(listed.value, list | None):
        raise _invalid(file, listed, "expected a list under `house-rules`")
    return listed.items


def _rule(node: Node, file: File) -> HouseRule:
    fields = {key.replace("_", "-"): field for key, field in node.pairs.items()}
    for key in sorted(fields.keys() - _KEYS):
        raise _invalid(file, fields[key], unknown("key", key, _KEYS))
    kinds = [kind for kind in _KINDS if kind in fields]
    if len(kinds) != 1:
        raise _invalid(file, node, f"a rule has exactly one of {', '.join(_KINDS)}")
    values = _values(kinds[0], fields[kinds[0]], file)
    given = node.at("severity").text.lower() or "medium"
    severity = next((known for known in SEVERITIES if known == given), None)
    if not severity:
        raise _invalid(file, node.at("severity"), unknown("severity", given, SEVERITIES))
    paths, exclude = (_patterns(node.at(key)) for key in ("paths", "exclude"))
    name, message = node.at("id").text or f"{kinds[0]} {values[0]}", node.at("message").text.strip()
    return HouseRule(
        name, kinds[0], values, paths, exclude, message, severity, file.path, node.line
    )


def _values(kind: str, node: Node, file: File) -> list[str]:
    values = [item.text for item in node.each]
    if not values or not all(values):
        raise _invalid(file, node, f"`{kind}` takes text, or a list of texts")
    if kind == "max-lines" and not values[0].isdecimal():
        raise _invalid(file, node, f"`max-lines` takes a whole number, not {values[0]!r}")
    for pattern in values if kind in _PATTERNS else ():
        try:
            re.compile(pattern)
        except re.error as error:
            raise _invalid(file, node, f"{pattern!r} is no regular expression: {error}") from error
    return values


def _patterns(node: Node) -> Patterns | None:
    return Patterns(item.text for item in node.each) if node.each else None


def _invalid(file: File, node: Node, fault: str) -> ConfigError:
    return ConfigError(f"{file.path}, line {node.line}: {fault}")
