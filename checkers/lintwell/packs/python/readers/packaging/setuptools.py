"""Reads the version, dependencies and commands in a setup.cfg or a setup.py."""

import ast
import re
from collections.abc import Iterator, Mapping
from configparser import ConfigParser

from lintwell.core.formats.toml import TomlLines
from lintwell.core.model.facts import Facts
from lintwell.packs.python.packaging import (
    RUNTIME_GROUP,
    SOME_EXTRA,
    Contents,
    Declares,
    Include,
    Packaging,
    Release,
    Requirement,
)
from lintwell.packs.python.readers.packaging import contents
from lintwell.packs.python.readers.packaging.requirements import parse_requirement

_CONSOLE_SCRIPT = re.compile(r"([\w.-]+)\s*=\s*([\w.]+):")
_INI_SECTION = re.compile(r"(?m)^\s*\[([\w.]+)\]$")
_REQUIREMENTS_FILE = re.compile(r"(?:[\w./-]*/)?[\w.-]*requirements[\w./-]*\.(?:txt|in)")


def read_cfg(parser: ConfigParser, text: str) -> Facts:
    lines = TomlLines(text)
    extras = _sections_of_extras(parser)
    keys_by_group = {f"extra {name}": (section, name) for name, section in extras.items()}
    if parser.has_option("options", "install_requires"):
        keys_by_group[RUNTIME_GROUP] = "options", "install_requires"
    requirements, includes = [], []
    for group, keys in keys_by_group.items():
        value = parser.get(*keys).strip()
        if value.startswith("file:"):
            includes += [Include(path.strip(), group) for path in value[5:].split(",")]
        items = (item.partition("#")[0].strip() for item in value.split("\n"))
        for item in items:
            requirements.append(parse_requirement(item, group, lines.line_of_item(item, *keys)))
    version = parser.get("metadata", "version", fallback="")
    entries = dict(parser.items("options.entry_points")) if "options.entry_points" in parser else {}
    commands = dict(_CONSOLE_SCRIPT.findall(entries.get("console_scripts", "")))
    declares: Declares = "a list" if RUNTIME_GROUP in keys_by_group else "nothing"
    release = Release(version, lines.line_of_key("metadata", "version"))
    return {
        Packaging: [Packaging(declares, list(extras), commands, ":" in version, list(entries))],
        Requirement: list(filter(None, requirements)),
        Include: includes,
        Contents: contents.read_cfg(parser),
        Release: [release] if version[:1].isdigit() else [],
    }


def _sections_of_extras(parser: ConfigParser) -> dict[str, str]:
    sections = filter(parser.has_section, ("options.extras_require", "extras"))  # pbr has `extras`.
    return {name: section for section in sections for name in parser[section]}


def read_script(arguments: Mapping[str, ast.expr], tree: ast.Module) -> Facts:
    """Read the arguments of `setup`. A list that the script goes on to change is dynamic."""
    constants = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    texts = [value for value in constants if isinstance(value, str)]
    extras = _extras(arguments, tree, texts)
    lists = {f"extra {name}": node for name, node in (extras or {}).items()}
    if install_requires := arguments.get("install_requires"):
        lists[RUNTIME_GROUP] = install_requires
    declares, includes = _how_declared(install_requires, texts)
    requirements = list(_requirements(lists))
    if extras is None or not all(map(_is_literal_list, extras.values())):
        # An extra with unknown contents could install any requirement that the script mentions.
        requirements += [parse_requirement(text, SOME_EXTRA, 1) for text in texts if len(text) < 80]
    commands = dict(_CONSOLE_SCRIPT.findall("\n".join(texts)))
    groups = _dict_items(arguments.get("entry_points")) or _INI_SECTION.findall("\n".join(texts))
    extra_names = None if extras is None else list(extras)
    releases = []
    if isinstance(version := arguments.get("version"), ast.Constant):
        releases.append(Release(str(version.value), version.lineno))
    return {
        Packaging: [Packaging(declares, extra_names, commands, entry_groups=list(groups))],
        Requirement: list(filter(None, requirements)),
        Include: includes,
        Release: releases,
        Contents: contents.read_script(arguments),
    }


def _extras(
    arguments: Mapping[str, ast.expr], tree: ast.Module, texts: list[str]
) -> dict[str, ast.expr] | None:
    """Return the extras, or None if the script may add to them outside the call of `setup`."""
    words = [*texts, *(node.arg for node in ast.walk(tree) if isinstance(node, ast.keyword))]
    count_in_setup = 1 if "extras_require" in arguments else 0
    is_set_elsewhere = words.count("extras_require") > count_in_setup
    return None if is_set_elsewhere else _dict_items(arguments.get("extras_require"))


def _how_declared(node: ast.expr | None, texts: list[str]) -> tuple[Declares, list[Include]]:
    if node is None or _is_literal_list(node):
        return "a list" if node else "nothing", []
    # A list that is not literal is assumed to come from a file that the script names.
    files = (path for path in texts if _REQUIREMENTS_FILE.fullmatch(path))
    includes = [Include(path) for path in files if not re.search("dev|test|doc", path)]
    return "a list" if includes else "dynamically", includes


def _dict_items(node: ast.expr | None) -> dict[str, ast.expr] | None:
    if node is None:
        return {}
    if not isinstance(node, ast.Dict) or not all(isinstance(k, ast.Constant) for k in node.keys):
        return None
    return {str(getattr(k, "value", "")): v for k, v in zip(node.keys, node.values, strict=True)}


def _is_literal_list(node: ast.expr) -> bool:
    if not isinstance(node, ast.List | ast.Tuple):
        return False
    return all(isinstance(item, ast.Constant) for item in node.elts)


def _requirements(lists: Mapping[str, ast.expr]) -> Iterator[Requirement | None]:
    for group, node in lists.items():
        for item in getattr(node, "elts", ()):
            if isinstance(item, ast.Constant):
                yield parse_requirement(str(item.value), group, item.lineno)
