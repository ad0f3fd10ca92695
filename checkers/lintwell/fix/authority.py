"""What the configuration lets `fix --apply` do. Each refusal names the setting that lifts it."""

import json
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import listing
from lintwell.core.project import git

_TABLE = "under [tool.lintwell.fix] (or [fix] in lintwell.toml)"


def require_rules(settings: Mapping[str, Any], wanted: Collection[str]) -> None:
    allowed = settings.get("allow", frozenset())
    if not allowed or not allowed.issuperset(wanted):
        lacking = sorted(set(wanted) - allowed) or ["deprecated-type"]
        setting = f"allow = {json.dumps(sorted({*allowed, *lacking}))}"
        raise LintwellError(f"this edit is not authorized; set, for example, {setting} {_TABLE}")


def require_phase(
    settings: Mapping[str, Any], number: int, phase_id: str, question_ids: Iterable[str]
) -> None:
    """A phase is allowed by its id, since its number can pass to other work."""
    if phase_id not in settings.get("phases", ()):
        cure = f"add its id, {json.dumps(phase_id)}, to `phases` {_TABLE}"
        raise LintwellError(f"phase {number} is not authorized; {cure}")
    answers = settings.get("answers", {})
    if unanswered := [name for name in question_ids if not answers.get(name, "").strip()]:
        names = listing(list(map(json.dumps, unanswered)), 10)
        raise LintwellError(
            f"phase {number} has open questions; answer {names} in `answers` {_TABLE}"
        )


def require_clean_tree(settings: Mapping[str, Any], root: Path) -> None:
    """Git is how an edit is reviewed and undone."""
    if not git.work_tree_of(root) or git.ignored(root, ["."]):
        raise LintwellError(
            f"--apply needs git, and {root} is in no repository; run `git init` and commit"
        )
    if settings.get("require-clean-tree", True):
        dirty = git.run(root, "status", "--porcelain", "--untracked-files=normal").splitlines()
        if dirty:
            cure = f"commit or stash it, or set require-clean-tree = false {_TABLE}"
            raise LintwellError(
                f"the tree is not clean ({listing([d[3:] for d in dirty])}); {cure}"
            )
