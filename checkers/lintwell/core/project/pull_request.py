"""Finds the commit that a GitHub Actions run is compared with, and fetches it if necessary."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lintwell.core.project import git

_FETCH_DEPTHS = (50, 500, 5000)


def find_base(root: Path, environment: Mapping[str, str], requested: str | None) -> str | None:
    """Return the base commit, or None for a project's first commit."""
    event = _read_event(environment)
    # The object names its parents even where a shallow clone has cut them off.
    header = git.run(root, "cat-file", "commit", "HEAD").partition("\n\n")[0]
    parents = [line.split()[1] for line in header.split("\n") if line.startswith("parent ")]
    if requested:
        return _fetch_merge_base(root, requested)
    match event:
        case {"pull_request": dict(request)} if _is_test_merge(root, request, parents):
            return _resolve_or_fetch(root, parents[0])
        case {"pull_request": {"base": {"sha": str(base)}}}:
            return _fetch_merge_base(root, base)
        case {"merge_group": {"base_sha": str(base)}}:
            return _fetch_merge_base(root, base)
        case {"before": str(before)} if before.strip("0") and not event.get("forced"):
            return _resolve_or_fetch(root, before)
    return _resolve_or_fetch(root, parents[0]) if parents else None


def _is_test_merge(root: Path, request: Mapping[str, Any], parents: list[str]) -> bool:
    """Whether HEAD is GitHub's test merge, rather than a merge at the tip of the branch."""
    if len(parents) != 2:
        return False
    return bool(request.get("head", {}).get("sha") != git.resolve_commit(root, "HEAD"))


def _read_event(environment: Mapping[str, str]) -> Any:
    try:
        return json.loads(Path(environment["GITHUB_EVENT_PATH"]).read_bytes())
    except (KeyError, OSError, ValueError):
        return {}


def _resolve_or_fetch(root: Path, name: str) -> str:
    if commit := git.resolve_commit(root, name):
        return commit
    depth = ["--depth=1"] if git.is_shallow(root) else []
    _fetch(root, *depth, "--", "origin", name.removeprefix("origin/"))
    return git.run(root, "rev-parse", "FETCH_HEAD^{commit}").strip()


def _fetch_merge_base(root: Path, name: str) -> str:
    other, head = _resolve_or_fetch(root, name), git.run(root, "rev-parse", "HEAD").strip()
    for depth in _FETCH_DEPTHS:
        if git.try_run(root, "merge-base", other, head) or not git.is_shallow(root):
            break
        _fetch(root, f"--depth={depth}", "--", "origin", other, head)
    return git.merge_base(root, other)


def _fetch(root: Path, *arguments: str) -> None:
    try:
        git.run(root, "fetch", "--no-tags", *arguments, env={"GIT_TERMINAL_PROMPT": "0"})
    except git.GitError as error:
        message = f"cannot fetch the base ({error}); check out with fetch-depth: 0"
        raise git.GitError(message) from error
