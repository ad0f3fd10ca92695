"""Reads the files that git stores in another form than it checks out, as it does with git-crypt."""

import errno
import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from lintwell.core.project import git

_ATTRIBUTES = ("filter", "working-tree-encoding")
_SETS_AN_ATTRIBUTE = re.compile(rb"\b(?:filter|working-tree-encoding)=")


class Filters:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._work_tree = git.work_tree_of(root) or root
        self._asked: set[str] = set()
        self._filtered: set[str] = set()

    def filtered_among(self, paths: Collection[str]) -> set[str]:
        """Return those of a revision's paths that git converts. Most projects need not ask git."""
        if not self._are_used(paths):
            return set()
        if new_paths := [path for path in paths if path not in self._asked]:
            self._asked.update(new_paths)
            question = "\0".join([*new_paths, ""])
            answer = git.run(
                self._root, "check-attr", "-z", "--stdin", *_ATTRIBUTES, stdin=question
            )
            for path, value in re.findall(r"([^\0]+)\0[^\0]+\0([^\0]*)\0", answer):
                if value not in ("unspecified", "unset"):
                    self._filtered.add(path)
        return self._filtered.intersection(paths)

    def read(self, path: str, blob: str) -> bytes:
        """Return a blob as it would be checked out at this path."""
        if git.try_run(self._root, "hash-object", "--", path) == blob:
            return (self._root / path).read_bytes()
        path_from_top = (self._root / path).relative_to(self._work_tree).as_posix()
        command = "cat-file", "--filters", f"--path={path_from_top}", blob
        try:
            # Git LFS would use the network.
            return os.fsencode(git.run(self._work_tree, *command, env={"GIT_LFS_SKIP_SMUDGE": "1"}))
        except git.GitError as error:
            raise OSError(errno.EIO, f"its filter failed ({error})") from error

    def _are_used(self, paths: Collection[str]) -> bool:
        files = [self._root / path for path in paths if path.endswith(".gitattributes")]
        files.append(self._work_tree / ".git/info/attributes")
        for folder in (self._root, *self._root.parents):
            if folder.is_relative_to(self._work_tree):
                files.append(folder / ".gitattributes")
        for file in files:
            with suppress(OSError):
                if file.is_file() and _SETS_AN_ATTRIBUTE.search(file.read_bytes()):
                    return True
        return False
