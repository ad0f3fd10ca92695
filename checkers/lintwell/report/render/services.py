"""Findings for GitHub's annotations, code scanning's SARIF and GitLab's code quality."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from urllib.parse import quote

from lintwell import __version__
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.rule import Rule
from lintwell.core.model.wording import count, printable
from lintwell.core.project import git
from lintwell.core.project.project import Project

_ANNOTATION_LEVEL = {"high": "error", "medium": "warning", "low": "notice"}
_SARIF_LEVEL = {"high": "error", "medium": "warning", "low": "note"}
_GITLAB_SEVERITY = {"high": "critical", "medium": "major", "low": "minor"}
_SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"

# GitHub's limits.
_MAX_ANNOTATIONS_PER_LEVEL = 10
_MAX_SARIF_RESULTS = 5000
_MAX_DESCRIPTION_LENGTH = 1024


def github(findings: Sequence[Finding], project: Project) -> str:
    """Return annotations up to GitHub's limit, then plain lines that cannot act as commands."""
    shown: Counter[str] = Counter()
    annotations, rest = [], []
    for finding in _with_git_paths(findings, project):
        level = _ANNOTATION_LEVEL[finding.severity]
        shown[level] += 1
        if shown[level] <= _MAX_ANNOTATIONS_PER_LEVEL:
            annotations.append(_annotation(level, finding))
        else:
            line = "- {path}:{line}:{column}: {code} {message}".format(**finding._asdict())
            rest.append(printable(line).replace("##[", "# #[").replace("::", ": :"))
    heading = [f"{count(len(rest), 'more finding')}, beyond GitHub's limit:"] if rest else []
    return "".join(f"{line}\n" for line in (*annotations, *heading, *rest))


def command_text(text: str) -> str:
    """Escape text for a GitHub workflow command."""
    escaped = text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
    return printable(escaped)


def _annotation(level: str, finding: Finding) -> str:
    path = command_text(finding.path).replace(":", "%3A").replace(",", "%2C")
    position = f"file={path},line={finding.line},col={finding.column}"
    title = f"{finding.code} {finding.rule}"
    return f"::{level} {position},title={title}::{command_text(finding.message)}"


def sarif(findings: Sequence[Finding], project: Project) -> str:
    pairs = _with_fingerprints(_with_git_paths(findings, project))
    kept = sorted(pairs, key=lambda p: -SEVERITIES.index(p[0].severity))[:_MAX_SARIF_RESULTS]
    names = sorted({finding.rule for finding, _ in kept})
    rules = [_sarif_rule(project.catalogue.rules[name]) for name in names]
    left_out = f"{count(len(findings) - len(kept), 'finding')} of the least severity left out"
    notices = [{"message": _sarif_text(left_out)}] if len(kept) < len(findings) else []
    run = {
        "tool": {"driver": {"name": "lintwell", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notices}],
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(f, names.index(f.rule), fingerprint) for f, fingerprint in kept],
    }
    document = {"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}
    return json.dumps(document, indent=1) + "\n"


def _sarif_rule(rule: Rule) -> dict[str, Any]:
    description = " ".join(rule.what.partition("\n\n")[0].split())
    return {
        "id": rule.code,
        "name": rule.name,
        "shortDescription": _sarif_text(rule.summary),
        "fullDescription": _sarif_text(description[:_MAX_DESCRIPTION_LENGTH]),
        "help": _sarif_text(f"{rule.why}\n{rule.remedy}"),
        "defaultConfiguration": {"level": _SARIF_LEVEL[rule.severity]},
        "properties": {"tags": [rule.family]},
    }


def _sarif_result(finding: Finding, rule_index: int, fingerprint: str) -> dict[str, Any]:
    region = {"startLine": finding.line, "startColumn": finding.column}
    region |= {"endLine": finding.line, "endColumn": finding.column + 1}
    uri = quote(finding.path, errors="surrogateescape")
    return {
        "ruleId": finding.code,
        "ruleIndex": rule_index,
        "level": _SARIF_LEVEL[finding.severity],
        "message": _sarif_text(finding.message),
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
        "partialFingerprints": {"lintwell/v1": fingerprint},
    }


def _sarif_text(text: str) -> dict[str, str]:
    """Return a message with its braces doubled, since SARIF reads `{0}` as a placeholder."""
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def gitlab_json(findings: Sequence[Finding], project: Project) -> str:
    items = [
        {
            "description": finding.message,
            "check_name": finding.rule,
            "fingerprint": fingerprint,
            "severity": _GITLAB_SEVERITY[finding.severity],
            "location": {"path": finding.path, "lines": {"begin": finding.line}},
        }
        for finding, fingerprint in _with_fingerprints(_with_git_paths(findings, project))
    ]
    return json.dumps(items, indent=1) + "\n"


def _with_git_paths(findings: Sequence[Finding], project: Project) -> list[Finding]:
    """Make the paths relative to the top of the repository, which `--root` may lie below."""
    prefix = project.root.relative_to(git.work_tree_of(project.root) or project.root).parts
    return [finding._replace(path="/".join([*prefix, finding.path])) for finding in findings]


def _with_fingerprints(findings: Sequence[Finding]) -> Iterator[tuple[Finding, str]]:
    """Yield each finding with a unique fingerprint that stays the same when lines shift."""
    seen: Counter[str] = Counter()
    for finding in findings:
        identity = json.dumps([finding.rule, finding.path, finding.symbol])
        seen[identity] += 1
        yield finding, hashlib.sha256(f"{identity}{seen[identity]}".encode()).hexdigest()[:32]


FORMATS: dict[str, Callable[[Sequence[Finding], Project], str]] = {
    "github": github,
    "sarif": sarif,
    "gitlab": gitlab_json,
}
