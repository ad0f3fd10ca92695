"""The pre-commit manifest."""

from typing import Any

import yaml

from lintwell.core.catalogue import Catalogue
from lintwell.core.engine.extras import extra_of
from lintwell.core.model.rule import Rule
from lintwell.core.pack import Extra, all_packs, pack_named

_CODE = pack_named("python").hook_types


def hook_manifest(catalogue: Catalogue) -> str:
    types = [*_CODE, *(name for pack in all_packs() for name in pack.hook_types)]
    hooks = [
        _per_file("lintwell", "Every enabled rule, in the files that are being committed.", "check")
        | {"types_or": list(dict.fromkeys(types))},
        _whole("lintwell-new", "What the staged change makes worse, anywhere.", "check --staged"),
        _whole(
            "lintwell-score", "Show the health report; --fail-under N makes it a gate.", "report"
        )
        | {"verbose": True},
        *(_of_extra(pack.extra) for pack in all_packs() if pack.extra),
        *map(_of_rule, catalogue.rules.values()),
    ]
    header = "# Generated from rules/ by scripts/generate.py.\n"
    return header + yaml.safe_dump(hooks, sort_keys=False, default_flow_style=None, width=100)


def _of_rule(rule: Rule) -> dict[str, Any]:
    """Outside Python, a change to one file is mostly a finding in another."""
    name, arguments = f"lintwell-{rule.name}", f"check --select {rule.name}"
    hook = (_per_file if rule.pylint else _whole)(name, rule.summary, arguments)
    return hook | _installing(extra_of(rule))


def _of_extra(extra: Extra) -> dict[str, Any]:
    hook = _whole(
        f"lintwell-{extra.name}",
        f"Every rule of the {extra.name} pack.",
        f"check --select {extra.rule_prefix}",
    )
    return hook | _installing(extra)


def _installing(extra: Extra | None) -> dict[str, Any]:
    # pre-commit runs pip in its clone of lintwell.
    return {"additional_dependencies": [f".[{extra.name}]"]} if extra else {}


def _hook(name: str, description: str, arguments: str) -> dict[str, Any]:
    entry = f"lintwell {arguments}"
    return {
        "id": name,
        "name": name,
        "description": description,
        "entry": entry,
        "language": "python",
    }


def _whole(name: str, description: str, arguments: str) -> dict[str, Any]:
    # Always, or a commit that only deletes would skip it.
    return _hook(name, description, arguments) | {"pass_filenames": False, "always_run": True}


def _per_file(name: str, description: str, arguments: str) -> dict[str, Any]:
    # One process surveys the project once, and has a pool of its own for a cold start.
    return _hook(name, description, arguments) | {"types_or": list(_CODE), "require_serial": True}
