"""The version, dependencies and commands in a pyproject.toml."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from packaging.utils import canonicalize_name

from lintwell.core.formats.toml import TomlLines, dig, listed, table_at
from lintwell.core.model.facts import Facts
from lintwell.packs.python.packaging import (
    RUNTIME,
    Declares,
    Include,
    Packaging,
    Release,
    Requirement,
)
from lintwell.packs.python.readers.packaging.requirements import requirement

_POETRY = ("tool", "poetry")


def read_distribution(document: Mapping[str, Any], text: str) -> Facts:
    lines, project = TomlLines(text), table_at(document, "project")
    dynamic = listed(project.get("dynamic"))
    lists, includes = list(_lists(document)), list(_includes(document))
    found = (
        requirement(item, group, lines.of_item(item, *keys))
        for group, keys in lists
        for item in listed(dig(document, *keys))
        if isinstance(item, str)
    )
    sources = set(map(canonicalize_name, table_at(document, "tool", "uv", "sources")))
    requirements = [
        r._replace(has_source=r.name in sources) for r in (*found, *_poetry(document, lines)) if r
    ]
    groups = {group for group, _ in lists} | {include.group for include in includes}
    scripts = {**table_at(document, *_POETRY, "scripts"), **table_at(project, "scripts")}
    extras = [group.removeprefix("extra ") for group in groups if group.startswith("extra ")]
    extras += table_at(document, *_POETRY, "extras")
    packaging = Packaging(
        _declares(document, RUNTIME in groups, "dependencies" in dynamic),
        None if "optional-dependencies" in dynamic and not extras else sorted(extras),
        {name: str(target).partition(":")[0].strip() for name, target in scripts.items()},
        "version" in dynamic or "poetry-dynamic-versioning" in table_at(document, "tool"),
        [*table_at(project, "entry-points"), *table_at(document, *_POETRY, "plugins")],
    )
    releases = [] if packaging.dynamic_version else list(_releases(document, lines))[:1]
    return {Packaging: [packaging], Requirement: requirements, Include: includes, Release: releases}


def _declares(document: Mapping[str, Any], has_list: bool, is_dynamic: bool) -> Declares:
    if has_list or dig(document, *_POETRY, "dependencies") is not None:
        return "a list"
    return "dynamically" if is_dynamic else "nothing"


def _releases(document: Mapping[str, Any], lines: TomlLines) -> Iterator[Release]:
    for table in (("project",), _POETRY):
        if isinstance(version := dig(document, *table, "version"), str):
            yield Release(version, lines.of(*table, "version"))


def _lists(document: Mapping[str, Any]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each group with the keys of its list. A build hook may hold them too."""
    hooks = ("tool", "hatch", "metadata", "hooks")
    for table in (("project",), *((*hooks, name) for name in table_at(document, *hooks))):
        if isinstance(dig(document, *table, "dependencies"), list):
            yield RUNTIME, (*table, "dependencies")
        for name in table_at(document, *table, "optional-dependencies"):
            yield f"extra {name}", (*table, "optional-dependencies", name)
    for table in (("dependency-groups",), ("tool", "pdm", "dev-dependencies")):
        yield from ((f"group {name}", (*table, name)) for name in table_at(document, *table))
    yield "group dev", ("tool", "uv", "dev-dependencies")


def _includes(document: Mapping[str, Any]) -> Iterator[Include]:
    setuptools = table_at(document, "tool", "setuptools", "dynamic")
    hatch = table_at(document, "tool", "hatch", "metadata", "hooks", "requirements_txt")
    files = {
        RUNTIME: dig(setuptools, "dependencies", "file")
        or hatch.get("files")
        or hatch.get("filename"),
        **{
            f"extra {n}": dig(t, "file")
            for n, t in table_at(setuptools, "optional-dependencies").items()
        },
        **{f"extra {n}": paths for n, paths in table_at(hatch, "optional-dependencies").items()},
    }
    return (Include(str(path), group) for group, paths in files.items() for path in listed(paths))


def _poetry(document: Mapping[str, Any], lines: TomlLines) -> Iterator[Requirement | None]:
    """A standard group of the same name is for other installers, and so is another group."""
    standard = table_at(document, "dependency-groups")
    tables = {
        RUNTIME: (*_POETRY, "dependencies"),
        "group old dev": (*_POETRY, "dev-dependencies"),
        **{
            f"group {n}" + " for Poetry" * (n in standard): (*_POETRY, "group", n, "dependencies")
            for n in table_at(document, *_POETRY, "group")
        },
    }
    for group, keys in tables.items():
        for name, value in table_at(document, *keys).items():
            own = f"extra {name}" if dig(value, "optional") else group
            extras = ",".join(map(str, listed(dig(value, "extras"))))
            text = f"{name}[{extras}]{_specifier(value)}" if name != "python" else ""
            found = requirement(text, own, lines.of(*keys, name))
            yield found and found._replace(marker=_condition(value))


def _condition(value: object) -> str:
    """Poetry has keys for what others write as a marker, and a list for several of them."""
    tables = value if isinstance(value, list) else [value]
    parts = (dig(table, key) for table in tables for key in ("python", "markers", "platform"))
    return " ".join(map(str, filter(None, parts)))


def _specifier(value: object) -> str:
    """Poetry's notation in PEP 440's; nothing where it is conditional or has alternatives."""
    text = dig(value, "version") or value
    if _condition(value) or not isinstance(text, str):
        return ""
    if match := re.fullmatch(r"([~^]?)\s*(\d+(?:\.\d+)*)", text):
        parts = list(map(int, match[2].split(".")))
        fixed = next((n for n, part in enumerate(parts) if part), len(parts) - 1)
        fixed = fixed if match[1] == "^" else min(1, len(parts) - 1)
        top = ".".join(map(str, [*parts[:fixed], parts[fixed] + 1]))
        return f">={match[2]},<{top}" if match[1] else f"=={match[2]}"
    return text if re.fullmatch(r"(?:[<>=!~]=?\s*[\d.]+,?\s*)+", text) else ""
