"""What packaging files say about Python versions, source folders, lintwell and import-linter."""

import ast
import configparser
import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from lintwell.core.formats.documents import common_facts
from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.formats.toml import dig, listed, load
from lintwell.core.model.facts import Facts, Manifest, Unreadable
from lintwell.packs.python.readers.packaging.pyproject import read_distribution
from lintwell.packs.python.readers.packaging.setuptools import read_cfg, read_script
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.reader import read_module
from lintwell.packs.python.readers.requires_python import python_range
from lintwell.packs.python.readers.walk import dotted

_BUILD_SCRIPT = re.compile(rb"setuptools|distutils|skbuild|(?<!def )(?<![\w.])setup\(")
_ARROW = re.compile(r"(?<![\w.*])([\w.*]+)\s*->\s*([\w.*]+)")
_ENTRY_POINT = re.compile(r"^(?:[^=\n]*=)?[ \t]*([\w.]+)", re.MULTILINE)


def read_lintwell_toml(content: bytes) -> Facts:
    document = _toml(content)
    # Settings moved over from pyproject.toml often keep their table header.
    config = dig(document, "tool", "lintwell") if list(document) == ["tool"] else None
    return _facts(Manifest(config=document if config is None else config), content)


def read_importlinter_toml(content: bytes) -> Facts:
    document = _toml(content)
    return _facts(
        Manifest(import_linter=dig(document, "tool", "importlinter") or document), content
    )


def read_pyproject(content: bytes) -> Facts:
    document = _toml(content)
    poetry = dig(document, "tool", "poetry")
    name = dig(document, "project", "name") or dig(poetry, "name")
    manifest = Manifest(
        name=name and str(name),
        source_roots=[*_setuptools_roots(dig(document, "tool", "setuptools")), *_roots(document)],
        config=dig(document, "tool", "lintwell"),
        import_linter=dig(document, "tool", "importlinter"),
        entry_points=_entry_points(
            dig(document, "project", "entry-points"),
            dig(poetry, "plugins"),
            {"console_scripts": dig(document, "project", "scripts")},
            {"console_scripts": dig(poetry, "scripts")},
            {"gui_scripts": dig(document, "project", "gui-scripts")},
        ),
    )
    requires = dig(document, "project", "requires-python") or dig(poetry, "dependencies", "python")
    text = decode_text(content)
    facts = _facts(manifest, content, dig(requires, "version") or requires)
    return facts | common_facts(text) | read_distribution(document, text)


def read_setup_cfg(content: bytes) -> Facts:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(decode_text(content).replace("python-requires", "python_requires"))
    except configparser.Error as error:
        raise UnreadableError(f"not valid INI: {error.message.splitlines()[0]}") from error
    lines = parser.get("options", "package_dir", fallback="").splitlines()
    folders = {line.partition("=")[0].strip(): line.partition("=")[2].strip() for line in lines}
    manifest = Manifest(
        name=parser.get("metadata", "name", fallback=None),
        source_roots=list(_setuptools_roots({"package-dir": folders})),
        entry_points=_entry_points(dict(parser).get("options.entry_points")),
        import_linter=_import_linter(parser),
    )
    requires = parser.get("options", "python_requires", fallback="")
    text = decode_text(content)
    facts = _facts(manifest, content, requires.partition("#")[0].strip())
    return facts | common_facts(text) | read_cfg(parser, text)


def read_setup_py(content: bytes) -> Facts:
    if not _BUILD_SCRIPT.search(content):
        return read_module(content) | {Manifest: []}
    tree = parse(content).tree
    nodes = dict(_setup_arguments(tree))
    arguments = {key: _literal(node) for key, node in nodes.items()}
    name = arguments.get("name")
    manifest = Manifest(
        name=name and str(name),
        source_roots=list(_setuptools_roots({"package-dir": arguments.get("package_dir")})),
        entry_points=_entry_points(arguments.get("entry_points")),
    )
    facts = _facts(manifest, content, arguments.get("python_requires"))
    return read_module(content) | facts | read_script(nodes, tree)


