"""The settings in force in a folder: the root's, overridden by each monorepo member on the way."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.versions import OLDEST_SUPPORTED, Version, Versions
from lintwell.core.project.patterns import LinterGlob, Patterns


class Selection(NamedTuple):
    """What the command line selects, ignores and fails on, overriding every settings file."""

    select: Sequence[str] | None = None
    ignore: Sequence[str] = ()
    fail_on: str | None = None


class Settings(NamedTuple):
    enabled: frozenset[str]  # Rule names, as in `ignored` and `warn`.
    options: Mapping[str, Mapping[str, Any]]  # By rule name, then option name.
    enabled_in_other_languages: frozenset[str] = frozenset()
    """It has other defaults than `enabled`, and Python's linters do not take from it."""
    folder: str = ""  # The root or the member that these settings were read from.
    name: str | None = None  # The name of the distribution in `folder`.
    target: Version | None = None
    """The oldest Python that the code must run on."""
    target_source: str = ""
    """Where `target` comes from, as the start of a sentence that ends with it."""
    newest: Version | None = None
    """The newest Python that the code may run on, if the project sets an upper bound."""
    ignored: frozenset[str] = frozenset()
    selected: frozenset[str] = frozenset()
    """The rules that `select` or `extend-select` names, which other linters cannot switch off."""
    off: frozenset[str] = frozenset()
    """What other linters' settings switch off: rules, and parts of rules as `rule/part`."""
    off_by_glob: Sequence[tuple[LinterGlob, frozenset[str]]] = ()
    """The rules whose equivalents another linter is told to ignore in some files."""
    warn: frozenset[str] = frozenset()
    fail_on: str = "low"
    excludes: Sequence[tuple[str, Patterns]] = ()
    """The exclude patterns, each paired with the folder that it is relative to."""
    per_file_ignores: Sequence[tuple[str, Patterns, frozenset[str]]] = ()
    weights: Mapping[str, float] = {}  # By category of the score.
    pack_tables: Mapping[str, Any] = {}
    """The tables and other values that packs add to the configuration, by their key."""
    fix: Mapping[str, Any] = {}  # The `[tool.lintwell.fix]` table.
    stages: Sequence[str] = ()
    """The main parts of the project, if the team has named them."""
    source_roots: Sequence[str] = ()
    """The source roots that `folder` itself configures, relative to the project's root."""
    packaged_roots: Sequence[str] = ()
    """The source roots that `folder` declares to its build back end, also from the root."""

    @classmethod
    def defaults(cls, catalogue: Catalogue) -> "Settings":
        rules = catalogue.rules.values()
        return cls(
            enabled=frozenset(rule.name for rule in rules if rule.default),
            enabled_in_other_languages=frozenset(
                rule.name for rule in rules if rule.default or rule.default_in_other_languages
            ),
            options={
                rule.name: {name: option["default"] for name, option in rule.options.items()}
                for rule in rules
            },
        )

    @property
    def supported(self) -> Versions:
        oldest = self.target or OLDEST_SUPPORTED
        if not self.newest:
            return oldest.and_later
        too_new = Version(3, max(oldest, self.newest).minor + 1)
        return oldest.and_later & ~too_new.and_later

    def is_excluded(self, path: str) -> bool:
        return any(_relative_to(folder, path) in patterns for folder, patterns in self.excludes)

    def for_file(self, path: str) -> "Settings":
        off = {name for glob, names in self.off_by_glob if path in glob for name in names}
        return self.without(off) if off else self

    def for_other_languages(self) -> "Settings":
        return self._replace(enabled=self.enabled_in_other_languages, off_by_glob=())

    def without(self, names: set[str]) -> "Settings":
        """Switch off these rules and parts of rules, unless lintwell's own settings select them."""
        off = {name for name in names if name.partition("/")[0] not in self.selected}
        return self._replace(enabled=self.enabled - off, off=self.off | off)

    def ignored_in(self, path: str) -> set[str]:
        ignored: set[str] = set()
        for folder, patterns, rules in self.per_file_ignores:
            if _relative_to(folder, path) in patterns:
                ignored |= rules
        return ignored

    def fails_on(self, finding: Finding) -> bool:
        if self.fail_on == "defect":
            is_grave = finding.kind == "defect"
        else:
            is_grave = SEVERITIES.index(finding.severity) >= SEVERITIES.index(self.fail_on)
        return finding.is_tool_error or (is_grave and finding.rule not in self.warn)


def _relative_to(folder: str, path: str) -> str:
    return path[len(folder) :].lstrip("/")
