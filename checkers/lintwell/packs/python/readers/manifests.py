"""Reads manifests, such as pyproject.toml, for Python versions, source folders and settings."""

import ast
import configparser
import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal

from lintwell.core.formats.documents import common_facts, document_text
from lintwell.core.formats.text import UnreadableError
from lintwell.core.formats.toml import load, table_at, to_list, value_at
from lintwell.core.model.facts import Facts, Manifest, Unreadable
from lintwell.packs.python.readers.packaging.pyproject import read_distribution
from lintwell.packs.python.readers.packaging.setuptools import read_cfg, read_script
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.reader import read_module
from lintwell.packs.python.readers.requires_python import python_range
from lintwell.packs.python.readers.walk import dotted

_SIGN_OF_BUILD_SCRIPT = re.compile(rb"setuptools|distutils|skbuild|(?<!def )(?<![\w.])setup\(")
_UNPUBLISHED = re.compile(r"Private :: |^package(?:-mode)? *= *false", re.MULTILINE)
_IMPORT_ARROW = re.compile(r"(?<![\w.*/@-])([\w.*/@-]+?)\s*->\s*([\w.*/@-]+)")
_ENTRY_POINT_TARGET = re.compile(r"^(?:[^=\n]*=)?[ \t]*([\w.]+(?::[\w.]+)?)", re.MULTILINE)


def read_lintwell_toml(content: bytes) -> Facts:
    document = _parse_toml(content)
    # Settings moved over from pyproject.toml often keep their table header.
    config = value_at(document, "tool", "lintwell") if list(document) == ["tool"] else None
    return _manifest_facts(Manifest(config=document if config is None else config), content)


def read_importlinter_toml(content: bytes) -> Facts:
    document = _parse_toml(content)
    table = value_at(document, "tool", "importlinter") or document
    return _manifest_facts(Manifest(import_linter=table), content)


def read_pyproject(content: bytes) -> Facts:
    document = _parse_toml(content)
    poetry = value_at(document, "tool", "poetry")
    name = value_at(document, "project", "name") or value_at(poetry, "name")
    setuptools = value_at(document, "tool", "setuptools")
    manifest = Manifest(
        name=str(name) if name else None,
        source_roots=[*_setuptools_roots(setuptools), *_other_backend_roots(document)],
        config=value_at(document, "tool", "lintwell"),
        import_linter=value_at(document, "tool", "importlinter"),
        entry_points=_entry_points(
            value_at(document, "project", "entry-points"),
            value_at(poetry, "plugins"),
            {"console_scripts": value_at(document, "project", "scripts")},
            {"console_scripts": value_at(poetry, "scripts")},
            {"gui_scripts": value_at(document, "project", "gui-scripts")},
        ),
    )
    python = value_at(document, "project", "requires-python") or value_at(
        poetry, "dependencies", "python"
    )
    text = document_text(content)
    facts = _manifest_facts(manifest, content, value_at(python, "version") or python)
    return facts | common_facts(text) | read_distribution(document, text)


def read_setup_cfg(content: bytes) -> Facts:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(document_text(content).replace("python-requires", "python_requires"))
    except configparser.Error as error:
        raise UnreadableError(f"not valid INI: {error.message.splitlines()[0]}") from error
    lines = parser.get("options", "package_dir", fallback="").splitlines()
    folders = {line.partition("=")[0].strip(): line.partition("=")[2].strip() for line in lines}
    manifest = Manifest(
        name=parser.get("metadata", "name", fallback=None),
        source_roots=list(_setuptools_roots({"package-dir": folders})),
        entry_points=_entry_points(dict(parser).get("options.entry_points")),
        import_linter=_import_linter_config(parser),
    )
    requires_python = parser.get("options", "python_requires", fallback="")
    text = document_text(content)
    facts = _manifest_facts(manifest, content, requires_python.partition("#")[0].strip())
    return facts | common_facts(text) | read_cfg(parser, text)


def read_setup_py(content: bytes) -> Facts:
    if not _SIGN_OF_BUILD_SCRIPT.search(content):
        return read_module(content) | {Manifest: []}
    tree = parse(content).tree
    nodes = dict(_setup_arguments(tree))
    arguments = {key: _literal_or_none(node) for key, node in nodes.items()}
    name = arguments.get("name")
    manifest = Manifest(
        name=str(name) if name else None,
        source_roots=list(_setuptools_roots({"package-dir": arguments.get("package_dir")})),
        entry_points=_entry_points(arguments.get("entry_points")),
    )
    facts = _manifest_facts(manifest, content, arguments.get("python_requires"))
    return read_module(content) | facts | read_script(nodes, tree)


