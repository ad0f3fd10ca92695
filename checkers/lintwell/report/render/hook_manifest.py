"""The pre-commit manifest."""

from typing import Any

import yaml

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.rule import Rule
from lintwell.core.project.extras import PACKS

_CODE = ("python", "pyi", "toml", "ini")
_DOCUMENTS = ("markdown", "yaml", "json")
_OF_PACKS = ("html", "jinja", "jsx", "tsx", "vue", "svelte", "css", "scss", "edn")


def hook_manifest(catalogue: Catalogue) -> str:
    hooks = [
        _per_file("lintwell", "Every enabled rule, in the files that are being committed.", "check")
        | {"types_or": [*_CODE, *_DOCUMENTS, *_OF_PACKS]},
        _whole("lintwell-new", "What the staged change makes worse, anywhere.", "check --staged"),
        _whole(
            "lintwell-score", "Show the health report; --fail-under N makes it a gate.", "report"
        )
        | {"verbose": True},
        *(_of_pack(extra, pack.codes) for extra, pack in PACKS.items()),
        *map(_of_rule, catalogue.rules.values()),
    ]
    header = "# Generated from rules/ by scripts/generate.py.\n"
    return header + yaml.safe_dump(hooks, sort_keys=False, default_flow_style=None, width=100)


def _of_rule(rule: Rule) -> dict[str, Any]:
    """Outside Python, a change to one file is mostly a finding in another."""
    name, arguments = f"lintwell-{rule.name}", f"check --select {rule.name}"
    hook = (_per_file if rule.pylint else _whole)(name, rule.summary, arguments)
    return hook | _installing(rule.extra)


def _of_pack(extra: str, codes: str) -> dict[str, Any]:
    hook = _whole(
        f"lintwell-{extra}", f"Every rule of the {extra} pack.", f"check --select {codes}"
    )
    return hook | _installing(extra)


def _installing(extra: str | None) -> dict[str, Any]:
    # pre-commit runs pip in its clone of lintwell.
    return {"additional_dependencies": [f".[{extra}]"]} if extra else {}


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
