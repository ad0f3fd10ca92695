"""One table of configuration, checked and put in the catalogue's terms."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from lintwell import __version__
from lintwell.core.catalogue import Catalogue
from lintwell.core.model.errors import ConfigError, LintwellError
from lintwell.core.model.finding import SEVERITIES
from lintwell.core.model.versions import Version
from lintwell.core.project import config_values as tables


def validate(table: object, file: str, catalogue: Catalogue) -> dict[str, Any]:
    """Hyphenated keys, rule names in place of selectors, and values of the right types."""
    readers: dict[str, Callable[[Any], Any]] = {
        "required-version": _required_version,
        "select": lambda value: catalogue.selected_by(tables.strings(value)),
        "extend-select": lambda value: catalogue.selected_by(tables.strings(value)),
        "ignore": lambda value: catalogue.matching(tables.strings(value)),
        "warn": lambda value: catalogue.matching(tables.strings(value)),
        "fail-on": lambda value: tables.one_of(value, "severity", SEVERITIES),
        "exclude": lambda value: Patterns(tables.strings(value)),
        "per-file-ignores": lambda value: _per_file_ignores(value, catalogue),
        "source-roots": tables.strings,
        "target-python": _version,
        "weights": lambda value: _weights(value, catalogue),
        "route": _route,
        "fix": lambda value: _fix(value, catalogue),
        "rules": lambda value: _rule_options(value, catalogue),
    }
    try:
        return tables.read(table, "key", readers)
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


def _layers(value: object) -> list[str]:
    """A list among the layers holds independent siblings, as `a | b` does."""
    if isinstance(value, list):
        value = [
            " | ".join(tables.strings(item)) if isinstance(item, list) else item for item in value
        ]
    return tables.strings(value)


def _arrows(value: object) -> list[str]:
    for arrow in tables.strings(value):
        if not re.fullmatch(r"[\w.*]+\s*->\s*[\w.*]+", arrow):
            raise ValueError(f"expected 'importer -> imported', not {arrow!r}")
    return tables.strings(value)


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
        (Patterns([pattern]), catalogue.matching(tables.strings(selectors)))
        for pattern, selectors in tables.table_of(value).items()
    ]


def _weights(value: object, catalogue: Catalogue) -> dict[str, float]:
    categories = catalogue.table("scores/python")["categories"]
    weights = tables.read(value, "category", dict.fromkeys(categories, tables.number))
    if not any(weights.get(name, category["weight"]) for name, category in categories.items()):
        raise ValueError("at least one category must weigh something")
    return weights


def _route(value: object) -> dict[str, Any]:
    readers: dict[str, Callable[[Any], Any]] = {
        "threshold": lambda value: tables.one_of(
            value, "threshold", ("strict", "balanced", "chatty")
        ),
        "synonyms": tables.sentences,
        "owners": lambda value: tables.dotted(value, tables.strings),
        "vault": tables.string,
        "semantic": tables.flag,
        "model": tables.string,
    }
    return tables.read(value, "key", readers)


def _fix(value: object, catalogue: Catalogue) -> dict[str, Any]:
    readers: dict[str, Callable[[Any], Any]] = {
        "allow": lambda value: catalogue.selected_by(tables.strings(value)),
        "phases": _phases,
        "answers": lambda value: tables.dotted(value, tables.string),
        "require-clean-tree": tables.flag,
    }
    return tables.read(value, "key", readers)


def _phases(value: object) -> list[str]:
    """A number is read, so that `fix` can say which id to write in its place."""
    return tables.strings(list(map(str, value)) if isinstance(value, list) else value)


def _verdict(value: object) -> str:
    return tables.one_of(value, "verdict", ("clear", "mostly cohesive", "mixed"))


_OPTION_TYPES: dict[str, Callable[[Any], Any]] = {
    "number": tables.number,
    "strings": tables.strings,
    "flag": tables.flag,
    "layers": _layers,
    "arrows": _arrows,
    "table": lambda value: tables.dotted(value, tables.string),
    "table of strings": lambda value: tables.dotted(value, tables.strings),
    "table of sentences": lambda value: tables.dotted(value, tables.sentences),
    "table of verdicts": lambda value: tables.dotted(value, _verdict),
    "table of layers": lambda value: tables.dotted(value, _layers),
}


def _rule_options(value: object, catalogue: Catalogue) -> dict[str, dict[str, Any]]:
    options = {}
    for spelling, table in tables.table_of(value).items():
        rule = catalogue.rule(spelling.replace("_", "-"))
        readers = {name: _OPTION_TYPES[option["type"]] for name, option in rule.options.items()}
        with tables.under(rule.name):
            options[rule.name] = tables.read(table, "option", readers)
    return options
