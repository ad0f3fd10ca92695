"""Reads which modules a build puts in the wheel. Where code decides that, it reads nothing."""

import ast
import re
from collections.abc import Mapping
from configparser import ConfigParser
from typing import Any

from lintwell.core.formats.toml import table_at, to_list, value_at
from lintwell.packs.python.packaging import Contents
from lintwell.packs.python.readers.walk import dotted

# What setuptools leaves out when it finds the packages of a project without `src` by itself.
_NOT_DISCOVERED = ["benchmarks", "docs", "examples", "scripts", "test", "tests", "tools", "utils"]
_LAYOUT_KEYS = ("packages", "py_modules", "package_dir")
_DATA_SECTION = "options.package_data"
_Table = Mapping[str, Any]


def read_pyproject(document: _Table) -> list[Contents]:
    backend = str(value_at(document, "build-system", "build-backend") or "")
    tool = table_at(document, "tool")
    name = value_at(document, "project", "name") or value_at(tool, "poetry", "name") or ""
    name = re.sub(r"[-.]+", "_", str(name))
    readers = {"hatchling": _hatch, "poetry": _poetry, "flit": _flit, "pdm": _pdm, "uv_build": _uv}
    for key, read in readers.items():
        if backend.startswith(key) and (found := read(tool, name)):
            return [Contents("paths", _strings(found[0]), _strings(found[1]))]
    options = {key.replace("-", "_"): value for key, value in table_at(tool, "setuptools").items()}
    if isinstance(find := value_at(options, "packages", "find"), Mapping):
        options["packages"] = {"namespaces": True, **find}
    elif backend.startswith("setuptools") and options.keys().isdisjoint(_LAYOUT_KEYS):
        return [Contents("paths", ["/*/"], _anchored(_NOT_DISCOVERED), is_a_default=True)]
    return _setuptools({"include_package_data": True, **options})


def read_cfg(parser: ConfigParser) -> list[Contents]:
    def items(section: str, key: str) -> list[str]:
        return re.findall(r"[^\s,]+", parser.get(section, key, fallback=""))

    packages: Any = items("options", "packages")
    if packages in (["find:"], ["find_namespace:"]):
        find = {key: items("options.packages.find", key) for key in ("where", "include", "exclude")}
        packages = {"namespaces": packages != ["find:"], **find}
    folders = re.findall(r"([\w.]*) *= *(\S+)", parser.get("options", "package_dir", fallback=""))
    data = list(parser[_DATA_SECTION].values()) if _DATA_SECTION in parser else []
    options = {"packages": packages, "package_dir": dict(folders), "package_data": data}
    options["include_package_data"] = (
        "true" in str(items("options", "include_package_data")).lower()
    )
    return _setuptools({**options, "py_modules": items("options", "py_modules")})


def read_script(arguments: Mapping[str, ast.expr]) -> list[Contents]:
    keys = (*_LAYOUT_KEYS, "package_data", "include_package_data")
    try:
        options = {key: _evaluated(arguments[key]) for key in keys if key in arguments}
    except (ValueError, TypeError):
        return []
    return [] if "" in arguments else _setuptools(options)


def _evaluated(node: ast.expr) -> Any:
    finder = (dotted(getattr(node, "func", None)) or "").rpartition(".")[2]
    if not isinstance(node, ast.Call) or finder not in ("find_packages", "find_namespace_packages"):
        return ast.literal_eval(node)
    given = dict(zip(("where", "exclude", "include"), node.args, strict=False))
    given |= {keyword.arg or "": keyword.value for keyword in node.keywords}
    values = {key: ast.literal_eval(value) for key, value in given.items()}
    return {"namespaces": "namespace" in finder, **values}


def _setuptools(options: _Table) -> list[Contents]:
    packages, folders = options.get("packages"), table_at(options, "package_dir")
    # Modules can also go in as data, and a package can be taken from any folder.
    data = str(options.get("package_data")).replace("'*':", "")
    if not packages or folders.keys() - {""} or re.search(r"\*(?!\.)|\.py\b", data):
        return []
    find = packages if isinstance(packages, Mapping) else {"include": packages, "namespaces": True}
    where, include, exclude = (_strings(find.get(key)) for key in ("where", "include", "exclude"))
    selects = "names" if find["namespaces"] else "packages"
    roots, modules = where or _strings(folders.get("")), _strings(options.get("py_modules"))
    takes_data = bool(options.get("include_package_data"))
    return [Contents(selects, include or ["*"], exclude, roots, modules, takes_data)]


def _strings(value: object) -> list[str]:
    return [str(item) for item in (value if isinstance(value, tuple) else to_list(value))]


_Globs = tuple[list[Any], list[Any]] | None
"""The patterns of the paths to include and to exclude, or None if they do not tell."""


def _by_name(name: str, roots: tuple[str, ...] = ("", "/src")) -> list[str]:
    paths = name.replace(".", "/"), name.replace(".", "/").lower()
    return [f"{root}/{path}{end}" for root in roots for path in paths for end in ("/", ".py")]


def _anchored(paths: Any) -> list[str]:
    return ["/" + str(path).removeprefix("./").lstrip("/") for path in to_list(paths)]


def _hatch(tool: _Table, name: str) -> _Globs:
    build = table_at(tool, "hatch", "build")
    build = {**build, **table_at(build, "targets", "wheel")}
    has_hook = "custom" in table_at(build, "hooks")
    if has_hook or build.keys() & {"force-include", "artifacts", "only-packages"}:
        return None
    include = _anchored(build.get("only-include") or build.get("packages")) or build.get("include")
    return include or _by_name(name), build.get("exclude", [])


def _poetry(tool: _Table, name: str) -> _Globs:
    poetry = table_at(tool, "poetry")
    if poetry.get("package-mode") is False:
        return None
    paths = [] if poetry.get("packages") else _by_name(name)
    for key, path_key, formats in (("packages", "include", "wheel"), ("include", "path", "sdist")):
        for entry in map(table_at, to_list(poetry.get(key))):
            if path_key in entry and "wheel" in entry.get("format", formats):
                paths.append(f"{entry.get('from', '.')}/{entry[path_key]}")
    # What `include` names goes in even if it is excluded.
    return _anchored(paths), [] if poetry.get("include") else _anchored(poetry.get("exclude"))


def _flit(tool: _Table, name: str) -> _Globs:
    return _by_name(value_at(tool, "flit", "module", "name") or name), []


def _pdm(tool: _Table, name: str) -> _Globs:
    build = table_at(tool, "pdm", "build")
    include, exclude = _anchored(build.get("includes")), _anchored(build.get("excludes"))
    # The more specific of two patterns wins.
    exclude = [path for path in exclude if not any(other.startswith(path) for other in include)]
    return include or ["/*/"], ["/tests/", *exclude]


def _uv(tool: _Table, name: str) -> _Globs:
    build = table_at(tool, "uv", "build-backend")
    root = f"/{build.get('module-root', 'src')}".rstrip("/.")
    names = to_list(build.get("module-name")) or [name]
    include = [path for module in names for path in _by_name(module, (root,))]
    exclude = [*build.get("wheel-exclude", ()), *build.get("source-exclude", ())]
    return [f"{root}/"] if build.get("namespace") else include, exclude
