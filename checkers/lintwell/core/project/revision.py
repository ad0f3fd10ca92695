"""Reads a *revision*, the files of a commit or of the index, from git without a checkout."""

import errno
import os
import posixpath
import re
import subprocess
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from lintwell.core.project import git
from lintwell.core.project.filters import Filters
from lintwell.core.project.paths import folder_of
from lintwell.core.project.source import digest_of, missing_link_target

_LINK_MODE, _EXECUTABLE_MODE, _SUBMODULE_MODE = "120000", "100755", "160000"
_MAX_LINKS_FOLLOWED = 8
_DIFF_FLAGS = ("-z", "--relative", "--ita-invisible-in-index", "--ignore-submodules=dirty")


class GitObjects:
    """A reader of blobs. It keeps one git process, started when the first blob is needed."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.filters = Filters(root)
        self._process: subprocess.Popen[bytes] | None = None

    def read(self, blob: str) -> bytes:
        process = self._process = self._process or subprocess.Popen(
            ["git", "cat-file", "--batch"],
            cwd=self.root,
            env=git.environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert process.stdin
        assert process.stdout
        process.stdin.write(f"{blob}\n".encode())
        process.stdin.flush()
        header = process.stdout.readline().split()
        if len(header) != 3:
            raise git.GitError(f"git has no object {blob}; is this a partial clone?")
        return process.stdout.read(int(header[2]) + 1)[:-1]

    def close(self) -> None:
        if self._process:
            # Workers that were forked meanwhile may still hold its input open.
            self._process.kill()
            self._process.communicate()
            self._process = None


class Revision:
    def __init__(self, objects: GitObjects, entries: Iterable[tuple[str, str, str]]) -> None:
        self._objects = objects
        self._entries = {path: (mode, blob) for path, mode, blob in entries}

    @classmethod
    def of_commit(cls, objects: GitObjects, commit: str) -> "Revision":
        rows = _parse_listing(git.run(objects.root, "ls-tree", "-r", "-z", commit))
        return cls(objects, ((path, mode, blob) for path, (mode, _, blob) in rows))

    @classmethod
    def of_merged_files(cls, objects: GitObjects) -> "Revision":
        """Return the files of the index that have no conflict."""
        rows = _parse_listing(git.run(objects.root, "ls-files", "--stage", "-z"))
        return cls(objects, ((path, mode, blob) for path, (mode, blob, n) in rows if n == "0"))

    def paths(self) -> Sequence[str]:
        return sorted(self._entries)

    def read(self, path: str) -> bytes:
        if path.startswith(".git/"):  # It belongs to the clone, and so to every commit alike.
            return (self._objects.root / path).read_bytes()
        path, blob = self._follow_links(path)
        if path in self._filtered_paths:
            return self._objects.filters.read(path, blob)
        return self._objects.read(blob)

    def digest(self, path: str) -> str:
        """Return the id of the file's blob, following symlinks."""
        if path.startswith(".git/"):
            return digest_of(self.read(path))
        path, blob = self._follow_links(path)
        # Such a blob's own id stands for its stored form, which a locked checkout may have read.
        return f"{blob}:filtered" if path in self._filtered_paths else blob

    def _follow_links(self, path: str) -> tuple[str, str]:
        """Return the path and the blob of the file that a path leads to."""
        for _ in range(_MAX_LINKS_FOLLOWED):
            if self._mode(path) in (None, _SUBMODULE_MODE):
                raise FileNotFoundError(path)
            mode, blob = self._entries[path]
            if mode != _LINK_MODE:
                return path, blob
            link, target = path, os.fsdecode(self._objects.read(blob))
            path = posixpath.normpath(posixpath.join(folder_of(link), target))
            # A link may lead to a file that is ignored, or is outside the repository.
            if path not in self._entries and not os.path.exists(self._objects.root / path):
                raise missing_link_target(link, target)
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))

    @cached_property
    def _filtered_paths(self) -> set[str]:
        return self._objects.filters.filtered_among(self._entries)

    def is_executable(self, path: str) -> bool:
        return self._mode(path) == _EXECUTABLE_MODE

    def exists(self, path: str) -> bool:
        """Always true: unlike in a working tree, a listed file cannot have been deleted."""
        return True

    def is_opaque(self, path: str) -> bool:
        return self._mode(path) in (_LINK_MODE, _SUBMODULE_MODE)

    def _mode(self, path: str) -> str | None:
        return self._entries[path][0] if path in self._entries else None


class Index(Revision):
    """The staged files, which the next commit will have."""

    def __init__(self, objects: GitObjects) -> None:
        # `git add -N` puts an empty file in the index that the commit will not have.
        added = _git_on_index(objects, "diff-files", "--name-only", "--diff-filter=A", *_DIFF_FLAGS)
        rows = _parse_listing(_git_on_index(objects, "ls-files", "--stage", "-z").output())
        unstaged = set(added.output().split("\0"))
        if unmerged := [path for path, (_, _, stage) in rows if stage != "0"]:
            raise git.GitError(f"{unmerged[0]} has a conflict; resolve it and `git add` it")
        entries = [(path, mode, blob) for path, (mode, blob, _) in rows if path not in unstaged]
        super().__init__(objects, entries)

    def rewound_to(self, commit: str) -> Revision:
        """Return a commit's files by undoing the staged diff. That is faster than `ls-tree`."""
        diff = _git_on_index(self._objects, "diff-index", "--cached", *_DIFF_FLAGS, commit, "--")
        revision = Revision(self._objects, ())
        revision._entries = dict(self._entries)
        for mode, blob, path in re.findall(r":(\d+) \d+ (\w+) [^\0]+\0([^\0]+)\0", diff.output()):
            revision._entries[path] = mode, blob
            if int(mode) == 0:  # The commit does not have this file.
                del revision._entries[path]
        return revision


def _git_on_index(objects: GitObjects, *arguments: str) -> git.GitProcess:
    # `git commit -a` gives hooks a temporary index.
    index = os.environ.get("GIT_INDEX_FILE")
    env = {"GIT_INDEX_FILE": os.path.abspath(index)} if index else {}
    return git.GitProcess(objects.root, *arguments, env=env)


def _parse_listing(listing: str) -> list[tuple[str, list[str]]]:
    rows = (row.partition("\t") for row in listing.split("\0")[:-1])
    return [(path, fields.split()) for fields, _, path in rows]
