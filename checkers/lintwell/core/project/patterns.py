"""A set of path patterns in the notation of `.gitignore`. `path in patterns` tests a path."""

from collections.abc import Iterable


class Patterns:
    def __init__(self, patterns: Iterable[str]) -> None:
        from pathspec import GitIgnoreSpec

        lines = [pattern.replace("\\", "/") for pattern in patterns]
        self.lines = [line[1:] if line.startswith("./") else line for line in lines]
        self._spec = GitIgnoreSpec.from_lines(self.lines)

    def __contains__(self, path: str) -> bool:
        return self._spec.match_file(path)
