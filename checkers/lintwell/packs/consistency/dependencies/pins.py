"""Requirements that are installed together, and cannot all hold."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from typing import TYPE_CHECKING

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from lintwell.core.project.paths import name_of
from lintwell.packs.python.packaging import RUNTIME

if TYPE_CHECKING:
    from lintwell.packs.consistency.dependencies.distributions import Declared, Distribution

_FOR_DEVELOPMENT = re.compile(
    r"(?:requirements[-_.])?(?:dev|test|tests|testing)(?:[-_]requirements)?\.\w+"
)


def conflicts(distribution: Distribution) -> Iterator[tuple[Declared, Declared]]:
    """Each with the one that it contradicts, which has more authority."""
    for environment in _environments(distribution):
        pairs = (pair for pins in _by_name(environment) for pair in combinations(pins, 2))
        yield from ((later, earlier) for earlier, later in pairs if _clash(earlier, later))


def _by_name(environment: Sequence[Declared]) -> Iterable[list[Declared]]:
    """Each pin once, though two files may include it."""
    by_name: defaultdict[str, list[Declared]] = defaultdict(list)
    for found in {(d.file.path, d.requirement): d for d in environment}.values():
        if found.requirement.specifier:
            by_name[found.requirement.name].append(found)
    return by_name.values()


def _environments(distribution: Distribution) -> Iterator[Sequence[Declared]]:
    """Extras, groups and lists may be alternatives, so each goes only with the base."""
    groups: defaultdict[str, list[Declared]] = defaultdict(list)
    for found in distribution.declared:
        groups[found.requirement.group].append(found)
    choices = distribution.alternative_lists
    base = [found for found in groups.pop(RUNTIME, []) if found.file.path not in choices]
    yield base
    base = _in_force(base)
    yield from (base + own for name, own in groups.items() if name != "extra ?")
    main = [d for file in distribution.main_files[:1] for d in distribution.requirements_in(file)]
    for file in distribution.requirements_files:
        own = list(distribution.requirements_in(file, constraints=True))
        if _FOR_DEVELOPMENT.fullmatch(name_of(file.path)):
            yield base + main + own
        else:
            yield base + own if file in distribution.main_files else own


def _in_force(declared: list[Declared]) -> list[Declared]:
    """A list in pyproject.toml takes the place of those in the older manifests."""
    return [found for found in declared if found.file.path.endswith(".toml")] or declared


def _clash(one: Declared, other: Declared) -> bool:
    markers = {one.requirement.marker, other.requirement.marker}
    both = SpecifierSet(f"{one.requirement.specifier},{other.requirement.specifier}")
    # A list of pins is often made for some Pythons or systems only.
    is_conditional = len(markers - {""} if one.file.path == other.file.path else markers) > 1
    if is_conditional or any(part.operator == "===" for part in both):
        return False
    return not any(both.contains(version, prereleases=True) for version in _candidates(both))


def _candidates(specifiers: SpecifierSet) -> Iterator[Version]:
    """If any version fits, one at or just past some bound does."""
    yield Version("0.0.0.1")
    for part in specifiers:
        with suppress(InvalidVersion):
            yield (bound := Version(part.version.removesuffix(".*")))
            *head, last = bound.release
            for release in (bound.release, (*bound.release, 0, 0, 0, 1), (*head, last + 1)):
                yield Version(f"{bound.epoch}!{'.'.join(map(str, release))}")
