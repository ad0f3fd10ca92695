"""Reads and validates the YAML page of each rule that an add-on (another package) provides."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib.metadata import Distribution, EntryPoint
from importlib.util import find_spec
from pathlib import Path
from typing import Any, get_args

import yaml

from lintwell.core.model.errors import ConfigError, LintwellError
from lintwell.core.model.finding import SEVERITIES, Kind
from lintwell.core.project import config_values
from lintwell.core.project.validation import option_reader

_SCORING_PAGE = "scores/python"
_REQUIRED_KEYS = ("code", "severity", "summary", "what", "why", "remedy", "category")
_OPTION_TYPES = ("number", "flag", "strings")


def with_addons(built_in: Mapping[str, Any], folders: Sequence[str], group: str) -> dict[str, Any]:
    """Return the built-in pages plus those of the `group` entry points in metadata `folders`."""
    scoring = built_in[_SCORING_PAGE]
    pages, weights = dict(built_in), dict(scoring["weights"])
    # Of two installations of one package, Python imports the first.
    packages = {package.name: package for package in map(Distribution.at, reversed(folders))}
    for name, package in sorted(packages.items()):
        for entry in package.entry_points.select(group=group):
            try:
                page = _read_page(entry, scoring["categories"].keys() - {"lint"})
                _require_unique(entry.name, page["code"], pages)
            except (LintwellError, ValueError) as error:
                message = f"the rule {entry.name} of the package {name}: {error}"
                raise ConfigError(message) from error
            weights[entry.name] = page.pop("weight", 1)
            pages[f"third-party/{entry.name}"] = page
    return pages | {_SCORING_PAGE: {**scoring, "weights": weights}}


def _read_page(entry: EntryPoint, categories: Iterable[str]) -> dict[str, Any]:
    if not re.fullmatch(r"[a-z][a-z\d]*(?:-[a-z\d]+)*", entry.name):
        raise ValueError("name the entry point in lower case, with hyphens")
    file = _page_path(entry)
    readers: dict[str, Callable[[Any], Any]] = {
        "code": _read_code,
        "severity": lambda value: config_values.one_of(value, "severity", SEVERITIES),
        "kind": lambda value: config_values.one_of(value, "kind", get_args(Kind)),
        "category": lambda value: config_values.one_of(value, "category", sorted(categories)),
        "weight": config_values.number,
        "default": config_values.flag,
        "exempt": _read_roles,
        "options": lambda value: config_values.read_each_value(value, _read_option),
        **dict.fromkeys(("summary", "what", "why", "remedy", "limits"), config_values.string),
        "bad": lambda value: config_values.read_each_value(value, config_values.string),
        "good": lambda value: config_values.read_each_value(value, config_values.string),
    }
    with config_values.prefix_errors(file.name):
        page = _require_keys(config_values.read(_load_yaml(file), "key", readers), _REQUIRED_KEYS)
    derived = {"pylint": f"W78{page['code'][-2:]}", "entry-point": entry.value, "depends-on": []}
    return {"bad": {}, "good": {}, **page, **derived}


def _page_path(entry: EntryPoint) -> Path:
    if not re.fullmatch(r"[\w.]+:\w+", entry.value):
        raise ValueError(f"expected `module:function`, not {entry.value!r}")
    try:
        spec = find_spec(entry.module)
    except Exception as error:  # find_spec imports the packages above the module.
        raise ValueError(f"{entry.module} cannot be found: {error!r}") from error
    if not spec or not spec.origin:
        raise ValueError(f"there is no module {entry.module}")
    return Path(spec.origin).with_suffix(".yaml")


def _load_yaml(file: Path) -> object:
    try:
        return yaml.safe_load(file.read_bytes())
    except OSError as error:
        raise ValueError(f"{error.strerror}; it must be installed beside the check") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(f"it is not valid YAML: {' '.join(str(error).split())}") from error


def _require_keys(table: dict[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    if missing := [key for key in keys if key not in table]:
        raise ValueError(f"it lacks {', '.join(missing)}")
    return table


def _read_code(value: object) -> str:
    if not re.fullmatch(r"LW9[0-9]{2}", str(value)):
        raise ValueError(f"expected one from LW900 to LW999, not {value!r}")
    return str(value)


def _read_roles(value: object) -> list[str]:
    choices = ("test", "generated", "stub")
    return [config_values.one_of(role, "role", choices) for role in config_values.strings(value)]


def _read_option(value: object) -> dict[str, Any]:
    readers: dict[str, Callable[[Any], Any]] = {
        "type": lambda value: config_values.one_of(value, "type", _OPTION_TYPES),
        "default": lambda value: value,
        "help": config_values.string,
    }
    option = _require_keys(config_values.read(value, "key", readers), readers)
    return option | {"default": option_reader(option["type"])(option["default"])}


def _require_unique(name: str, code: str, pages: Mapping[str, Any]) -> None:
    for title, page in pages.items():
        other = title.partition("/")[2]
        if "code" in page and (other == name or page["code"] == code):
            raise ValueError(f"its name or code is that of {other} ({page['code']})")
