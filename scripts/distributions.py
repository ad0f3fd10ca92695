"""Print the survey of distributions: python scripts/distributions.py INDEX FOLDER [NAME...]

It has the names given, those that it has already, and what they need. INDEX is the address of a
package index. FOLDER keeps what was read, so that a run can be taken up again.
"""

import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tarfile import TarError
from zipfile import BadZipFile

from packaging.version import Version
from wheels import Files, Release, files_of, read_release

from lintwell.graph.cycles import reachable
from lintwell.graph.repository.distributions import normalized
from lintwell.graph.repository.survey import Entry, Survey

YEARS = ("2025", "2023", "2021", "2019")
"""The last release before each is read too, since a project may use any of them."""
FOR_DEVELOPERS = re.compile(r"dev|test|doc|lint|typ|check|cov|bench|example|build|release|ci$")
NO_LIBRARY = re.compile(r"_*(?:tests?|testing|docs?|examples?|benchmarks?|bin|scripts|setup|src)")
INCIDENTAL = {
    "httpx": {"click", "pygments", "rich"},
    "markdown-it-py": {"attrs", "click", "pyyaml", "tabulate"},
    "numpy": {"pyyaml"},
    "pydantic": {"rich"},
    "pygments": {"pillow"},
    "rich": {"attrs"},
    "tqdm": {"numpy", "pandas", "requests"},
}
"""What popular ones use in their own command, or to show it. Nobody declares it for their sake."""
LARGEST_EARLIER = 20_000_000
FEW, SEVERAL, MANY = 4, 8, 50


def releases_of(index: str, folder: Path, name: str) -> list[Release]:
    """The latest comes first."""
    kept = folder / f"{name}.json"
    if not kept.exists():
        try:
            files = files_of(index, name)
            kept.write_text(json.dumps([read_release(v, files[v]) for v in chosen(files)]))
        except (OSError, ValueError, EOFError, BadZipFile, TarError) as error:
            print(f"{name}: {error}", file=sys.stderr)
            return []
    return [Release(*fields) for fields in json.loads(kept.read_text())]


def chosen(files: Files) -> Iterable[Version]:
    final = [version for version in files if not version.is_prerelease] or list(files)
    small = [v for v in final if min(file["size"] for file in files[v]) < LARGEST_EARLIER]
    earlier = ([v for v in small if files[v][0].get("upload-time", "") < year] for year in YEARS)
    return dict.fromkeys(max(versions) for versions in (final, *earlier) if versions)


def requirements(release: Release) -> Iterator[tuple[str, str]]:
    """Each with its extra, if it has one."""
    for text in release.requires:
        extra = re.search(r"""extra\s*==\s*["']([^"']+)""", text)
        if name := re.match(r"[\w.-]+", text):
            yield normalized(name[0]), extra[1] if extra else ""


def needs(release: Release) -> set[str]:
    return {name for name, extra in requirements(release) if not extra}


def packages(release: Release) -> Iterator[str]:
    """Its modules and packages, which may lie below a namespace."""
    paths = set(release.modules)
    for parts in (path.split("/") for path in paths):
        depths = (n for n in range(1, len(parts)) if "/".join([*parts[:n], "__init__.py"]) in paths)
        names = [part.partition(".")[0] for part in parts[: next(depths, 3)]]
        is_stray = NO_LIBRARY.fullmatch(names[0]) or names[-1].endswith("__mypyc")
        if all(map(str.isidentifier, names)) and not is_stray:
            yield ".".join(names)


def modules_of(releases: list[Release]) -> set[str]:
    """An earlier release may have claimed all of a namespace."""
    found: set[str] = set()
    for release in releases:
        found |= set(packages(release)).difference(*map(above, found))
    return found


