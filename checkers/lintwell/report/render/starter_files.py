"""The configuration, pre-commit hook and GitHub workflow that `lintwell init` writes."""

import json
import re
import textwrap
from typing import NamedTuple

from lintwell import __version__
from lintwell.core.model.versions import Version

# Pinned by commit, as GitHub advises for other people's actions.
CHECKOUT = "actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1"
SETUP_PYTHON = "actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0"
_GITHUB_URL = re.compile(r"github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$")
COMMIT_STAGES = ["pre-commit", "pre-merge-commit", "manual"]
"""The stages of pre-commit at which a change is staged."""


class Origin(NamedTuple):
    """Where hooks and CI install lintwell from: a pip requirement, and any git repository."""

    requirement: str
    repository: str | None = None
    revision: str | None = None
    extras: str = ""
    """The extras that the project needs, separated by commas."""

    @property
    def requirement_with_extras(self) -> str:
        if not self.extras:
            return self.requirement
        named = re.sub(r"^(?=git\+)", "lintwell @ ", self.requirement)
        return named.replace("lintwell", f"lintwell[{self.extras}]", 1)


def configuration(target: Version | None) -> str:
    target_hint = '# target-python = "3.11"  # None is declared, so modernity is not measured.\n'
    if target:
        target_hint = ""
    return (
        "# `lintwell explain` lists the rules and their options.\n"
        f'required-version = ">={__version__}"\n'
        'fail-on = "defect"  # Advice is shown, and does not fail a commit.\n'
        f"{target_hint}"
        '# extend-select = ["deep-nesting", "unused-suppression"]\n'
        '# warn = ["duplicate-code"]\n'
        '# exclude = ["vendor"]\n'
        "\n"
        "# [rules.layer-violation]\n"
        '# layers = ["shop.web", "shop.domain"]\n'
    )


def hook_entry(origin: Origin) -> str:
    """Return an item, not indented, for `repos` in `.pre-commit-config.yaml`."""
    # This is pre-commit's own Python, whatever `default_language_version` pins for other hooks.
    keys = ["language_version: python3"]
    if origin.repository:
        head = f"- repo: {json.dumps(origin.repository)}\n  rev: {json.dumps(origin.revision)}"
        if origin.extras:
            keys.append(f'additional_dependencies: [".[{origin.extras}]"]')
    else:
        head = "- repo: local"
        keys += ["name: lintwell-new", "entry: lintwell check --staged", "language: python"]
        keys += [f"additional_dependencies: [{json.dumps(origin.requirement_with_extras)}]"]
        keys += ["pass_filenames: false", "always_run: true", "verbose: true"]
        keys.append(f"stages: [{', '.join(COMMIT_STAGES)}]")
    return f"{head}\n  hooks:\n    - id: lintwell-new\n" + "".join(f"      {key}\n" for key in keys)


def workflow(origin: Origin) -> str:
    if hosted := _GITHUB_URL.search(origin.repository or ""):
        steps = f"- uses: {hosted[1]}@{origin.revision}\n"
        if origin.extras:
            steps += f"  with:\n    extras: {origin.extras}\n"
    else:
        steps = (
            f'- uses: {SETUP_PYTHON}\n  with:\n    python-version: "3.14"\n'
            '- run: pip install "$LINTWELL"\n'
            f"  env:\n    LINTWELL: {json.dumps(origin.requirement_with_extras)}\n"
            "- run: lintwell action\n"
        )
    checkout = f"- uses: {CHECKOUT}\n  with:\n    fetch-depth: 2\n    persist-credentials: false\n"
    return (
        "name: lintwell\n\non: pull_request\n\npermissions:\n  contents: read\n\n"
        "jobs:\n  lintwell:\n    runs-on: ubuntu-latest\n    steps:\n"
    ) + textwrap.indent(checkout + steps, "      ")
