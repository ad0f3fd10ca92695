"""Generates `.pre-commit-hooks.yaml`, the list of the hooks that lintwell offers to pre-commit."""

from typing import Any

import yaml

from lintwell.core.catalogue import Catalogue
from lintwell.core.engine.extras import required_extra
from lintwell.core.model.rule import Rule
from lintwell.core.pack import Extra, all_packs, pack_named
from lintwell.report.render.starter_files import COMMIT_STAGES

_PYTHON_FILE_TYPES = pack_named("python").hook_types


def hook_manifest(catalogue: Catalogue) -> str:
    types = [*_PYTHON_FILE_TYPES, *(name for pack in all_packs() for name in pack.hook_types)]
    check = _file_hook(
        "lintwell", "Every enabled rule, in the files that are being committed.", "check"
    )
    score = _project_hook(
        "lintwell-score", "Show the health report; --fail-under N makes it a gate.", "report"
    )
    new = _project_hook(
        "lintwell-new", "What the staged change makes worse, anywhere.", "check --staged"
    )
    hooks = [
        check | {"types_or": list(dict.fromkeys(types))},
        # pre-commit hides what a passing hook prints, such as advice, unless it is verbose.
        new | {"verbose": True, "stages": COMMIT_STAGES, "minimum_pre_commit_version": "3.2.0"},
        score | {"verbose": True},
        *(_optional_pack_hook(pack.extra) for pack in all_packs() if pack.extra and pack.families),
        *map(_rule_hook, catalogue.rules.values()),
    ]
    header = "# Generated from rules/ by scripts/generate.py.\n"
    return header + yaml.safe_dump(hooks, sort_keys=False, default_flow_style=None, width=100)


def _rule_hook(rule: Rule) -> dict[str, Any]:
    # Outside Python, a change to one file mostly causes a finding in another.
    make_hook = _file_hook if rule.pylint and not rule.hook_checks_project else _project_hook
    hook = make_hook(f"lintwell-{rule.name}", rule.summary, f"check --select {rule.name}")
    return hook | _dependencies(required_extra(rule))


def _optional_pack_hook(extra: Extra) -> dict[str, Any]:
    description = f"Every rule of the {extra.name} pack."
    arguments = f"check --select {extra.rule_prefix}"
    hook = _project_hook(f"lintwell-{extra.name}", description, arguments)
    return hook | _dependencies(extra)


def _dependencies(extra: Extra | None) -> dict[str, Any]:
    # pre-commit runs pip in its clone of lintwell.
    return {"additional_dependencies": [f".[{extra.name}]"]} if extra else {}


def _hook(name: str, description: str, arguments: str) -> dict[str, Any]:
    return {
        "id": name,
        "name": name,
        "description": description,
        "entry": f"lintwell {arguments}",
        "language": "python",
        # Otherwise a project's `default_language_version` applies, and may be too old for lintwell.
        "language_version": "python3",
    }


def _project_hook(name: str, description: str, arguments: str) -> dict[str, Any]:
    # Without always_run, a commit that only deletes files would skip the hook.
    return _hook(name, description, arguments) | {"pass_filenames": False, "always_run": True}


def _file_hook(name: str, description: str, arguments: str) -> dict[str, Any]:
    # Run serially: one process reads the project once, and starts its own workers if needed.
    return _hook(name, description, arguments) | {
        "types_or": list(_PYTHON_FILE_TYPES),
        "require_serial": True,
    }
