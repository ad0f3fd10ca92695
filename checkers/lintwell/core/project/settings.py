"""The settings in force in a folder: the root's, overridden by each monorepo member on the way."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.finding import SEVERITIES, Finding, Severity
from lintwell.core.model.versions import OLDEST_SUPPORTED, Version, Versions
from lintwell.core.project.patterns import Patterns


class Selection(NamedTuple):
    """Rules named on the command line, which overrules every file."""

    select: Sequence[str] | None = None
    ignore: Sequence[str] = ()


class Settings(NamedTuple):
    enabled: frozenset[str]
    options: Mapping[str, Mapping[str, Any]]
    folder: str = ""
    name: str | None = None
    target: Version | None = None
    """The oldest Python that the code must run on."""
    newest: Version | None = None
    """The newest that it may run on, if it sets such a bound."""
    ignored: frozenset[str] = frozenset()
    warn: frozenset[str] = frozenset()
    fail_on: Severity = "low"
    excludes: Sequence[tuple[str, Patterns]] = ()
    """Each with the folder that it is relative to."""
    per_file_ignores: Sequence[tuple[str, Patterns, frozenset[str]]] = ()
    weights: Mapping[str, float] = {}
    pack_tables: Mapping[str, Mapping[str, Any]] = {}
    """The tables that packs add to the configuration, by their key."""
    fix: Mapping[str, Any] = {}
    source_roots: Sequence[str] = ()
    """Those that `folder` itself configures, relative to the project's root."""
    packaged_roots: Sequence[str] = ()
    """Likewise, those that it names to its build back end."""

    @classmethod
    def defaults(cls, catalogue: Catalogue) -> "Settings":
        rules = catalogue.rules.values()
        return cls(
            enabled=frozenset(rule.name for rule in rules if rule.default),
            options={
                rule.name: {name: option["default"] for name, option in rule.options.items()}
                for rule in rules
            },
        )

    @property
    def supported(self) -> Versions:
        oldest = self.target or OLDEST_SUPPORTED
        beyond = Version(3, max(oldest, self.newest).minor + 1).and_later if self.newest else 0
        return oldest.and_later & ~beyond

    def is_excluded(self, path: str) -> bool:
        return any(_inside(folder, path) in patterns for folder, patterns in self.excludes)

    def ignored_in(self, path: str) -> set[str]:
        return {
            rule
            for folder, patterns, rules in self.per_file_ignores
            if _inside(folder, path) in patterns
            for rule in rules
        }

    def fails_on(self, finding: Finding) -> bool:
        grave = SEVERITIES.index(finding.severity) >= SEVERITIES.index(self.fail_on)
        return finding.is_tool_error or (grave and finding.rule not in self.warn)


def _inside(folder: str, path: str) -> str:
    return path[len(folder) :].lstrip("/")
