"""What `fix` says about its edits: what it fixed, what is unsafe, what it left, and why."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from lintwell.core.model.wording import count, counts_text, join_words, printable
from lintwell.core.pack import all_packs
from lintwell.fix.diffs import line_numbers, unified_diff
from lintwell.fix.draft import Note, Outcome


class Summary:
    def __init__(
        self,
        made: Outcome,
        possible: Outcome,
        read: Callable[[str], bytes],
        not_allowed: str | None,
        *,
        applied: bool,
    ) -> None:
        """`possible` includes the unsafe edits. `read` gives a file as the user now has it.

        `not_allowed` is a sentence about the findings that the configuration kept from being tried.
        """
        self._not_allowed = not_allowed
        self._made = made
        self._possible = possible
        self._read = cache(read)
        self._applied = applied
        self._line_numbers = cache(line_numbers)

    def patch(self) -> Iterator[bytes]:
        """Yield the diff. Unsafe edits that were not asked for follow it, as comments."""
        notes_by_path = defaultdict(list)
        for note in self._possible.unsafe:
            notes_by_path[note.finding.path].append(note)
        has_unsafe = bool(self._made.unsafe)
        for path, new in sorted(self._made.contents.items()):
            if has_unsafe:
                yield self._comments(notes_by_path[path])
            yield unified_diff(path, self._read(path), new)
        for path, new in sorted(self._possible.contents.items()):
            old = self._made.contents.get(path) or self._read(path)
            if old != new and not has_unsafe:
                yield self._comments(notes_by_path[path])
                for line in unified_diff(path, old, new).splitlines():
                    yield b"# " + line + b"\n"

    def lines(self) -> Iterator[str]:
        made = self._made
        yield self._headline()
        yield from self._unsafe_lines()
        if left := self._possible.left:
            yield f"Left for a person: {counts_text(Counter(n.finding.rule for n in left))}."
            yield from (f"  {line}" for line in self._reason_lines(left))
        if self._not_allowed:
            yield self._not_allowed
        for pack in all_packs():
            for rule, fix in pack.fixes.items():
                if fix.note and rule in made.fixed_counts:
                    yield fix.note
        if made.contents and not self._applied:
            yield "Nothing was changed; --apply makes the edits that the configuration allows."

    def _headline(self) -> str:
        if not self._made.contents:
            if self._possible.contents:
                return "Nothing to fix safely."
            if self._possible.left:
                return "Nothing can be fixed mechanically."
            if self._not_allowed:
                return "Nothing to fix among the allowed rules."
            return "Nothing to fix."
        verb = "Fixed" if self._applied else "Would fix"
        files = count(len(self._made.contents), "file")
        return f"{verb}, in {files}: {counts_text(self._made.fixed_counts)}."

    def _unsafe_lines(self) -> Iterator[str]:
        if not self._possible.unsafe:
            return
        if self._made.unsafe:
            yield "Some of these edits are unsafe, so run your tests."
        else:
            counts = self._possible.fixed_counts - self._made.fixed_counts
            yield f"Unsafe, and made only with --unsafe: {counts_text(counts)}."
        if self._applied:  # Otherwise the diff has the reasons.
            yield from (f"  {line}" for line in self._reason_lines(self._possible.unsafe))

    def _comments(self, notes: Sequence[Note]) -> bytes:
        lines = (f"# Unsafe: {line}\n" for line in self._reason_lines(notes))
        return "".join(lines).encode()

    def _reason_lines(self, notes: Iterable[Note]) -> Iterator[str]:
        places: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for note in sorted(notes, key=lambda note: note.finding.order):
            path, line = note.finding.path, note.finding.line
            line = self._line_numbers(note.content, self._read(path)).get(line, line)
            places[note.text][f"{path}:{line}"] = None
        for text, found in places.items():
            yield printable(f"{join_words(list(found))}: {text}")
