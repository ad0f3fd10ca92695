"""Validation of the `organization` option, which says how cohesive each template module is."""

from lintwell.core.project import config_values


def _validate_cohesion(value: object) -> str:
    return config_values.one_of(value, "verdict", ("clear", "mostly cohesive", "mixed"))


def validate_organization(value: object) -> dict[str, str]:
    return config_values.dotted(value, _validate_cohesion)
