"""Validates the options that declare layers, and exceptions (arrows) such as `a -> b`."""

import re

from lintwell.core.project import config_values


def read_layers(value: object) -> list[str]:
    """Return the layers as strings. A nested list holds independent siblings, as `a | b` does."""
    if isinstance(value, list):
        value = [
            " | ".join(config_values.strings(item)) if isinstance(item, list) else item
            for item in value
        ]
    return config_values.strings(value)


def read_arrows(value: object) -> list[str]:
    for arrow in config_values.strings(value):
        if not re.fullmatch(r"[^\s>]+\s*->\s*[^\s>]+", arrow):
            raise ValueError(f"expected 'importer -> imported', not {arrow!r}")
    return config_values.strings(value)


def read_table_of_layers(value: object) -> dict[str, list[str]]:
    return config_values.dotted(value, read_layers)
