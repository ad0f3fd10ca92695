"""Reads the version, dependencies and commands in a pyproject.toml."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from packaging.utils import canonicalize_name

from lintwell.core.formats.toml import TomlLines, table_at, to_list, value_at
from lintwell.core.model.facts import Facts
from lintwell.packs.python.packaging import (
    CONDA_GROUP,
    RUNTIME_GROUP,
    Contents,
    Declares,
    Include,
    Packaging,
    Release,
    Requirement,
)
from lintwell.packs.python.readers.packaging import contents
from lintwell.packs.python.readers.packaging.requirements import name_in, parse_requirement

_POETRY = ("tool", "poetry")
_Document = Mapping[str, Any]


def read_distribution(document: _Document, text: str) -> Facts:
    lines, project = TomlLines(text), table_at(document, "project")
    dynamic = to_list(project.get("dynamic"))
    lists, includes = list(_requirement_lists(document)), list(_included_files(document))
    parsed = [*_listed_requirements(document, lines), *_poetry_requirements(document, lines)]
    sources = set(map(canonicalize_name, table_at(document, "tool", "uv", "sources")))
    requirements = [r._replace(has_source=r.name in sources) for r in parsed if r]
    conda = pixi_requirements(table_at(document, "tool", "pixi"))
    requirements += [Requirement(name_in(name), "", "", CONDA_GROUP, 1) for name in conda]
    groups = {group for group, _ in lists} | {include.group for include in includes}
    scripts = {**table_at(document, *_POETRY, "scripts"), **table_at(project, "scripts")}
    extras = [group.removeprefix("extra ") for group in groups if group.startswith("extra ")]
    extras += table_at(document, *_POETRY, "extras")
    packaging = Packaging(
        _how_declared(document, RUNTIME_GROUP in groups, "dependencies" in dynamic),
        None if "optional-dependencies" in dynamic and not extras else sorted(extras),
        {name: str(target).partition(":")[0].strip() for name, target in scripts.items()},
        "version" in dynamic or "poetry-dynamic-versioning" in table_at(document, "tool"),
        [*table_at(project, "entry-points"), *table_at(document, *_POETRY, "plugins")],
        [str(name).partition(";")[0] for name in to_list(project.get("import-names"))],
        list(table_at(document, "tool")),
        _installed_groups(document),
        _group_includes(document, requirements),
        list(map(name_in, to_list(value_at(document, "tool", "uv", "override-dependencies")))),
    )
    releases = [] if packaging.has_dynamic_version else list(_releases(document, lines))[:1]
    facts: Facts = {Packaging: [packaging], Requirement: requirements, Include: includes}
    return facts | {Release: releases, Contents: contents.read_pyproject(document)}


def pixi_requirements(pixi: _Document) -> list[str]:
    tables = [pixi, *table_at(pixi, "feature").values(), *table_at(pixi, "target").values()]
    keys = ("dependencies", "pypi-dependencies")
    return [name for table in tables for key in keys for name in table_at(table, key)]


def _installed_groups(document: _Document) -> list[str]:
    if value_at(document, *_POETRY, "package-mode") is False:
        groups = table_at(document, *_POETRY, "group").items()
        return [f"group {name}" for name, table in groups if not value_at(table, "optional")]
    uv = table_at(document, "tool", "uv")
    defaults = [] if uv.get("package", "build-system" in document) else uv.get("default-groups")
    names = table_at(document, "dependency-groups") if defaults == "all" else to_list(defaults)
    return [f"group {name}" for name in names]


def _group_includes(document: _Document, requirements: list[Requirement]) -> dict[str, list[str]]:
    """A group can include another by name, and an extra by requiring the project itself."""
    includes: dict[str, list[str]] = {}
    for name, items in table_at(document, "dependency-groups").items():
        named = (value_at(item, "include-group") for item in to_list(items))
        includes[f"group {name}"] = [f"group {other}" for other in named if other]
    for requirement in requirements:
        if requirement.name == name_in(value_at(document, "project", "name")):
            extras = (f"extra {name}" for name in requirement.extras.split())
            includes.setdefault(requirement.group, []).extend(extras)
    return includes


def _how_declared(document: _Document, has_list: bool, is_dynamic: bool) -> Declares:
    if has_list or value_at(document, *_POETRY, "dependencies") is not None:
        return "a list"
    return "dynamically" if is_dynamic else "nothing"


def _releases(document: _Document, lines: TomlLines) -> Iterator[Release]:
    for table in (("project",), _POETRY):
        if isinstance(version := value_at(document, *table, "version"), str):
            yield Release(version, lines.line_of_key(*table, "version"))


def _requirement_lists(document: _Document) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield a group label, like "extra cli", and the TOML keys of each list of requirements."""
    hooks = ("tool", "hatch", "metadata", "hooks")
    for table in (("project",), *((*hooks, name) for name in table_at(document, *hooks))):
        if isinstance(value_at(document, *table, "dependencies"), list):
            yield RUNTIME_GROUP, (*table, "dependencies")
        for name in table_at(document, *table, "optional-dependencies"):
            yield f"extra {name}", (*table, "optional-dependencies", name)
    for table in (("dependency-groups",), ("tool", "pdm", "dev-dependencies")):
        yield from ((f"group {name}", (*table, name)) for name in table_at(document, *table))
    yield "group dev", ("tool", "uv", "dev-dependencies")
    for name in table_at(document, "tool", "hatch", "envs"):
        for key in ("dependencies", "extra-dependencies"):
            yield f"group {name} for hatch", ("tool", "hatch", "envs", name, key)


