"""One table of configuration, checked and put in the catalogue's terms."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from lintwell import __version__
from lintwell.catalogue import Catalogue
from lintwell.model.errors import ConfigError, LintwellError, unknown
from lintwell.model.finding import SEVERITIES
from lintwell.model.versions import Version


def validate(table: object, file: str, catalogue: Catalogue) -> dict[str, Any]:
    """Hyphenated keys, rule names in place of selectors, and values of the right types."""
    readers: dict[str, Callable[[Any], Any]] = {
        "required-version": _required_version,
        "select": lambda value: catalogue.selected_by(_strings(value)),
        "extend-select": lambda value: catalogue.selected_by(_strings(value)),
        "ignore": lambda value: catalogue.matching(_strings(value)),
        "warn": lambda value: catalogue.matching(_strings(value)),
        "fail-on": lambda value: _one_of(value, "severity", SEVERITIES),
        "exclude": lambda value: Patterns(_strings(value)),
        "per-file-ignores": lambda value: _per_file_ignores(value, catalogue),
        "source-roots": _strings,
        "target-python": _version,
        "weights": lambda value: _weights(value, catalogue),
        "route": _route,
        "fix": lambda value: _fix(value, catalogue),
        "rules": lambda value: _rule_options(value, catalogue),
    }
    try:
        return _read_table(table, "key", readers)
    except (LintwellError, ValueError) as error:
        raise ConfigError(f"{file}: {error}") from error


class Patterns:
    """Paths in the notation of `.gitignore`."""

    def __init__(self, patterns: Iterable[str]) -> None:
        from pathspec import GitIgnoreSpec

        self.lines = [
            f"/{pattern[2:]}" if pattern.startswith("./") else pattern
            for pattern in (pattern.replace("\\", "/") for pattern in patterns)
        ]
        self._spec = GitIgnoreSpec.from_lines(self.lines)

    def __contains__(self, path: str) -> bool:
        return self._spec.match_file(path)


def _read_table(
    table: object, what: str, readers: Mapping[str, Callable[[Any], Any]]
) -> dict[str, Any]:
    given = {key.replace("_", "-").lower(): value for key, value in _table(table).items()}
    read = {}
    # In the readers' order, so that a version that is too old is named before a key that it lacks.
    for key in (key for key in readers if key in given):
        with _under(key):
            read[key] = readers[key](given[key])
    for key in sorted(given.keys() - read.keys()):
        _one_of(key, what, readers)
    return read


@contextmanager
def _under(key: str) -> Iterator[None]:
    try:
        yield
    except (LintwellError, ValueError) as error:
        raise ValueError(f"{key}: {error}") from error


def _table(value: object) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise ValueError(f"expected a table, not {value!r}")
    return value


def _strings(value: object) -> list[str]:
    if isinstance(value, str):
        value = value.split(",")
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise ValueError(f"expected a list of strings, not {value!r}")
    return [item.strip() for item in value if item.strip()]


def _sentences(value: object) -> list[str]:
    """One string is not parted at its commas."""
    return _strings([value] if isinstance(value, str) else value)


def _dotted_table(value: object, read: Callable[[Any], Any]) -> dict[str, Any]:
    """TOML reads the unquoted key `shop.Money` as nested tables, so those are joined again."""
    flat: dict[str, Any] = {}
    for key, item in _table(value).items():
        with _under(key):
            if isinstance(item, Mapping):
                flat |= {f"{key}.{k}": inner for k, inner in _dotted_table(item, read).items()}
            else:
                flat[key] = read(item)
    return flat


def _string(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"expected a string, not {value!r}")
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"expected true or false, not {value!r}")
    return value


def _layers(value: object) -> list[str]:
    """A list among the layers holds independent siblings, as `a | b` does."""
    if isinstance(value, list):
        value = [" | ".join(_strings(item)) if isinstance(item, list) else item for item in value]
    return _strings(value)


def _arrows(value: object) -> list[str]:
    for arrow in _strings(value):
        if not re.fullmatch(r"[\w.*]+\s*->\s*[\w.*]+", arrow):
            raise ValueError(f"expected 'importer -> imported', not {arrow!r}")
    return _strings(value)


def _number(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise ValueError(f"expected a number from 0 up, not {value!r}")
    return value


def _one_of(value: object, what: str, choices: Iterable[str]) -> str:
    if str(value).lower() not in choices:
        complaint = unknown(what, str(value), choices)
        listed = f"; choose from {', '.join(choices)}" if choices else "; there is none to set"
        raise ValueError(complaint if complaint.endswith("?") else complaint + listed)
    return str(value).lower()


def _version(value: object) -> Version:
    if not isinstance(value, str):
        raise ValueError('write the version in quotes, as in "3.10", which as a number is 3.1')
    return Version.parse(value)


def _required_version(value: object) -> str:
    from packaging.specifiers import SpecifierSet

    text = str(value)
    allowed = SpecifierSet(f"=={text}" if text[:1].isdigit() else text)
    if not allowed.contains(__version__, prereleases=True):
        raise ValueError(f"this is lintwell {__version__}, and the project asks for {allowed}")
    return text


def _per_file_ignores(value: object, catalogue: Catalogue) -> list[tuple[Patterns, frozenset[str]]]:
    return [
        (Patterns([pattern]), catalogue.matching(_strings(selectors)))
        for pattern, selectors in _table(value).items()
    ]


def _weights(value: object, catalogue: Catalogue) -> dict[str, float]:
    categories = catalogue.table("scores/python")["categories"]
    weights = _read_table(value, "category", dict.fromkeys(categories, _number))
    if not any(weights.get(name, category["weight"]) for name, category in categories.items()):
        raise ValueError("at least one category must weigh something")
    return weights


def _route(value: object) -> dict[str, Any]:
    readers: dict[str, Callable[[Any], Any]] = {
        "threshold": lambda value: _one_of(value, "threshold", ("strict", "balanced", "chatty")),
        "synonyms": _sentences,
        "owners": lambda value: _dotted_table(value, _strings),
        "vault": _string,
        "semantic": _flag,
        "model": _string,
    }
    return _read_table(value, "key", readers)


def _fix(value: object, catalogue: Catalogue) -> dict[str, Any]:
    readers: dict[str, Callable[[Any], Any]] = {
        "allow": lambda value: catalogue.selected_by(_strings(value)),
        "phases": _phases,
        "answers": lambda value: _dotted_table(value, _string),
        "require-clean-tree": _flag,
    }
    return _read_table(value, "key", readers)


def _phases(value: object) -> list[str]:
    """A number is read, so that `fix` can say which id to write in its place."""
    return _strings(list(map(str, value)) if isinstance(value, list) else value)


_OPTION_TYPES: dict[str, Callable[[Any], Any]] = {
    "number": _number,
    "strings": _strings,
    "flag": _flag,
    "layers": _layers,
    "arrows": _arrows,
    "table": lambda value: _dotted_table(value, _string),
    "table of strings": lambda value: _dotted_table(value, _strings),
    "table of sentences": lambda value: _dotted_table(value, _sentences),
    "table of layers": lambda value: _dotted_table(value, _layers),
}


def _rule_options(value: object, catalogue: Catalogue) -> dict[str, dict[str, Any]]:
    options = {}
    for spelling, table in _table(value).items():
        rule = catalogue.rule(spelling.replace("_", "-"))
        readers = {name: _OPTION_TYPES[option["type"]] for name, option in rule.options.items()}
        with _under(rule.name):
            options[rule.name] = _read_table(table, "option", readers)
    return options
