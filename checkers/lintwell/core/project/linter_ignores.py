"""Switches off the rules whose equivalents a project has told ruff, flake8 or pylint to ignore."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.facts import LinterSettings, Unreadable
from lintwell.core.model.linter_codes import covers, specificity
from lintwell.core.model.rule import Rule
from lintwell.core.pack import all_packs
from lintwell.core.project.cache import Cache
from lintwell.core.project.own_files import OwnFiles
from lintwell.core.project.paths import folder_of, join, name_of, resolve
from lintwell.core.project.patterns import LinterGlob
from lintwell.core.project.settings import Settings
from lintwell.core.project.source import Source
from lintwell.core.project.store import FactStore


class _Ignores(NamedTuple):
    """The names of lintwell's rules that one linter's settings switch off."""

    everywhere: frozenset[str] = frozenset()
    by_glob: Sequence[tuple[LinterGlob, frozenset[str]]] = ()


class LinterIgnores:
    def __init__(self, source: Source, cache: Cache, catalogue: Catalogue, files: OwnFiles) -> None:
        rules = [r for r in catalogue.rules.values() if r.equivalents or r.silenced_by]
        self._rules = [part for rule in rules for part in _parts_of(rule)]
        self._stores = {
            name: FactStore(source, cache, f"{pack.name}.{reader}")
            for pack in all_packs()
            for name, reader in pack.linter_settings.items()
        }
        self._paths = set(files.paths_named(tuple(self._stores)))
        self._folders = {folder_of(path) for path in self._paths}
        self._by_folder: dict[str, Mapping[str, _Ignores]] = {}

    def applied_to(self, settings: Settings, folder: str) -> Settings:
        """Return a folder's settings without the ignored rules, unless they were selected."""
        linters = self._by_linter(folder).values()
        off = {name for linter in linters for name in linter.everywhere}
        by_glob = [pair for linter in linters for pair in linter.by_glob]
        if not off and not by_glob:
            return settings
        return settings.without(off)._replace(off_by_glob=by_glob)

    def unreadable_files(self) -> Iterator[tuple[str, Unreadable]]:
        """Yield the settings files that switch nothing off because they cannot be read."""
        for path in sorted(self._paths):
            for unreadable in self._stores[name_of(path)].facts(path, Unreadable):
                yield path, unreadable

    def _by_linter(self, folder: str) -> Mapping[str, _Ignores]:
        """Each linter goes by the nearest file that configures it."""
        if folder not in self._by_folder:
            outer = self._by_linter(folder_of(folder)) if folder else {}
            own = self._read_folder(folder) if folder in self._folders else {}
            self._by_folder[folder] = {**outer, **own}
        return self._by_folder[folder]

    def _read_folder(self, folder: str) -> dict[str, _Ignores]:
        by_linter: dict[str, _Ignores] = {}
        for name, store in self._stores.items():
            path = join(folder, name)
            for settings in store.facts(path, LinterSettings) if path in self._paths else ():
                if settings.linter not in by_linter:
                    by_linter[settings.linter] = self._ignores(self._with_bases(path, settings))
        return by_linter

    def _with_bases(self, path: str, settings: LinterSettings) -> dict[str, LinterSettings]:
        """Return the settings and those that they extend, by path, from the nearest on."""
        chain = {path: settings}
        while settings.extends:
            base = resolve(folder_of(path), settings.extends)
            if not base or base in chain:
                break
            store = self._stores.get(name_of(base), self._stores["ruff.toml"])
            found = [s for s in store.facts(base, LinterSettings) if s.linter == settings.linter]
            if not found:
                break
            path, settings = base, found[0]
            chain[path] = settings
        return chain

    def _ignores(self, chain: Mapping[str, LinterSettings]) -> _Ignores:
        everywhere: set[str] = set()
        by_glob = []
        for path, settings in reversed(list(chain.items())):
            if settings.starts_afresh:
                everywhere.clear()
            for rule in self._rules:
                if _is_ignored(rule, settings, is_inherited=rule.name in everywhere):
                    everywhere.add(rule.name)
                else:
                    everywhere.discard(rule.name)
            for pattern, selectors in settings.ignored_by_pattern:
                if names := frozenset(self._ignored_in_file(settings.linter, selectors)):
                    by_glob.append((LinterGlob(folder_of(path), pattern), names))
        return _Ignores(frozenset(everywhere), by_glob)

    def _ignored_in_file(self, linter: str, selectors: Sequence[str]) -> Iterator[str]:
        for rule in self._rules:
            if _covering(rule, linter, selectors, (*rule.equivalents, *rule.silenced_by)):
                yield rule.name


def _parts_of(rule: Rule) -> list[Rule]:
    """Return the rule, or each of its parts as a rule named `rule/part`."""
    if not rule.parts:
        return [rule]
    parts = rule.parts.items()
    return [rule._replace(name=f"{rule.name}/{part}", equivalents=codes) for part, codes in parts]


def _is_ignored(rule: Rule, settings: LinterSettings, *, is_inherited: bool) -> bool:
    """The most specific selector decides. Without one, the settings that these extend do."""
    if not rule.off_with_equivalents:
        return False
    # To ignore everything and then name some rules is only a way of selecting those.
    ignored = [selector for selector in settings.ignored if selector.upper() != "ALL"]
    selected = [selector for selector in settings.selected if selector not in ignored]
    ignoring = _covering(rule, settings.linter, ignored, rule.equivalents)
    selecting = _covering(rule, settings.linter, selected, rule.equivalents)
    return specificity(ignoring) > specificity(selecting) if ignoring or selecting else is_inherited


def _covering(rule: Rule, linter: str, selectors: Iterable[str], codes: Sequence[str]) -> list[str]:
    """Return the selectors that cover any of the codes. A defect's must be named in full."""
    if rule.kind == "defect":
        return [selector for selector in selectors if selector in codes]
    return [s for s in selectors if any(covers(linter, s, code) for code in codes)]
