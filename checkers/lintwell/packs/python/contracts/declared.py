"""Contracts from lintwell's own options, and from import-linter's settings."""

from collections.abc import Iterator, Mapping
from typing import Any

from lintwell.core.model.errors import ConfigError
from lintwell.packs.python.contracts.contract import (
    Ban,
    Contract,
    Exemption,
    names_in,
    prohibitions,
    stack,
)
from lintwell.packs.python.contracts.names import Known, is_within

LAYERS = "layer-violation"
FORBIDDEN = "forbidden-import"
RULE_OF_TYPE = {"layers": LAYERS, "independence": LAYERS, "forbidden": FORBIDDEN}


def is_configured(options: Mapping[str, Any]) -> bool:
    return any(options.get(key) for key in ("layers", "stacks", "forbid", "exceptions"))


def own_contracts(rule: str, options: Mapping[str, Any], known: Known) -> list[Contract]:
    shared = Contract(
        rule,
        "",
        exemptions=[Exemption(text, as_packages=True) for text in options["exceptions"]],
        indirect=options.get("indirect", True),
        type_checking=options["type-checking"],
    )
    try:
        if rule == FORBIDDEN:
            pairs = options["forbid"].items()
            return [
                shared._replace(bans=[b for a, to in pairs for b in prohibitions([a], to, known)])
            ]
        stacks = [("", options["layers"]), *options["stacks"].items()]
        return [shared._replace(name=name, bans=stack(layers, known)) for name, layers in stacks]
    except ConfigError as error:
        raise ConfigError(f"{rule}: {error}") from error


def tables_in(settings: object) -> list[Mapping[str, Any]]:
    tables = settings.get("contracts") if isinstance(settings, Mapping) else None
    return (
        [table for table in tables if isinstance(table, Mapping)]
        if isinstance(tables, list)
        else []
    )


def import_linter_contracts(
    settings: Mapping[str, Any], path: str, known: Known
) -> Iterator[Contract]:
    for table in tables_in(settings):
        if rule := RULE_OF_TYPE.get(str(table.get("type"))):
            contract = Contract(
                rule,
                str(table.get("name", "")),
                exemptions=list(_exemptions(table)),
                indirect=not _is_on(table, "allow_indirect_imports"),
                type_checking=not _is_on(settings, "exclude_type_checking_imports"),
                as_packages=_is_on(table, "as_packages", default=True),
                roots=_items(settings, "root_package", "root_packages"),
                path=path,
            )
            try:
                yield contract._replace(bans=_bans(table, known), faults=_left_out(table, known))
            except ConfigError as error:
                yield contract._replace(faults=[f"cannot be checked: {error}"])


def _bans(table: Mapping[str, Any], known: Known) -> list[Ban]:
    if table["type"] == "forbidden":
        sources, targets = _required(table, "source_modules"), _required(table, "forbidden_modules")
        return prohibitions(sources, targets, known)
    if table["type"] == "independence":
        return stack([" | ".join(_required(table, "modules"))], known)
    layers = _required(table, "layers")
    return [ban for name in _containers(table, known) or [""] for ban in stack(layers, known, name)]


def _left_out(table: Mapping[str, Any], known: Known) -> list[str]:
    """An exhaustive contract lists every child of its containers."""
    layers = (name.strip("()") for layer in _items(table, "layers") for name in names_in(layer))
    listed = [*layers, *_items(table, "exhaustive_ignores")]
    containers = _containers(table, known) if _is_on(table, "exhaustive") else []
    children = (name.rpartition(".") for name in sorted(known.own))
    return [
        f"is exhaustive, but {parent}.{child} is in none of its layers"
        for parent, _, child in children
        if parent in containers and not any(is_within(name, child) for name in listed)
    ]


def _containers(table: Mapping[str, Any], known: Known) -> list[str]:
    return [name for pattern in _items(table, "containers") for name in known.inside(pattern)]


def _exemptions(table: Mapping[str, Any]) -> Iterator[Exemption]:
    alerting = _items(
        table, "unmatched_ignore_imports_alerting", "unmatched_ignored_imports_alerting"
    )
    for text in _items(table, "ignore_imports", "ignored_imports"):
        yield Exemption(text, as_packages=False, must_match=alerting != ["none"])
    for text in _items(table, "allowed_imports"):
        yield Exemption(text, as_packages=False, must_match=False)


def _required(table: Mapping[str, Any], key: str) -> list[str]:
    if items := _items(table, key):
        return items
    raise ConfigError(f"it has no {key}")


def _items(table: Mapping[str, Any], *keys: str) -> list[str]:
    """A list in TOML is lines of text in an INI file."""
    values = (table[key] for key in keys if key in table)
    lists = (value if isinstance(value, list) else str(value).splitlines() for value in values)
    return [text for items in lists for item in items if (text := str(item).strip())]


def _is_on(table: Mapping[str, Any], key: str, *, default: bool = False) -> bool:
    return str(table.get(key, default)).lower() == "true"
