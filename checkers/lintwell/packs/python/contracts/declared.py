"""Reads contracts (layers and forbidden imports) from lintwell's and import-linter's settings."""

from collections.abc import Iterator, Mapping
from typing import Any

from lintwell.core.model.errors import ConfigError
from lintwell.packs.python.contracts.contract import (
    Ban,
    Contract,
    Exemption,
    forbidden_bans,
    layer_bans,
    names_in,
)
from lintwell.packs.python.contracts.names import KnownModules, is_within

LAYER_RULE = "layer-violation"
FORBID_RULE = "forbidden-import"
RULE_BY_TYPE = {"layers": LAYER_RULE, "independence": LAYER_RULE, "forbidden": FORBID_RULE}


def is_configured(options: Mapping[str, Any]) -> bool:
    return any(options.get(key) for key in ("layers", "stacks", "forbid", "exceptions"))


def lintwell_contracts(
    rule: str, options: Mapping[str, Any], known: KnownModules
) -> list[Contract]:
    base = Contract(
        rule,
        "",
        exemptions=[Exemption(text, is_recursive=True) for text in options["exceptions"]],
        covers_indirect=options.get("indirect", True),
        covers_type_checking=options["type-checking"],
    )
    try:
        if rule == FORBID_RULE:
            bans = []
            for source, targets in options["forbid"].items():
                bans += forbidden_bans([source], targets, known)
            return [base._replace(bans=bans)]
        stacks = [("", options["layers"]), *options["stacks"].items()]
        return [base._replace(name=name, bans=layer_bans(layers, known)) for name, layers in stacks]
    except ConfigError as error:
        raise ConfigError(f"{rule}: {error}") from error


def contract_tables(settings: object) -> list[Mapping[str, Any]]:
    tables = settings.get("contracts") if isinstance(settings, Mapping) else None
    if not isinstance(tables, list):
        return []
    return [table for table in tables if isinstance(table, Mapping)]


def import_linter_contracts(
    settings: Mapping[str, Any], path: str, known: KnownModules
) -> Iterator[Contract]:
    known = known._replace(allows_empty_wildcards=True, others={})
    for table in contract_tables(settings):
        if rule := RULE_BY_TYPE.get(str(table.get("type"))):
            contract = Contract(
                rule,
                str(table.get("name", "")),
                exemptions=list(_read_exemptions(table)),
                covers_indirect=not _is_on(table, "allow_indirect_imports"),
                covers_type_checking=not _is_on(settings, "exclude_type_checking_imports"),
                is_recursive=_is_on(table, "as_packages", default=True),
                roots=_read_list(settings, "root_package", "root_packages"),
                path=path,
            )
            try:
                bans = _read_bans(table, known)
                yield contract._replace(bans=bans, problems=_omission_messages(table, known))
            except ConfigError as error:
                yield contract._replace(problems=[f"cannot be checked: {error}"])


def _read_bans(table: Mapping[str, Any], known: KnownModules) -> list[Ban]:
    if table["type"] == "forbidden":
        sources = _required_list(table, "source_modules")
        return forbidden_bans(sources, _required_list(table, "forbidden_modules"), known)
    if table["type"] == "independence":
        return layer_bans([" | ".join(_required_list(table, "modules"))], known)
    layers = _required_list(table, "layers")
    containers = _read_containers(table, known) or [""]
    return [ban for container in containers for ban in layer_bans(layers, known, container)]


def _omission_messages(table: Mapping[str, Any], known: KnownModules) -> list[str]:
    """Return a message for each child of its containers that an exhaustive contract omits."""
    if not _is_on(table, "exhaustive"):
        return []
    listed = [name.strip("()") for layer in _read_list(table, "layers") for name in names_in(layer)]
    listed += _read_list(table, "exhaustive_ignores")
    containers = _read_containers(table, known)
    messages = []
    for module in sorted(set(known.internal).difference(known.stub_only)):
        parent, _, child = module.rpartition(".")
        if parent in containers and not any(is_within(name, child) for name in listed):
            messages.append(f"is exhaustive, but {parent}.{child} is in none of its layers")
    return messages


def _read_containers(table: Mapping[str, Any], known: KnownModules) -> list[str]:
    patterns = _read_list(table, "containers")
    return [name for pattern in patterns for name in known.match_internal(pattern)]


def _read_exemptions(table: Mapping[str, Any]) -> Iterator[Exemption]:
    alerting = _read_list(
        table, "unmatched_ignore_imports_alerting", "unmatched_ignored_imports_alerting"
    )
    must_match = alerting not in (["none"], ["warn"])
    for text in _read_list(table, "ignore_imports", "ignored_imports"):
        yield Exemption(text, is_recursive=False, must_match=must_match)
    for text in _read_list(table, "allowed_imports"):
        yield Exemption(text, is_recursive=False, must_match=False)


def _required_list(table: Mapping[str, Any], key: str) -> list[str]:
    if items := _read_list(table, key):
        return items
    raise ConfigError(f"it has no {key}")


def _read_list(table: Mapping[str, Any], *keys: str) -> list[str]:
    """Return the items under these keys, which are a list in TOML and lines of text in INI."""
    items: list[object] = []
    for key in keys:
        value = table.get(key, [])
        items += value if isinstance(value, list) else str(value).splitlines()
    return [text for item in items if (text := str(item).strip())]


def _is_on(table: Mapping[str, Any], key: str, *, default: bool = False) -> bool:
    return str(table.get(key, default)).lower() == "true"
