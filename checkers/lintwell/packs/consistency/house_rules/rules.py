"""Loads and validates house rules: the rules that a team writes for its own repository."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lintwell.core.model.documents import Node, ParseFailure
from lintwell.core.model.errors import ConfigError, unknown_name
from lintwell.core.model.finding import SEVERITIES, Severity
from lintwell.core.project.files import File
from lintwell.core.project.patterns import Patterns
from lintwell.core.project.project import Project

_FILE_KIND_BY_PATH = {
    "house-rules.yaml": "house",
    ".claude/house-rules.yaml": "house",
    ".claude/house-rules.md": "house prose",
    "CLAUDE.md": "house prose",
}
_REGEX_KINDS = ("forbid-text", "file-names", "class-names", "function-names")
_RULE_KINDS = ("forbid-call", "forbid-import", "require-file", "max-lines", *_REGEX_KINDS)
_RULE_KEYS = (*_RULE_KINDS, "id", "paths", "exclude", "message", "severity")
_KINDS_FOR_ANY_FILE = ("forbid-text", "file-names", "max-lines")


class HouseRule(NamedTuple):
    name: str
    kind: str
    values: Sequence[str]
    """What is written after the `kind` key, such as the names after `forbid-call`."""
    paths: Patterns | None
    exclude: Patterns | None
    message: str
    severity: Severity
    path: str
    line: int
    """With `path`, the position at which the rule is written."""

    def covers(self, path: str, *, is_python: bool) -> bool:
        """Whether the rule applies to a file. Without `paths`, it applies to the Python files."""
        if self.kind == "require-file" or path == self.path:
            return False
        if not is_python and self.kind not in _KINDS_FOR_ANY_FILE:
            return False
        is_included = path in self.paths if self.paths else is_python
        return is_included and path not in (self.exclude or ())


def house_rule_files(project: Project) -> list[File]:
    files = [project.read_as(path, kind) for path, kind in _FILE_KIND_BY_PATH.items()]
    return [file for file in files if file]


def house_rules(project: Project) -> list[HouseRule]:
    rules = []
    for file in house_rule_files(project):
        if error := file.first(ParseFailure):
            raise ConfigError(f"{file.path}, line {error.line}: not valid YAML: {error.cause}")
        for root in file.facts(Node):
            rules += [_parse_rule(node, file) for node in _rule_nodes(root, file)]
    return rules


def _rule_nodes(root: Node, file: File) -> list[Node]:
    keys = [key for key in ("house-rules", "house_rules", "rules") if key in root.pairs]
    rules = root.at(keys[0]) if keys else root
    if not isinstance(rules.value, list | None):
        raise _config_error(file, rules, "expected a list under `house-rules`")
    return rules.items


def _parse_rule(node: Node, file: File) -> HouseRule:
    fields = {key.replace("_", "-"): field for key, field in node.pairs.items()}
    if unknown_keys := fields.keys() - _RULE_KEYS:
        key = min(unknown_keys)
        raise _config_error(file, fields[key], unknown_name("key", key, _RULE_KEYS))
    kinds = [kind for kind in _RULE_KINDS if kind in fields]
    if len(kinds) != 1:
        raise _config_error(file, node, f"a rule has exactly one of {', '.join(_RULE_KINDS)}")
    kind = kinds[0]
    values = _parse_values(kind, fields[kind], file)
    level = node.at("severity").text.lower() or "medium"
    severity = next((known for known in SEVERITIES if known == level), None)
    if not severity:
        raise _config_error(file, node.at("severity"), unknown_name("severity", level, SEVERITIES))
    name = node.at("id").text or f"{kind} {values[0]}"
    paths, exclude = _path_patterns(node.at("paths")), _path_patterns(node.at("exclude"))
    message = node.at("message").text.strip()
    return HouseRule(name, kind, values, paths, exclude, message, severity, file.path, node.line)


def _parse_values(kind: str, node: Node, file: File) -> list[str]:
    values = [item.text for item in node.as_list]
    if not values or not all(values):
        raise _config_error(file, node, f"`{kind}` takes text, or a list of texts")
    if kind == "max-lines" and not values[0].isdecimal():
        raise _config_error(file, node, f"`max-lines` takes a whole number, not {values[0]!r}")
    if kind in _REGEX_KINDS:
        for pattern in values:
            try:
                re.compile(pattern)
            except re.error as error:
                problem = f"{pattern!r} is no regular expression: {error}"
                raise _config_error(file, node, problem) from error
    return values


def _path_patterns(node: Node) -> Patterns | None:
    return Patterns(item.text for item in node.as_list) if node.as_list else None


def _config_error(file: File, node: Node, problem: str) -> ConfigError:
    return ConfigError(f"{file.path}, line {node.line}: {problem}")
