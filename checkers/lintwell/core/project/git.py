"""The questions that lintwell asks of git."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import ClassVar

from lintwell.core.model.errors import LintwellError

# A hook gets these for the repository that is being committed to, and relative to its root.
_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")
DEEPEN = "fetch more of the history with `git fetch --unshallow`, or check out with fetch-depth: 0"


class GitError(LintwellError):
    """Git is missing, or refused."""


def work_tree_of(folder: Path) -> Path | None:
    return next((above for above in (folder, *folder.parents) if (above / ".git").exists()), None)


def environment() -> dict[str, str]:
    return {key: value for key, value in os.environ.items() if key not in _REPOSITORY_VARIABLES}


class GitProcess:
    """Git works on it from the start, so several can be under way at once."""

    def __init__(self, root: Path, *arguments: str, more: Mapping[str, str] = {}) -> None:
        self._command = arguments[0]
        variables = {**environment(), **more}
        try:
            self._process = subprocess.Popen(
                ["git", *arguments], cwd=root, env=variables, stdin=PIPE, stdout=PIPE, stderr=PIPE
            )
        except OSError as error:
            raise GitError(f"cannot run git: {error.strerror}") from error

    def output(self, given: str = "") -> str:
        output, errors = self._process.communicate(os.fsencode(given))
        if self._process.returncode:
            complaint = errors.decode(errors="replace").strip().partition("\n")[0]
            raise GitError(f"git {self._command}: {complaint}")
        return os.fsdecode(output)


def run(root: Path, *arguments: str, given: str = "", more: Mapping[str, str] = {}) -> str:
    return GitProcess(root, *arguments, more=more).output(given)


def attempt(root: Path, *arguments: str, given: str = "") -> str | None:
    try:
        return run(root, *arguments, given=given).removesuffix("\n")
    except GitError:
        return None


class GitListing:
    """The files that are tracked or not ignored. Git looks for them while lintwell starts up."""

    _early: ClassVar[dict[Path, "GitListing"]] = {}

    def __init__(self, root: Path) -> None:
        command = ["git", "ls-files", "-zt", "--cached", "--others", "--exclude-standard"]
        self.sparse: set[str] = set()
        """Once they are listed, those that a sparse checkout may have left out."""
        self._process: subprocess.Popen[bytes] | None = None
        with suppress(OSError):
            self._process = subprocess.Popen(
                command, cwd=root, env=environment(), stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL
            )

    @classmethod
    def start_early(cls, folder: Path) -> None:
        """For the work tree around a folder, which is the one most likely to be asked for."""
        cls.drop_early()
        if root := work_tree_of(folder):
            cls._early[root] = cls(root)

    @classmethod
    def drop_early(cls) -> None:
        while cls._early:
            cls._early.popitem()[1].close()

    @classmethod
    def of(cls, root: Path) -> "GitListing | None":
        return cls._early.pop(root, None) or (cls(root) if (root / ".git").exists() else None)

    def paths(self) -> list[str] | None:
        """None if git is missing or refuses the folder."""
        process, self._process = self._process, None
        listed = process.communicate()[0] if process else b""
        tagged = os.fsdecode(listed).split("\0")[:-1]
        self.sparse = {entry[2:] for entry in tagged if entry[0] == "S"}
        return None if not process or process.returncode else [entry[2:] for entry in tagged]

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self.paths()


def ignored(root: Path, paths: Sequence[str]) -> list[str]:
    listed = attempt(root, "check-ignore", "-z", "--stdin", given="\0".join([*paths, ""]))
    return (listed or "").split("\0")[:-1]


def commit(root: Path, name: str) -> str | None:
    return attempt(root, "rev-parse", "-q", "--verify", "--end-of-options", f"{name}^{{commit}}")


def is_shallow(root: Path) -> bool:
    return run(root, "rev-parse", "--is-shallow-repository").strip() == "true"


def merge_base(root: Path, name: str) -> str:
    other = commit(root, name)
    if base := other and attempt(root, "merge-base", other, "HEAD"):
        return base
    problem = (
        f"{name} and HEAD have no commit in common" if other else f"there is no commit {name!r}"
    )
    cures = [DEEPEN] if is_shallow(root) else []
    if not other and name.startswith("origin/"):
        cures.append(f"get it with `git fetch origin {name.partition('/')[2]}:refs/remotes/{name}`")
    raise GitError("; ".join([problem + " in this shallow clone" * is_shallow(root), *cures]))


def next_parents(root: Path) -> list[str]:
    """Those of the commit that is being made: none for the first, and several for a merge."""
    place = GitProcess(root, "rev-parse", "--git-path", "MERGE_HEAD")
    head = commit(root, "HEAD")
    merge_head = root / place.output().removesuffix("\n")
    merged = merge_head.read_text("ascii").split() if merge_head.is_file() else []
    return [*filter(None, [head]), *merged]
