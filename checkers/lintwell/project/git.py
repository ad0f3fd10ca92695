"""The questions that lintwell asks of git."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

# A hook gets these for the repository that is being committed to, and relative to its root.
_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")


def work_tree_of(folder: Path) -> Path | None:
    return next((above for above in (folder, *folder.parents) if (above / ".git").exists()), None)


def list_files(root: Path) -> list[str] | None:
    """Those that are tracked or not ignored. None if git is missing or refuses the folder."""
    return _paths(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")


def ignored(root: Path, paths: Sequence[str]) -> list[str]:
    return _paths(root, "check-ignore", "-z", "--stdin", given=paths) or []


def _paths(root: Path, *arguments: str, given: Sequence[str] = ()) -> list[str] | None:
    environment = {key: os.environ[key] for key in os.environ if key not in _REPOSITORY_VARIABLES}
    try:
        done = subprocess.run(
            ["git", *arguments],
            cwd=root,
            env=environment,
            input=os.fsencode("".join(f"{path}\0" for path in given)),
            capture_output=True,
            check=True,
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return os.fsdecode(done.stdout).split("\0")[:-1]
