"""Validation of the options that only this pack's rules have."""

from lintwell.core.project import config_values


def _verdict(value: object) -> str:
    return config_values.one_of(value, "verdict", ("clear", "mostly cohesive", "mixed"))


def table_of_verdicts(value: object) -> dict[str, str]:
    return config_values.dotted(value, _verdict)
