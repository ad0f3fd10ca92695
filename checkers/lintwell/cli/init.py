"""`lintwell init`."""

import json
import os
import re
import textwrap
from argparse import Namespace
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

import yaml

from lintwell import __version__
from lintwell.core.command.opening import open_project
from lintwell.core.engine.extras import needed_extras
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.facts import Manifest, Unreadable
from lintwell.core.model.versions import Version
from lintwell.core.model.wording import listing
from lintwell.core.project.project import Project
from lintwell.core.project.writing import write_atomically
from lintwell.packs.python.modules import Modules
from lintwell.report.other_linters import overlaps
from lintwell.report.render import starter_files

_HOOKS = ".pre-commit-config.yaml"
_WORKFLOWS = ".github/workflows"
_OLDEST_HOST = Version(3, 11)


class _Step(NamedTuple):
    path: str
    addition: str = ""
    before: str = ""
    """What the file holds already."""
    reason: str = ""
    """Why it is left alone."""


def run(arguments: Namespace) -> int:
    origin = _given(arguments.source) if arguments.source else _installed()
    with open_project(arguments) as (analysis, *_):
        project = analysis.project
        origin = origin._replace(extras=",".join(needed_extras(project)))
        steps = [_configuration(project), _hook(project, origin), _workflow(project.root, origin)]
    for step in steps:
        verb = "Would add" if arguments.dry_run else "Adding"
        print(
            f"Leaving {step.path} alone: {step.reason}"
            if step.reason
            else f"{verb} to {step.path}:"
        )
        print(textwrap.indent(step.addition, "    "))
        if not (step.reason or arguments.dry_run):
            newline = "\r\n" if "\r\n" in step.before else "\n"
            write_atomically(
                project.root / step.path, step.before + step.addition.replace("\n", newline)
            )
    print(*_advice(project, origin), sep="\n")
    return 0


def _configuration(project: Project) -> _Step:
    for path in ("lintwell.toml", "pyproject.toml"):
        manifests = project.files[path].facts(Manifest) if path in project.files else ()
        if any(manifest.config is not None for manifest in manifests):
            return _Step(path, reason="it configures lintwell already.")
    if (project.root / "lintwell.toml").exists():
        return _Step("lintwell.toml", reason="it exists.")
    return _Step("lintwell.toml", starter_files.configuration(project.settings.target))


def _hook(project: Project, origin: starter_files.Origin) -> _Step:
    entry, file = starter_files.hook_entry(origin, _python_needed(project)), project.root / _HOOKS
    if not file.exists() and not file.is_symlink():
        return _Step(_HOOKS, "repos:\n" + textwrap.indent(entry, "  "))
    try:
        before = file.read_bytes().decode()
        if re.search(r"(?m)^[^#\n]*\bid:\W*lintwell", before):
            return _Step(_HOOKS, reason="it runs lintwell already.")
        indents = re.findall(r"(?m)^( *)- +repo:", before) or ["  "]
        addition = "\n" * (not before.endswith("\n")) + textwrap.indent(entry, indents[-1])
        old, new = yaml.safe_load(before), yaml.safe_load(before + addition)
        if not file.is_symlink() and new == old | {
            "repos": (old["repos"] or []) + yaml.safe_load(entry)
        }:
            return _Step(_HOOKS, addition, before)
    except (OSError, ValueError, TypeError, KeyError, yaml.YAMLError):
        pass
    return _Step(_HOOKS, entry, reason="this cannot go at its end. Put it under `repos`:")


def _python_needed(project: Project) -> Version | None:
    """pre-commit's own Python may be too old for the project's syntax."""
    causes = " ".join(
        found.cause for module in project.view(Modules).all for found in module.facts(Unreadable)
    )
    asked = map(Version.parse, re.findall(r"Python (\S+) or later", causes))
    newest = max(
        [
            _OLDEST_HOST,
            *asked,
            *filter(None, (m.settings.target for m in project.view(Modules).all)),
        ]
    )
    return newest if newest > _OLDEST_HOST else None


def _workflow(root: Path, origin: starter_files.Origin) -> _Step:
    own = f"{_WORKFLOWS}/lintwell.yml"
    for file in sorted(filter(Path.is_file, (root / _WORKFLOWS).glob("*.y*ml"))):
        if re.search(rb"(?m)^[^#\n]*lintwell", file.read_bytes()) or file == root / own:
            return _Step(f"{_WORKFLOWS}/{file.name}", reason="it is there already.")
    return _Step(own, starter_files.workflow(origin))


def _advice(project: Project, origin: starter_files.Origin) -> Iterator[str]:
    rules = [
        rule for rule in project.catalogue.rules.values() if rule.name in project.settings.enabled
    ]
    for rule, linter, names in overlaps(project.root, rules):
        yield f"{linter} already covers {rule.name} with {listing(names)}; switch one of them off."
    if "file://" in origin.requirement:
        yield "The entries name a local path. For others to use them, give --source instead."
    yield "Next: `pre-commit install`, and `lintwell baseline` to accept today's findings."


def _given(source: str) -> starter_files.Origin:
    url, _, revision = source.removeprefix("git+").rpartition("@")
    if not url or ":" in revision or url.endswith("://git"):
        raise LintwellError(
            f"--source {source}: expected a repository and a tag or commit, as URL@REV"
        )
    url = os.path.abspath(url) if os.path.isdir(url) else url
    scheme = "file://" if url.startswith("/") else ""
    address = url if "://" in url or scheme else f"ssh://{url.replace(':', '/', 1)}"
    return starter_files.Origin(f"git+{scheme}{address}@{revision}", url, revision)


def _installed() -> starter_files.Origin:
    """pip notes where a package came from, unless that was an index."""
    match json.loads(metadata.distribution("lintwell").read_text("direct_url.json") or "null"):
        case {"url": url, "vcs_info": {"commit_id": commit}}:
            return starter_files.Origin(f"git+{url}@{commit}", url, commit)
        case {"url": url}:
            return starter_files.Origin(f"lintwell @ {url}")
    return starter_files.Origin(f"lintwell=={__version__}")
