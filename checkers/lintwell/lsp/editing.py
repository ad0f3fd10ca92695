"""A project that is open in an editor: its saved files, with the unsaved *buffers* over them."""

import gc
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from lintwell.core.engine.analysis import Analysis, make_finding
from lintwell.core.engine.gate import check_against_baseline
from lintwell.core.engine.workspace import Workspace
from lintwell.core.formats.text import UnreadableError, normalize_newlines
from lintwell.core.model.errors import ConfigError
from lintwell.core.model.facts import Unreadable
from lintwell.core.model.finding import Finding, Hit
from lintwell.core.pack import manifest_readers
from lintwell.core.project.paths import name_of
from lintwell.core.project.source import OverlaySource
from lintwell.fix.diffs import line_numbers
from lintwell.lsp.disk import RememberedSource, disk_stamp
from lintwell.packs.python.readers.encoding import decode_source, encode_source

_MAX_EDITS_IN_MEMORY = 100
_EDITS_PER_COLLECTION = 5  # Each leaves a whole project behind, and its parts refer to each other.


class OpenProject:
    def __init__(self, root: Path, *, use_cache: bool, jobs: int | None) -> None:
        self.root = root
        self.buffers: dict[str, bytes] = {}
        self._use_cache = use_cache
        self._jobs = jobs
        self._last_good: dict[str, bytes] = {}
        """What each buffer last held that could be read. It stands in for a half-typed one."""
        self._faults: dict[str, Finding] = {}  # Why each half-typed buffer cannot be read.
        self._analysis: Analysis | None = None
        self._open()

    def edit(self, path: str, text: str | None) -> None:
        """Replace a buffer's text, or with None close the buffer."""
        if text is None:
            self.buffers.pop(path, None)
            self._last_good.pop(path, None)
        else:
            self.buffers[path] = self._encode(path, text)
        self._analysis = None
        self._edit_count += 1

    def look_at_disk(self) -> bool:
        """Return whether the saved files have changed. If so, start from them again."""
        has_changed = disk_stamp(self.root) != self._disk_stamp
        if has_changed:
            self._reopen()
        return has_changed

    def findings_in(self, path: str) -> list[Finding]:
        """Raise a ConfigError if the saved settings or the baseline are wrong."""
        analysis = self.analysis
        files = analysis.project.files
        findings = check_against_baseline(analysis, [files[path]]).findings if path in files else []
        if path in self._faults and path in files:
            moved = line_numbers(files[path].read(), self.buffers[path])
            findings = [f._replace(line=moved.get(f.line, f.line)) for f in findings]
        return [*filter(None, [self._faults.get(path)]), *findings]

    def is_half_typed(self, path: str) -> bool:
        return path in self._faults

    @property
    def analysis(self) -> Analysis:
        if not self._analysis:
            if self._edit_count > _MAX_EDITS_IN_MEMORY:
                self._reopen()
            elif self._edit_count >= self._collected_at + _EDITS_PER_COLLECTION:
                self.rest()
            self._analysis = self._analyse_buffers()
        return self._analysis

    def rest(self) -> None:
        """Tidy up. Only what the first checks have worked out is saved; keystrokes pass."""
        self.workspace.cache.flush()
        self.workspace.cache.is_writing = False
        if self._edit_count > self._collected_at:
            self._collected_at = self._edit_count
            gc.collect()

    def close(self) -> None:
        self.workspace.close()

    def _open(self) -> None:
        self._disk_stamp = disk_stamp(self.root)
        self.workspace = Workspace(self.root, use_cache=self._use_cache)
        self._saved = RememberedSource(self.workspace.tree)
        self._analysis = None
        self._edit_count = self._collected_at = 0

    def _reopen(self) -> None:
        self.close()
        self._open()
        gc.collect()

    def _encode(self, path: str, text: str) -> bytes:
        """Return the saved bytes if the text is theirs, since their facts are cached."""
        content = (
            encode_source(text) if path.endswith((".py", ".pyi")) else text.encode(errors="replace")
        )
        with suppress(OSError, UnreadableError):
            if decode_source(saved := self._saved.read(path)) == normalize_newlines(text):
                return saved
        return content

    def _analyse_buffers(self) -> Analysis:
        self._faults = {}
        try:
            analysis = self._analyse(self.buffers)
        except ConfigError as error:
            hit, rule = (
                Hit(f"invalid configuration: {error}"),
                self.workspace.catalogue.rule("invalid-config"),
            )
            settings = [p for p in self.buffers if name_of(p) in manifest_readers()]
            self._faults = {
                path: make_finding(hit, rule, path) for path in settings if self._is_unsaved(path)
            }
            analysis = self._analyse(self._without_faults())
        code = analysis.project.code
        broken = [
            code[p]
            for p in self.buffers
            if p in code and code[p].has(Unreadable) and self._is_unsaved(p)
        ]
        for file in broken:
            self._faults[file.path] = analysis.check([file]).findings[0]
        self._last_good = self._without_faults()
        return self._analyse(self._last_good) if broken else analysis

    def _without_faults(self) -> dict[str, bytes]:
        good = {path: content for path, content in self.buffers.items() if path not in self._faults}
        return self._last_good | good

    def _is_unsaved(self, path: str) -> bool:
        try:
            return self.buffers[path] != self._saved.read(path)
        except OSError:
            return True

    def _analyse(self, contents: Mapping[str, bytes]) -> Analysis:
        return self.workspace.analyse(OverlaySource(self._saved, dict(contents)), jobs=self._jobs)
