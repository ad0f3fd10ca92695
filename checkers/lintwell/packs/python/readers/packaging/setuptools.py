"""The version, dependencies and commands in a setup.cfg or a setup.py."""

import ast
import re
from collections.abc import Iterator, Mapping
from configparser import ConfigParser

from lintwell.core.formats.toml import TomlLines
from lintwell.core.model.facts import Facts
from lintwell.packs.python.packaging import (
    RUNTIME,
    SOME_EXTRA,
    Declares,
    Include,
    Packaging,
    Release,
    Requirement,
)
from lintwell.packs.python.readers.packaging.requirements import requirement

_COMMAND = re.compile(r"([\w.-]+)\s*=\s*([\w.]+):")
_SECTION = re.compile(r"(?m)^\s*\[([\w.]+)\]$")
_LIST_FILE = re.compile(r"(?:[\w./-]*/)?[\w.-]*requirements[\w./-]*\.(?:txt|in)")


def read_cfg(parser: ConfigParser, text: str) -> Facts:
    lines = TomlLines(text)
    extras = _sections_of_extras(parser)
    places = {f"extra {name}": (section, name) for name, section in extras.items()}
    if parser.has_option("options", "install_requires"):
        places[RUNTIME] = "options", "install_requires"
    found, includes = [], []
    for group, keys in places.items():
        value = parser.get(*keys).strip()
        if value.startswith("file:"):
            includes += [Include(path.strip(), group) for path in value[5:].split(",")]
        items = (item.partition("#")[0].strip() for item in value.split("\n"))
        found += [requirement(item, group, lines.of_item(item, *keys)) for item in items]
    version = parser.get("metadata", "version", fallback="")
    entries = dict(parser.items("options.entry_points")) if "options.entry_points" in parser else {}
    commands = dict(_COMMAND.findall(entries.get("console_scripts", "")))
    declares: Declares = "a list" if RUNTIME in places else "nothing"
    return {
        Packaging: [Packaging(declares, list(extras), commands, ":" in version, list(entries))],
        Requirement: list(filter(None, found)),
        Include: includes,
        Release: [Release(version, lines.of("metadata", "version"))] * version[:1].isdigit(),
    }


def _sections_of_extras(parser: ConfigParser) -> dict[str, str]:
    sections = filter(parser.has_section, ("options.extras_require", "extras"))  # One is pbr's.
    return {name: section for section in sections for name in parser[section]}


def read_script(arguments: Mapping[str, ast.expr], tree: ast.Module) -> Facts:
    """`arguments` are those of `setup`. A list that the script goes on to change is dynamic."""
    texts = [
        n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and isinstance(n.value, str)
    ]
    extras = _extras(arguments, tree, texts)
    lists = {f"extra {name}": node for name, node in (extras or {}).items()}
    needed = arguments.get("install_requires")
    lists |= {RUNTIME: needed} if needed else {}
    declares, includes = _way(needed, texts)
    is_whole = extras is not None and all(map(_is_literal, extras.values()))
    # What an extra of unknown make-up installs could be any requirement that the script spells out.
    spare = (
        [] if is_whole else [requirement(text, SOME_EXTRA, 1) for text in texts if len(text) < 80]
    )
    commands = dict(_COMMAND.findall("\n".join(texts)))
    groups = [*(_table(arguments.get("entry_points")) or _SECTION.findall("\n".join(texts)))]
    version, names = arguments.get("version"), None if extras is None else list(extras)
    return {
        Packaging: [Packaging(declares, names, commands, entry_groups=groups)],
        Requirement: list(filter(None, (*_requirements(lists), *spare))),
        Include: includes,
        Release: [Release(str(version.value), version.lineno)]
        if isinstance(version, ast.Constant)
        else [],
    }


def _extras(
    arguments: Mapping[str, ast.expr], tree: ast.Module, texts: list[str]
) -> dict[str, ast.expr] | None:
    """They may also be put in a table that `setup` is given later."""
    given = [*texts, *(node.arg for node in ast.walk(tree) if isinstance(node, ast.keyword))]
    is_added = given.count("extras_require") > ("extras_require" in arguments)
    return None if is_added else _table(arguments.get("extras_require"))


def _way(needed: ast.expr | None, texts: list[str]) -> tuple[Declares, list[Include]]:
    """A list that is not literal is taken to come from the file that the script names."""
    if needed is None or _is_literal(needed):
        return "a list" if needed else "nothing", []
    files = (path for path in texts if _LIST_FILE.fullmatch(path))
    includes = [Include(path) for path in files if not re.search("dev|test|doc", path)]
    return "a list" if includes else "dynamically", includes


def _table(node: ast.expr | None) -> dict[str, ast.expr] | None:
    if node is None:
        return {}
    if not isinstance(node, ast.Dict) or not all(
        isinstance(key, ast.Constant) for key in node.keys
    ):
        return None
    return {str(getattr(k, "value", "")): v for k, v in zip(node.keys, node.values, strict=True)}


def _is_literal(node: ast.expr) -> bool:
    return isinstance(node, ast.List | ast.Tuple) and all(
        isinstance(e, ast.Constant) for e in node.elts
    )


def _requirements(lists: Mapping[str, ast.expr]) -> Iterator[Requirement | None]:
    for group, node in lists.items():
        for item in getattr(node, "elts", ()):
            if isinstance(item, ast.Constant):
                yield requirement(str(item.value), group, item.lineno)
