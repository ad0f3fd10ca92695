"""The pre-commit manifest."""

from typing import Any

import yaml

from lintwell.catalogue import Catalogue


def hook_manifest(catalogue: Catalogue) -> str:
    hooks = [
        _per_file("lintwell", "Every enabled rule, in the files that are being committed.", ""),
        _whole("lintwell-new", "What the staged change makes worse, anywhere.", "check --staged"),
        _whole(
            "lintwell-score", "Show the health report; --fail-under N makes it a gate.", "report"
        )
        | {"verbose": True},
        *(
            _per_file(f"lintwell-{rule.name}", rule.summary, f" --select {rule.name}")
            for rule in catalogue.rules.values()
        ),
    ]
    header = "# Generated from rules/ by scripts/generate.py.\n"
    return header + yaml.safe_dump(hooks, sort_keys=False, default_flow_style=None, width=100)


def _whole(name: str, description: str, arguments: str) -> dict[str, Any]:
    return {
        "id": name,
        "name": name,
        "description": description,
        "entry": f"lintwell {arguments}",
        "language": "python",
        "pass_filenames": False,
        "always_run": True,  # Or a commit that only deletes would skip it.
    }


def _per_file(name: str, description: str, arguments: str) -> dict[str, Any]:
    return {
        "id": name,
        "name": name,
        "description": description,
        "entry": f"lintwell check{arguments}",
        "language": "python",
        "types_or": ["python", "pyi", "toml", "ini"],
        # One process surveys the project once, and has a pool of its own for a cold start.
        "require_serial": True,
    }
