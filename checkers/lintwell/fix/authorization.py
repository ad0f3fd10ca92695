"""What the configuration lets `fix --apply` do. Each error names the setting to change."""

import json
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import join_words
from lintwell.core.project import git

_IN_FIX_TABLE = "under [tool.lintwell.fix] (or [fix] in lintwell.toml)"


def require_rules(settings: Mapping[str, Any], wanted: Collection[str]) -> None:
    allowed = settings.get("allow", frozenset())
    if not allowed or not allowed.issuperset(wanted):
        missing = sorted(set(wanted) - allowed) or ["deprecated-type"]
        setting = f"allow = {json.dumps(sorted({*allowed, *missing}))}"
        remedy = f"set, for example, {setting} {_IN_FIX_TABLE}"
        raise LintwellError(f"this edit is not authorized; {remedy}")


def require_phase(
    settings: Mapping[str, Any], number: int, phase_id: str, question_ids: Iterable[str]
) -> None:
    """Raise unless this phase of `lintwell plan` is allowed by id, and its questions answered."""
    if phase_id not in settings.get("phases", ()):  # Not by number, since numbers shift.
        remedy = f"add its id, {json.dumps(phase_id)}, to `phases` {_IN_FIX_TABLE}"
        raise LintwellError(f"phase {number} is not authorized; {remedy}")
    answers = settings.get("answers", {})
    if unanswered := [name for name in question_ids if not answers.get(name, "").strip()]:
        names = join_words(list(map(json.dumps, unanswered)), 10)
        remedy = f"answer {names} in `answers` {_IN_FIX_TABLE}"
        raise LintwellError(f"phase {number} has open questions; {remedy}")


def require_clean_tree(settings: Mapping[str, Any], root: Path) -> None:
    """Raise unless the user can review and undo the edits with git."""
    if not git.work_tree_of(root) or git.ignored(root, ["."]):
        remedy = "run `git init` and commit"
        raise LintwellError(f"--apply needs git, and {root} is in no repository; {remedy}")
    if settings.get("require-clean-tree", True):
        dirty = git.run(root, "status", "--porcelain", "--untracked-files=normal").splitlines()
        if dirty:
            remedy = f"commit or stash it, or set require-clean-tree = false {_IN_FIX_TABLE}"
            paths = join_words([line[3:] for line in dirty])
            raise LintwellError(f"the tree is not clean ({paths}); {remedy}")
