"""`lintwell init`, which adds a configuration, a pre-commit hook and a GitHub workflow."""

import os
import re
import textwrap
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from lintwell.core.command.opening import open_project
from lintwell.core.engine.extras import needed_extras
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.facts import Manifest
from lintwell.core.model.wording import join_words
from lintwell.core.project.installation import installation
from lintwell.core.project.project import Project
from lintwell.core.project.writing import write_atomically
from lintwell.report.other_linters import overlaps
from lintwell.report.render import starter_files

_HOOKS_FILE = ".pre-commit-config.yaml"
_WORKFLOW_DIR = ".github/workflows"


class _Edit(NamedTuple):
    path: str
    addition: str = ""
    old_text: str = ""
    skip_reason: str = ""


def run(arguments: Namespace) -> int:
    origin = _parse_origin(arguments.source) if arguments.source else _installed_origin()
    with open_project(arguments) as (analysis, *_):
        project = analysis.project
        origin = origin._replace(extras=",".join(needed_extras(project)))
        edits = _config_edit(project), _hook_edit(project, origin), _workflow_edit(project, origin)
    for edit in edits:
        if edit.skip_reason:
            print(f"Leaving {edit.path} alone: {edit.skip_reason}")
        else:
            verb = "Would add" if arguments.dry_run else "Adding"
            print(f"{verb} to {edit.path}:")
        print(textwrap.indent(edit.addition, "    "))
        if not (edit.skip_reason or arguments.dry_run):
            newline = "\r\n" if "\r\n" in edit.old_text else "\n"
            text = edit.old_text + edit.addition.replace("\n", newline)
            (project.root / edit.path).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(project.root / edit.path, text)
    print(*_advice_lines(project, origin), sep="\n")
    return 0


def _config_edit(project: Project) -> _Edit:
    for path in ("lintwell.toml", "pyproject.toml"):
        manifests = project.files[path].facts(Manifest) if path in project.files else ()
        if any(manifest.config is not None for manifest in manifests):
            return _Edit(path, skip_reason="it configures lintwell already.")
    if (project.root / "lintwell.toml").exists():
        return _Edit("lintwell.toml", skip_reason="it exists.")
    return _Edit("lintwell.toml", starter_files.configuration(project.settings.target))


def _hook_edit(project: Project, origin: starter_files.Origin) -> _Edit:
    entry = starter_files.hook_entry(origin)
    file = project.root / _HOOKS_FILE
    if not file.exists() and not file.is_symlink():
        return _Edit(_HOOKS_FILE, "repos:\n" + textwrap.indent(entry, "  "))
    try:
        before = file.read_bytes().decode()
        if re.search(r"(?m)^[^#\n]*\bid:\W*lintwell", before):
            return _Edit(_HOOKS_FILE, skip_reason="it runs lintwell already.")
        indents = re.findall(r"(?m)^( *)- +repo:", before) or ["  "]
        addition = textwrap.indent(entry, indents[-1])
        if not before.endswith("\n"):
            addition = "\n" + addition
        old, new = yaml.safe_load(before), yaml.safe_load(before + addition)
        expected = old | {"repos": (old["repos"] or []) + yaml.safe_load(entry)}
        if new == expected and not file.is_symlink():
            return _Edit(_HOOKS_FILE, addition, before)
    except (OSError, ValueError, TypeError, KeyError, yaml.YAMLError):
        pass
    return _Edit(_HOOKS_FILE, entry, skip_reason="this cannot go at its end. Put it under `repos`:")


def _workflow_edit(project: Project, origin: starter_files.Origin) -> _Edit:
    for file in sorted(filter(Path.is_file, (project.root / _WORKFLOW_DIR).glob("*.y*ml"))):
        if re.search(rb"(?m)^[^#\n]*lintwell", file.read_bytes()) or file.name == "lintwell.yml":
            return _Edit(f"{_WORKFLOW_DIR}/{file.name}", skip_reason="it is there already.")
    return _Edit(f"{_WORKFLOW_DIR}/lintwell.yml", starter_files.workflow(origin))


def _advice_lines(project: Project, origin: starter_files.Origin) -> Iterator[str]:
    rules = [r for r in project.catalogue.rules.values() if r.name in project.settings.enabled]
    for rule, linter, names in overlaps(project.root, rules):
        yield f"{linter} already covers {rule.name} with {join_words(names)}; switch one off."
    if "file://" in origin.requirement:
        yield "The entries name a local path. For others to use them, give --source instead."
    yield "Next: `pre-commit install`, and `lintwell baseline` to accept today's findings."


def _parse_origin(source: str) -> starter_files.Origin:
    url, _, revision = source.removeprefix("git+").rpartition("@")
    if not url or ":" in revision or url.endswith("://git"):
        raise LintwellError(
            f"--source {source}: expected a repository and a tag or commit, as URL@REV"
        )
    if os.path.isdir(url):
        url = os.path.abspath(url)
    if url.startswith("/"):
        address = f"file://{url}"
    elif "://" in url:
        address = url
    else:
        address = f"ssh://{url.replace(':', '/', 1)}"
    return starter_files.Origin(f"git+{address}@{revision}", url, revision)


def _installed_origin() -> starter_files.Origin:
    source = installation()
    if source is None:
        raise LintwellError(
            "this copy of lintwell has no record of where it came from; name the git repository "
            "that the hook and the workflow are to install it from, with --source URL@REV"
        )
    if source.commit:
        return starter_files.Origin(f"git+{source.url}@{source.commit}", source.url, source.commit)
    return starter_files.Origin(f"lintwell @ {source.url}")