def import_names(read: dict[str, list[Release]]) -> dict[str, set[str]]:
    """A namespace that no other shares stands for all that is in it."""
    found = {name: modules_of(releases) for name, releases in read.items()}
    owners = Counter(space for some in found.values() for space in some.union(*map(above, some)))
    return {
        name: {min((n for n in above(m) if owners[n] == 1), key=len, default=m) for m in some}
        for name, some in found.items()
    }


def above(name: str) -> set[str]:
    return {name[: dot.start()] for dot in re.finditer(r"\.", name)}


def imported(release: Release, owners: dict[str, set[str]]) -> set[str]:
    """An import that several could provide goes to the declared one, if there is one."""
    own, declared = {*packages(release), *sys.stdlib_module_names}, dict(requirements(release))
    paths = ({name, *above(name)} for name in release.imports)
    known = (path & owners.keys() for path in paths if own.isdisjoint(path))
    choices = (owners[max(path, key=len)] for path in known if path)
    return {owner for choice in choices for owner in choice & declared.keys() or choice}


class Census:
    """Who needs and who imports each distribution, in their latest releases."""

    def __init__(self, read: dict[str, list[Release]]) -> None:
        self._read = read
        self._modules = import_names(read)
        owners = inverted(self._modules)
        self._imports = {name: [imported(r, owners) for r in some] for name, some in read.items()}
        self._needs = {name: needs(some[0]) - {name} for name, some in read.items()}
        self._needers = inverted(self._needs)
        self._users = inverted({name: some[0] for name, some in self._imports.items()})

    def entry(self, name: str) -> Entry:
        releases, always = self._read[name], self._needs[name]
        listed = (pair for release in releases for pair in requirements(release))
        extras = {other for other, extra in listed if extra and not FOR_DEVELOPERS.search(extra)}
        uses = set().union(*self._imports[name], *map(needs, releases)) - extras
        others = self._read.keys() - always - {name} - INCIDENTAL.get(name, set())
        return Entry(
            ["library"] * self._is_library(name),
            sorted(self._modules[name]),
            sorted(self._common_modules(name)),
            sorted(always),
            sorted(extras & others),
            sorted(uses & others),
        )

    def _is_library(self, name: str) -> bool:
        """Not a tool, and not one that mostly comes along with others."""
        needers, users = self._needers[name], self._users[name]
        share = len(users & needers) / max(len(needers), 1)
        if len(needers) >= MANY and share >= 0.9:
            return True
        bringers = reachable(needers, self._needers.__getitem__)
        if not self._modules[name] or len(bringers) > SEVERAL + FEW * len(users):
            return False
        has_hooks = any(release.entry_points for release in self._read[name])
        return not has_hooks if len(needers) < FEW else share >= (0.75 if has_hooks else 0.5)

    def _common_modules(self, name: str) -> set[str]:
        """Those that several import, some with it as a requirement. A namespace is not one."""
        tops = {
            user: {module.partition(".")[0] for module in self._read[user][0].imports}
            for user in self._users[name]
        }
        return {
            top
            for top, users in inverted(tops).items()
            if top in self._modules[name] and len(users) >= SEVERAL and users & self._needers[name]
        }


def inverted(table: dict[str, set[str]]) -> defaultdict[str, set[str]]:
    found = defaultdict(set)
    for key, values in table.items():
        for value in values:
            found[value].add(key)
    return found


def main(index: str, folder: str, *names: str) -> None:
    read: dict[str, list[Release]] = {}
    wanted = sorted({*Survey().names, *map(normalized, names)})
    with ThreadPoolExecutor(4) as pool:
        while wanted:
            found = pool.map(partial(releases_of, index, Path(folder)), wanted)
            read.update(zip(wanted, found, strict=True))
            wanted = sorted({n for some in read.values() if some for n in needs(some[0])} - {*read})
    read = {name: releases for name, releases in sorted(read.items()) if releases}
    census = Census(read)
    print("name", *Entry._fields, sep="\t")
    for name in read:
        print(name, *map(" ".join, census.entry(name)), sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