def _manifest_facts(manifest: Manifest, content: bytes, requires_python: object = None) -> Facts:
    text = document_text(content, "replace")
    manifest = manifest._replace(
        contract_line_numbers=_import_arrow_lines(text), audience=_audience(text)
    )
    try:
        oldest, newest = python_range(str(requires_python or ""))
    except ValueError as error:
        return {Manifest: [manifest], Unreadable: [Unreadable(str(error))]}
    if oldest:
        manifest = manifest._replace(oldest_python=str(oldest))
    if newest:
        manifest = manifest._replace(newest_python=str(newest))
    return {Manifest: [manifest], Unreadable: []}


def _audience(text: str) -> Literal["developers", "users", "nobody"] | None:
    """Go by the classifiers. The three formats spell them alike, even where code makes the list."""
    if _UNPUBLISHED.search(text):
        return "nobody"
    if "Topic :: Software Development :: Libraries" in text:
        return "developers"
    is_program = "Intended Audience :: End Users" in text or "WSGI :: Application" in text
    return "users" if is_program and "Intended Audience :: Developers" not in text else None


def _import_arrow_lines(text: str) -> dict[str, int]:
    """Return the first line of each `importer -> imported`, as import-linter writes an import."""
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        for importer, imported in _IMPORT_ARROW.findall(line.partition("#")[0]):
            lines.setdefault(f"{importer}->{imported}", number)
    return lines


def _import_linter_config(parser: configparser.ConfigParser) -> dict[str, Any] | None:
    if not parser.has_section("importlinter"):
        return None
    sections = [parser[name] for name in parser.sections() if name.startswith("importlinter:")]
    return {**parser["importlinter"], "contracts": [dict(section) for section in sections]}


def _parse_toml(content: bytes) -> dict[str, Any]:
    return load(document_text(content))


def _entry_points(*tables: object) -> dict[str, list[str]]:
    """Return each group's targets. Its `name = target` entries are a table, a list or a text."""
    groups: dict[str, list[str]] = {}
    for table in tables:
        for group, entries in table_at(table).items():
            texts = entries.values() if isinstance(entries, Mapping) else to_list(entries)
            targets = _ENTRY_POINT_TARGET.findall("\n".join(map(str, texts)))
            groups.setdefault(str(group), []).extend(targets)
    return groups


def _setuptools_roots(table: object) -> Iterator[str]:
    yield from map(str, to_list(value_at(table, "packages", "find", "where")))
    for package, folder in table_at(table, "package-dir").items():
        parent, name = posixpath.split(str(folder).rstrip("/"))
        if folder and not package:
            yield str(folder)
        elif parent and name == package:
            yield parent


def _other_backend_roots(document: Mapping[str, Any]) -> Iterator[str]:
    tool = document.get("tool")
    wheel = value_at(tool, "hatch", "build", "targets", "wheel", "packages")
    folders = [
        *(posixpath.dirname(str(package).rstrip("/")) for package in to_list(wheel)),
        *(value_at(package, "from") for package in to_list(value_at(tool, "poetry", "packages"))),
        value_at(tool, "maturin", "python-source"),
        value_at(tool, "pdm", "build", "package-dir"),
        value_at(tool, "uv", "build-backend", "module-root"),
    ]
    return (str(folder) for folder in folders if folder)


def _setup_arguments(tree: ast.Module) -> Iterator[tuple[str, ast.expr]]:
    """Yield the keywords of `setup(...)` and `dict(...)`, with constants resolved."""
    nodes = list(ast.walk(tree))
    constants = _constants(nodes)
    for call in nodes:
        match call:
            case ast.Call(ast.Name("setup" | "dict") | ast.Attribute(attr="setup")):
                for keyword in call.keywords:
                    yield keyword.arg or "", constants.get(dotted(keyword.value), keyword.value)


def _constants(nodes: list[ast.AST]) -> dict[str | None, ast.expr]:
    """Return the value of each name that is assigned once and never changed."""
    values: dict[str | None, ast.expr] = {}
    changed: set[str | None] = set()
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name), *_], value):
                if name in values:
                    changed.add(name)
                values[name] = value
            case ast.AugAssign(target) | ast.Subscript(target, ctx=ast.Store()):
                changed.add(dotted(target))
            case ast.Attribute(target, "append" | "extend" | "update" | "insert"):
                changed.add(dotted(target))
    return {name: value for name, value in values.items() if name not in changed}


def _literal_or_none(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None
