"""Path patterns in the notation of `.gitignore`."""

from collections.abc import Iterable


class Patterns:
    """Paths in the notation of `.gitignore`."""

    def __init__(self, patterns: Iterable[str]) -> None:
        from pathspec import GitIgnoreSpec

        self.lines = [
            f"/{pattern[2:]}" if pattern.startswith("./") else pattern
            for pattern in (pattern.replace("\\", "/") for pattern in patterns)
        ]
        self._spec = GitIgnoreSpec.from_lines(self.lines)

    def __contains__(self, path: str) -> bool:
        return self._spec.match_file(path)
