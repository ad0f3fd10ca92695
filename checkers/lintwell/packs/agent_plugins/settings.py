"""Validates the configuration's `route` table, which holds the settings of `lintwell route`."""

from collections.abc import Callable
from typing import Any

from lintwell.core.project import config_values


def validate_route(value: object) -> dict[str, Any]:
    thresholds = ("strict", "balanced", "chatty")
    validators: dict[str, Callable[[Any], Any]] = {
        "threshold": lambda value: config_values.one_of(value, "threshold", thresholds),
        "synonyms": config_values.sentences,
        "owners": lambda value: config_values.dotted(value, config_values.strings),
        "not-owners": config_values.strings,
        "folders": config_values.sentences,
        "log": config_values.flag,
        "vault": config_values.string,
        "semantic": config_values.flag,
        "model": config_values.string,
    }
    return config_values.read(value, "key", validators)
