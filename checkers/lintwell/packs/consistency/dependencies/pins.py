"""Finds requirements that are installed together, but that no one version can satisfy."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.paths import name_of
from lintwell.packs.consistency.dependencies.distributions import Declared, Distribution
from lintwell.packs.consistency.dependencies.file_names import DEV_LIST
from lintwell.packs.python.packaging import RUNTIME_GROUP, SOME_EXTRA


def find_conflicts(distribution: Distribution) -> Iterator[tuple[Declared, Declared]]:
    """Yield each requirement with an earlier, more authoritative one that it contradicts."""
    overridden = {name for found in distribution.packagings for name in found.overridden}
    for environment in (*_manifest_environments(distribution), *_file_environments(distribution)):
        for pins in _group_pins_by_name(environment):
            pairs = () if pins[0].requirement.name in overridden else combinations(pins, 2)
            yield from ((later, first) for first, later in pairs if _are_incompatible(first, later))


def _group_pins_by_name(environment: Sequence[Declared]) -> Iterable[list[Declared]]:
    """Group the requirements that limit a version. One that two files include counts once."""
    by_name: defaultdict[str, list[Declared]] = defaultdict(list)
    for entry in {(d.file.path, d.requirement): d for d in environment}.values():
        if entry.requirement.specifier:
            by_name[entry.requirement.name].append(entry)
    return by_name.values()


def _manifest_environments(distribution: Distribution) -> Iterator[Sequence[Declared]]:
    """Yield the requirements that are installed together. Any two extras may be alternatives."""
    declared, runtime = distribution.declared, _in_force(distribution)
    yield _at_run_time(distribution)
    includes = {k: v for found in distribution.packagings for k, v in found.group_includes.items()}
    groups = {entry.requirement.group for entry in declared}.union(includes)
    for name in sorted(groups - {RUNTIME_GROUP, SOME_EXTRA}):
        included = reachable([name], lambda group: includes.get(group, ()))
        yield runtime + [entry for entry in declared if entry.requirement.group in included]


def _at_run_time(distribution: Distribution) -> list[Declared]:
    always = (entry for entry in distribution.declared if entry.requirement.group == RUNTIME_GROUP)
    return [entry for entry in always if entry.file.path not in distribution.alternative_lists]


def _in_force(distribution: Distribution) -> list[Declared]:
    """A list in pyproject.toml takes the place of those in the older manifests."""
    runtime = _at_run_time(distribution)
    return [entry for entry in runtime if entry.file.path.endswith(".toml")] or runtime


def _file_environments(distribution: Distribution) -> Iterator[Sequence[Declared]]:
    runtime = _in_force(distribution)
    main_files = distribution.main_files
    production = distribution.requirements_in(main_files[0]) if main_files else []
    for file in distribution.requirements_files:
        listed = distribution.requirements_in(file, constraints=True)
        if DEV_LIST.fullmatch(name_of(file.path)):
            yield runtime + production + listed
        elif file in main_files:
            yield runtime + listed
        else:
            yield listed


def _are_incompatible(first: Declared, second: Declared) -> bool:
    markers = {first.requirement.marker, second.requirement.marker}
    if first.file.path == second.file.path:
        markers.discard("")  # No marker means "always", but another file may be for one platform.
    combined = SpecifierSet(f"{first.requirement.specifier},{second.requirement.specifier}")
    if len(markers) > 1 or any(specifier.operator == "===" for specifier in combined):
        return False
    return not any(combined.contains(v, prereleases=True) for v in _versions_to_try(combined))


def _versions_to_try(specifiers: SpecifierSet) -> Iterator[Version]:
    """Yield the versions at and just past each bound. If any version fits, one of these does."""
    yield Version("0.0.0.1")
    for specifier in specifiers:
        with suppress(InvalidVersion):
            bound = Version(specifier.version.removesuffix(".*"))
            yield bound
            *head, last = bound.release
            for release in (bound.release, (*bound.release, 0, 0, 0, 1), (*head, last + 1)):
                yield Version(f"{bound.epoch}!{'.'.join(map(str, release))}")
