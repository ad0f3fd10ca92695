"""What the configuration lets `fix --apply` do. Each refusal names the line to write, and where."""

import json
import os
import tomllib
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, NoReturn

from lintwell.core.formats.toml import value_at
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import join_words
from lintwell.core.project import git
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project


def allows_rules(project: Project, wanted: Collection[str]) -> bool:
    allowed = project.settings.fix.get("allow", frozenset())
    return bool(allowed) and allowed.issuperset(wanted)


def refuse_rules(project: Project, wanted: Collection[str]) -> NoReturn:
    """Raise an error with all that stands in the way, so that the next attempt succeeds."""
    message = f"this edit is not authorized; {how_to_allow(project, wanted)}"
    if problem := _problem_with_tree(project):
        message += f". Also, {problem}"
    raise LintwellError(message)


def how_to_allow(project: Project, wanted: Collection[str]) -> str:
    allowed = project.settings.fix.get("allow", frozenset())
    setting = f"allow = {json.dumps(sorted({*allowed, *wanted}))}"
    return f"{_fix_table(project)}, write the line `{setting}`"


def require_phase(
    project: Project, number: int, phase_id: str, question_ids: Iterable[str]
) -> None:
    """Raise unless this phase of `lintwell plan` is allowed by id, and its questions answered."""
    settings = project.settings.fix
    phases = settings.get("phases", ())
    if phase_id not in phases:  # Not by number, since numbers shift.
        setting = f"phases = {json.dumps([*phases, phase_id], ensure_ascii=False)}"
        remedy = f"{_fix_table(project)}, write the line `{setting}`"
        raise LintwellError(f"phase {number} is not authorized; {remedy}")
    answers = settings.get("answers", {})
    if unanswered := [name for name in question_ids if not answers.get(name, "").strip()]:
        names = join_words(list(map(json.dumps, unanswered)), 10)
        remedy = f"{_fix_table(project)}, answer {names} in `answers`"
        raise LintwellError(f"phase {number} has open questions; {remedy}")


def require_clean_tree(project: Project) -> None:
    """Raise unless the user can review and undo the edits with git."""
    if problem := _problem_with_tree(project):
        raise LintwellError(problem)


def _problem_with_tree(project: Project) -> str | None:
    root = project.root
    work_tree = git.work_tree_of(root)
    if not work_tree or git.ignored(root, ["."]):
        return f"--apply needs git, and {root} is in no repository; run `git init` and commit"
    if not project.settings.fix.get("require-clean-tree", True):
        return None
    status = git.run(
        root, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=normal"
    )
    changed = [entry[3:] for entry in status.split("\0")[:-1]]
    if dirty := [path for path in changed if not _only_settings_changed(work_tree, path)]:
        remedy = f"{_fix_table(project)}, write the line `require-clean-tree = false`"
        return f"the tree is not clean ({join_words(dirty)}); commit or stash it, or, {remedy}"
    return None


def _only_settings_changed(work_tree: Path, path: str) -> bool:
    if name_of(path) != "pyproject.toml":
        return name_of(path) == "lintwell.toml"
    committed = git.try_run(work_tree, "cat-file", "blob", f"HEAD:{path}") or ""
    try:
        current = (work_tree / path).read_text("utf-8")
        return _other_settings(committed + "\n") == _other_settings(current)
    except (OSError, ValueError):
        return False


def _other_settings(pyproject: str) -> dict[str, Any]:
    document = _parsed(pyproject)
    tools = document.setdefault("tool", {})
    if isinstance(tools, dict):
        tools.pop("lintwell", None)
    return document


def _fix_table(project: Project) -> str:
    """Return where this project's settings for `fix` belong, as in "in x.toml, under [fix]"."""
    path, keys = "lintwell.toml", ["fix"]
    if not project.source.exists(path) and project.source.exists("pyproject.toml"):
        path = "pyproject.toml"
    document = _parsed(project.text_of(path))
    if path == "pyproject.toml" or list(document) == ["tool"]:
        keys = ["tool", "lintwell", "fix"]
    article = "a new header" if value_at(document, *keys) is None else "the header"
    return f"in {os.path.relpath(project.root / path)}, under {article} [{'.'.join(keys)}]"


def _parsed(text: str) -> dict[str, Any]:
    return tomllib.loads(text.removeprefix("\ufeff"))