def _listed_requirements(document: _Document, lines: TomlLines) -> Iterator[Requirement | None]:
    for group, keys in _requirement_lists(document):
        for item in to_list(value_at(document, *keys)):
            if isinstance(item, str):
                yield parse_requirement(item, group, lines.line_of_item(item, *keys))


def _included_files(document: _Document) -> Iterator[Include]:
    setuptools = table_at(document, "tool", "setuptools", "dynamic")
    hatch = table_at(document, "tool", "hatch", "metadata", "hooks", "requirements_txt")
    hatch_files = hatch.get("files") or hatch.get("filename")
    files = {RUNTIME_GROUP: value_at(setuptools, "dependencies", "file") or hatch_files}
    for name, table in table_at(setuptools, "optional-dependencies").items():
        files[f"extra {name}"] = value_at(table, "file")
    for name, paths in table_at(hatch, "optional-dependencies").items():
        files[f"extra {name}"] = paths
    for group, paths in files.items():
        yield from (Include(str(path), group) for path in to_list(paths))


def _poetry_requirements(document: _Document, lines: TomlLines) -> Iterator[Requirement]:
    tables: dict[str, tuple[str, ...]] = {
        RUNTIME_GROUP: (*_POETRY, "dependencies"),
        "group old dev": (*_POETRY, "dev-dependencies"),
    }
    for name in table_at(document, *_POETRY, "group"):
        # A standard group of the same name is for other installers, so the two are kept apart.
        suffix = " for Poetry" if name in table_at(document, "dependency-groups") else ""
        tables[f"group {name}{suffix}"] = (*_POETRY, "group", name, "dependencies")
    for table_group, keys in tables.items():
        for name, value in table_at(document, *keys).items():
            group = f"extra {name}" if value_at(value, "optional") else table_group
            extras = ",".join(map(str, to_list(value_at(value, "extras"))))
            text = f"{name}[{extras}]{_poetry_specifier(value)}" if name != "python" else ""
            if parsed := parse_requirement(text, group, lines.line_of_key(*keys, name)):
                yield parsed._replace(marker=_poetry_marker(value))


def _poetry_marker(value: object) -> str:
    """Return the conditions of a Poetry dependency, which other tools write as a marker."""
    tables = value if isinstance(value, list) else [value]
    parts = (value_at(table, key) for table in tables for key in ("python", "markers", "platform"))
    return " ".join(map(str, filter(None, parts)))


def _poetry_specifier(value: object) -> str:
    """Return a Poetry constraint in PEP 440 form, or "" if it has conditions or alternatives."""
    text = value_at(value, "version") or value
    if _poetry_marker(value) or not isinstance(text, str):
        return ""
    match = re.fullmatch(r"([~^]?)\s*(\d+(?:\.\d+)*)", text)
    if not match:
        return text if re.fullmatch(r"(?:[<>=!~]=?\s*[\d.]+,?\s*)+", text) else ""
    operator, version = match.groups()
    parts = list(map(int, version.split(".")))
    first_nonzero = next((index for index, part in enumerate(parts) if part), len(parts) - 1)
    bumped_index = first_nonzero if operator == "^" else min(1, len(parts) - 1)
    upper_bound = ".".join(map(str, [*parts[:bumped_index], parts[bumped_index] + 1]))
    return f">={version},<{upper_bound}" if operator else f"=={version}"
