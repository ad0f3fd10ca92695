"""The settings in force in a folder: the root's, overridden by each monorepo member on the way."""

import posixpath
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.errors import ConfigError
from lintwell.core.model.facts import Manifest, Unreadable
from lintwell.core.model.finding import SEVERITIES, Finding, Severity
from lintwell.core.model.versions import OLDEST_SUPPORTED, Version, Versions
from lintwell.core.project.config import Patterns, validate
from lintwell.core.project.paths import join
from lintwell.core.project.readers import MANIFEST_NAMES
from lintwell.core.project.store import FactStore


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
    route: Mapping[str, Any] = {}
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
        return finding.leaves_a_gap or (grave and finding.rule not in self.warn)


def read_settings(folder: str, outer: Settings, store: FactStore, catalogue: Catalogue) -> Settings:
    """The settings of a folder with manifests, given those of the folder around it."""
    paths = [join(folder, name) for name in MANIFEST_NAMES]
    manifests = {path: found for path in paths for found in store.facts(path, Manifest)}
    config = _config(paths, manifests, store, catalogue, at_root=not folder)
    oldest, newest = _pythons(manifests.values()) or (outer.target, outer.newest)
    return _configured(outer, config, folder)._replace(
        name=next((manifest.name for manifest in manifests.values() if manifest.name), None),
        target=config.get("target-python") or oldest,
        newest=newest,
        packaged_roots=[_below(folder, r) for m in manifests.values() for r in m.source_roots],
    )


def with_layout_of(folder: str, store: FactStore, settings: Settings) -> Settings:
    """These settings, with the source folders that another state of the project packages."""
    manifests = (m for name in MANIFEST_NAMES for m in store.facts(join(folder, name), Manifest))
    return settings._replace(
        folder=folder,
        source_roots=settings.source_roots if settings.folder == folder else (),
        packaged_roots=[_below(folder, root) for m in manifests for root in m.source_roots],
    )


def _pythons(manifests: Iterable[Manifest]) -> tuple[Version, Version | None] | None:
    for oldest, newest in ((manifest.python, manifest.newest_python) for manifest in manifests):
        if oldest:
            return Version.parse(oldest), Version.parse(newest) if newest else None
    return None


def _configured(outer: Settings, config: Mapping[str, Any], folder: str) -> Settings:
    enabled = config.get("select", outer.enabled) | config.get("extend-select", frozenset())
    excludes = [(folder, config["exclude"])] if "exclude" in config else []
    ignores = [(folder, paths, rules) for paths, rules in config.get("per-file-ignores", ())]
    return Settings(
        enabled=enabled - config.get("ignore", frozenset()),
        options={
            rule: {**options, **config.get("rules", {}).get(rule, {})}
            for rule, options in outer.options.items()
        },
        folder=folder,
        ignored=outer.ignored.union(config.get("ignore", ())),
        warn=config.get("warn", outer.warn),
        fail_on=config.get("fail-on", outer.fail_on),
        excludes=[*outer.excludes, *excludes],
        per_file_ignores=[*outer.per_file_ignores, *ignores],
        weights={**outer.weights, **config.get("weights", {})},
        fix=config.get("fix", {}),
        route={**outer.route, **config.get("route", {})},
        source_roots=[_below(folder, root) for root in config.get("source-roots", ())],
    )


def _config(
    paths: Sequence[str],
    manifests: Mapping[str, Manifest],
    store: FactStore,
    catalogue: Catalogue,
    *,
    at_root: bool,
) -> dict[str, Any]:
    for path in paths:
        if path in manifests and manifests[path].config is not None:
            return validate(manifests[path].config, path, catalogue)
        # Below the root, a broken pyproject.toml is more often a template or a test's fixture.
        may_configure = path.endswith("lintwell.toml") or (at_root and path == "pyproject.toml")
        if may_configure and path not in manifests:
            for unreadable in store.facts(path, Unreadable):
                raise ConfigError(f"{path}: {unreadable.cause}")
    return {}


def _inside(folder: str, path: str) -> str:
    return path[len(folder) :].lstrip("/")


def _below(folder: str, path: str) -> str:
    normal = posixpath.normpath(join(folder, path.replace("\\", "/")))
    return "" if normal == "." else normal