def _facts(manifest: Manifest, content: bytes, requires_python: object = None) -> Facts:
    manifest = manifest._replace(arrows=dict(_arrows(decode_text(content, "replace"))))
    try:
        oldest, newest = python_range(str(requires_python or ""))
    except ValueError as error:
        return {Manifest: [manifest], Unreadable: [Unreadable(str(error))]}
    bounded = manifest._replace(python=oldest and str(oldest), newest_python=newest and str(newest))
    return {Manifest: [bounded], Unreadable: []}


def _arrows(text: str) -> Iterator[tuple[str, int]]:
    for number, line in reversed(list(enumerate(text.split("\n"), 1))):
        yield from ((f"{a}->{b}", number) for a, b in _ARROW.findall(line.partition("#")[0]))


def _import_linter(parser: configparser.ConfigParser) -> dict[str, Any] | None:
    if not parser.has_section("importlinter"):
        return None
    sections = [parser[name] for name in parser.sections() if name.startswith("importlinter:")]
    return {**parser["importlinter"], "contracts": [dict(section) for section in sections]}


def _toml(content: bytes) -> dict[str, Any]:
    return load(decode_text(content))


def _entry_points(*tables: object) -> dict[str, list[str]]:
    """A group is a table of `name = target`, or a list of such lines, or one text of them."""
    modules: dict[str, list[str]] = {}
    for table in tables:
        for group, entries in table.items() if isinstance(table, Mapping) else ():
            texts = entries.values() if isinstance(entries, Mapping) else listed(entries)
            found = _ENTRY_POINT.findall("\n".join(map(str, texts)))
            modules.setdefault(str(group), []).extend(found)
    return modules


def _setuptools_roots(table: object) -> Iterator[str]:
    yield from map(str, listed(dig(table, "packages", "find", "where")))
    folders = dig(table, "package-dir")
    for package, folder in folders.items() if isinstance(folders, Mapping) else ():
        parent, name = posixpath.split(str(folder).rstrip("/"))
        if folder and not package:
            yield str(folder)
        elif parent and name == package:
            yield parent


def _roots(document: Mapping[str, Any]) -> Iterator[str]:
    """The source folders that the other build back ends are told about."""
    tool = document.get("tool")
    wheel = dig(tool, "hatch", "build", "targets", "wheel", "packages")
    folders = [
        *(posixpath.dirname(str(package).rstrip("/")) for package in listed(wheel)),
        *(dig(package, "from") for package in listed(dig(tool, "poetry", "packages"))),
        dig(tool, "maturin", "python-source"),
        dig(tool, "pdm", "build", "package-dir"),
        dig(tool, "uv", "build-backend", "module-root"),
    ]
    return (str(folder) for folder in folders if folder)


def _setup_arguments(tree: ast.Module) -> Iterator[tuple[str, ast.expr]]:
    """The keywords of `setup(...)`, also through a constant or a `dict(...)`."""
    nodes = list(ast.walk(tree))
    constants = {
        node.targets[0].id: node.value
        for node in nodes
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    }
    changed = set(map(dotted, _changed(nodes))) | _chosen(nodes)
    for call in nodes:
        match call:
            case ast.Call(ast.Name("setup" | "dict") | ast.Attribute(attr="setup")):
                for keyword in call.keywords:
                    value = keyword.value
                    if isinstance(value, ast.Name) and value.id not in changed:
                        value = constants.get(value.id, value)
                    yield keyword.arg or "", value


def _changed(nodes: list[ast.AST]) -> Iterator[ast.expr]:
    for node in nodes:
        match node:
            case ast.AugAssign(target) | ast.Subscript(target, ctx=ast.Store()):
                yield target
            case ast.Attribute(target, "append" | "extend" | "update" | "insert"):
                yield target


def _chosen(nodes: list[ast.AST]) -> set[str | None]:
    """The names that are assigned more than once, as in two branches."""
    assigned = (node.targets[0] for node in nodes if isinstance(node, ast.Assign))
    return {name for name, times in Counter(map(dotted, assigned)).items() if times > 1}


def _literal(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None
