"""Runs git commands to list files and find commits."""

import os
import re
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import ClassVar

from lintwell.core.model.errors import LintwellError

# Git sets these for a hook, relative to the root of its repository, so they are not passed on.
_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")
_UNLISTED_FOLDER = r"warning: could not open directory '(.*/)': Permission denied"
UNSHALLOW_HINT = (
    "fetch more of the history with `git fetch --unshallow`, or check out with fetch-depth: 0"
)


class GitError(LintwellError):
    """Git is not installed, or a git command failed."""


def work_tree_of(folder: Path) -> Path | None:
    return next((path for path in (folder, *folder.parents) if (path / ".git").exists()), None)


def environment() -> dict[str, str]:
    return {key: value for key, value in os.environ.items() if key not in _REPOSITORY_VARIABLES}


class GitProcess:
    """A git command that starts at once, so that several can run at the same time."""

    def __init__(self, root: Path, *arguments: str, env: Mapping[str, str] = {}) -> None:
        self._subcommand = arguments[0]
        variables = {**environment(), **env}
        try:
            self._process = subprocess.Popen(
                ["git", *arguments], cwd=root, env=variables, stdin=PIPE, stdout=PIPE, stderr=PIPE
            )
        except OSError as error:
            raise GitError(f"cannot run git: {error.strerror}") from error

    def output(self, stdin: str = "") -> str:
        output, errors = self._process.communicate(os.fsencode(stdin))
        if self._process.returncode:
            reason = errors.decode(errors="replace").strip().partition("\n")[0]
            raise GitError(f"git {self._subcommand}: {reason}")
        return os.fsdecode(output)


def run(root: Path, *arguments: str, stdin: str = "", env: Mapping[str, str] = {}) -> str:
    return GitProcess(root, *arguments, env=env).output(stdin)


def try_run(root: Path, *arguments: str, stdin: str = "") -> str | None:
    try:
        return run(root, *arguments, stdin=stdin).removesuffix("\n")
    except GitError:
        return None


class GitListing:
    """The files that are tracked or not ignored. Git looks for them while lintwell starts up."""

    _started_early: ClassVar[dict[Path, "GitListing"]] = {}

    def __init__(self, root: Path) -> None:
        command = ["git", "ls-files", "-zt", "--cached", "--others", "--exclude-standard"]
        self.sparse_paths: set[str] = set()
        """The paths that a sparse checkout may have left out. `paths()` fills this in."""
        self.unlisted_folders: list[str] = []
        """The folders that git could not look into, each with a final `/`. Filled in likewise."""
        variables = {**environment(), "LANGUAGE": "C"}  # Its warnings are read in English.
        self._process: subprocess.Popen[bytes] | None = None
        with suppress(OSError):
            self._process = subprocess.Popen(
                command, cwd=root, env=variables, stdin=DEVNULL, stdout=PIPE, stderr=PIPE
            )

    @classmethod
    def start_early(cls, folder: Path) -> None:
        """Start listing the work tree around a folder, since it will probably be asked for."""
        cls.drop_early()
        if root := work_tree_of(folder):
            cls._started_early[root] = cls(root)

    @classmethod
    def drop_early(cls) -> None:
        while cls._started_early:
            cls._started_early.popitem()[1].close()

    @classmethod
    def of(cls, root: Path) -> "GitListing | None":
        if root in cls._started_early:
            return cls._started_early.pop(root)
        return cls(root) if (root / ".git").exists() else None

    def paths(self) -> list[str] | None:
        """Return the paths, or None if git is missing or refuses the folder."""
        process, self._process = self._process, None
        if not process:
            return None
        output, warnings = map(os.fsdecode, process.communicate())
        entries = output.split("\0")[:-1]
        if warnings:
            self.unlisted_folders = re.findall(_UNLISTED_FOLDER, warnings)
        self.sparse_paths = {entry[2:] for entry in entries if entry.startswith("S")}
        return None if process.returncode else [entry[2:] for entry in entries]

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self.paths()


def ignored(root: Path, paths: Sequence[str]) -> list[str]:
    output = try_run(root, "check-ignore", "-z", "--stdin", stdin="\0".join([*paths, ""]))
    return (output or "").split("\0")[:-1]


def resolve_commit(root: Path, name: str) -> str | None:
    return try_run(root, "rev-parse", "-q", "--verify", "--end-of-options", f"{name}^{{commit}}")


def is_shallow(root: Path) -> bool:
    return run(root, "rev-parse", "--is-shallow-repository").strip() == "true"


def merge_base(root: Path, name: str) -> str:
    problem = f"there is no commit {name!r}"
    if other := resolve_commit(root, name):
        if base := try_run(root, "merge-base", other, "HEAD"):
            return base
        problem = f"{name} and HEAD have no commit in common"
    if is_shallow(root):
        problem += f" in this shallow clone; {UNSHALLOW_HINT}"
    if not other and name.startswith("origin/"):
        problem += f"; get it with `git fetch origin {name.partition('/')[2]}:refs/remotes/{name}`"
    raise GitError(problem)


def next_parents(root: Path) -> list[str]:
    """Return the parents of the commit being made: none for the first, and several for a merge."""
    git_path = GitProcess(root, "rev-parse", "--git-path", "MERGE_HEAD")
    head = resolve_commit(root, "HEAD")
    merge_head = root / git_path.output().removesuffix("\n")
    merged = merge_head.read_text("ascii").split() if merge_head.is_file() else []
    return [head, *merged] if head else merged
