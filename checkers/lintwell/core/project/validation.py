"""Validates a `[tool.lintwell]` table, or the same settings in another file."""

from collections.abc import Callable
from functools import partial
from typing import Any

from lintwell import __version__
from lintwell.core.catalogue import Catalogue
from lintwell.core.model.errors import ConfigError, LintwellError
from lintwell.core.model.finding import FAIL_ON
from lintwell.core.model.versions import Version
from lintwell.core.pack import Pack, all_packs
from lintwell.core.project import config_values
from lintwell.core.project.patterns import Patterns


def validate(table: object, file: str, catalogue: Catalogue) -> dict[str, Any]:
    """Return the table with hyphenated keys, typed values, and rule names in place of codes."""
    readers: dict[str, Callable[[Any], Any]] = {
        "required-version": _read_required_version,
        "select": lambda value: catalogue.selected_by(config_values.strings(value)),
        "extend-select": lambda value: catalogue.selected_by(config_values.strings(value)),
        "ignore": lambda value: catalogue.matching(config_values.strings(value)),
        "warn": lambda value: catalogue.matching(config_values.strings(value)),
        "fail-on": lambda value: config_values.one_of(value, "level", FAIL_ON),
        "exclude": lambda value: Patterns(config_values.strings(value)),
        "per-file-ignores": lambda value: _read_ignores(value, catalogue),
        "source-roots": config_values.strings,
        "stages": config_values.strings,
        "target-python": _read_version,
        "weights": lambda value: _read_weights(value, catalogue),
        "fix": lambda value: _read_fix_table(value, catalogue),
        "rules": lambda value: _read_rule_options(value, catalogue),
    }
    for pack in all_packs():
        for key, reference in pack.tables.items():
            readers[key] = partial(_call_pack_validator, pack, reference)
    try:
        return config_values.read(table, "key", readers)
    except (LintwellError, ValueError) as error:
        raise ConfigError(f"{file}: {error}") from error


def _read_version(value: object) -> Version:
    if not isinstance(value, str):
        raise ValueError('write the version in quotes, as in "3.10", which as a number is 3.1')
    return Version.parse(value)


def _read_required_version(value: object) -> str:
    from packaging.specifiers import SpecifierSet

    text = str(value)
    allowed = SpecifierSet(f"=={text}" if text[:1].isdigit() else text)
    if not allowed.contains(__version__, prereleases=True):
        raise ValueError(f"this is lintwell {__version__}, and the project asks for {allowed}")
    return text


def _read_ignores(value: object, catalogue: Catalogue) -> list[tuple[Patterns, frozenset[str]]]:
    return [
        (Patterns([pattern]), catalogue.matching(config_values.strings(selectors)))
        for pattern, selectors in config_values.as_table(value).items()
    ]


def _read_weights(value: object, catalogue: Catalogue) -> dict[str, float]:
    categories = catalogue.table("scores/python")["categories"]
    weights = config_values.read(value, "category", dict.fromkeys(categories, config_values.number))
    if not any(weights.get(name, category["weight"]) for name, category in categories.items()):
        raise ValueError("at least one category must weigh something")
    return weights


def _read_fix_table(value: object, catalogue: Catalogue) -> dict[str, Any]:
    readers: dict[str, Callable[[Any], Any]] = {
        "allow": lambda value: catalogue.selected_by(config_values.strings(value)),
        "phases": _read_phase_ids,
        "answers": lambda value: config_values.dotted(value, config_values.string),
        "require-clean-tree": config_values.flag,
    }
    return config_values.read(value, "key", readers)


def _read_phase_ids(value: object) -> list[str]:
    """Read the ids of a plan's phases. Numbers pass too, so that `fix` can suggest the id."""
    return config_values.strings(list(map(str, value)) if isinstance(value, list) else value)


_READERS_BY_OPTION_TYPE: dict[str, Callable[[Any], Any]] = {
    "number": config_values.number,
    "strings": config_values.strings,
    "flag": config_values.flag,
    "table": lambda value: config_values.dotted(value, config_values.string),
    "table of strings": lambda value: config_values.dotted(value, config_values.strings),
    "table of sentences": lambda value: config_values.dotted(value, config_values.sentences),
}


def _call_pack_validator(pack: Pack, reference: str, value: object) -> Any:
    return pack.load(reference)(value)


def option_reader(option_type: str) -> Callable[[Any], Any]:
    for pack in all_packs():
        if option_type in pack.option_types:
            return partial(_call_pack_validator, pack, pack.option_types[option_type])
    return _READERS_BY_OPTION_TYPE[option_type]


def _read_rule_options(value: object, catalogue: Catalogue) -> dict[str, dict[str, Any]]:
    options = {}
    for identifier, table in config_values.as_table(value).items():
        rule = catalogue.rule(identifier.replace("_", "-"))
        readers = {name: option_reader(option["type"]) for name, option in rule.options.items()}
        with config_values.prefix_errors(rule.name):
            options[rule.name] = config_values.read(table, "option", readers)
    return options
