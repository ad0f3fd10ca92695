"""A project that is open in an editor: its saved files, with the unsaved *buffers* over them."""

import gc
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from lintwell.core.engine import baseline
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

_SIGNS_OF_A_PROJECT = (".git", "lintwell.toml", "pyproject.toml")
_MAX_EDITS_IN_MEMORY = 100  # The cache holds each edit's facts until it is opened afresh.
_EDITS_PER_COLLECTION = 5  # Each leaves a whole project behind, whose parts refer to each other.


class OpenProject:
    def __init__(self, root: Path, *, use_cache: bool, jobs: int | None) -> None:
        self.root = root
        self._use_cache = use_cache
        self._jobs = jobs
        self._buffers: dict[str, bytes] = {}
        self._unsaved: set[str] = set()
        """The other buffers give way to the disk, since the editor is about to reload them."""
        self._last_good: dict[str, bytes] = {}
        """What each buffer last held that could be read. It stands in for a half-typed one."""
        self._faults: dict[str, Finding] = {}  # Why each half-typed buffer cannot be read.
        self._analysis: Analysis | None = None
        self._edit_count = 0
        self._collected_at = 0
        self._open()

    def edit(self, path: str, text: str | None) -> None:
        """Replace a buffer's text, or with None close the buffer."""
        if text is None:
            self._buffers.pop(path, None)
            self._last_good.pop(path, None)
        else:
            self._buffers[path] = self._encode(path, text)
        self._unsaved = set(filter(self.differs_from_disk, {path, *self._unsaved}))
        self._analysis = None
        self._edit_count += 1

    def has_changed_on_disk(self) -> bool:
        return disk_stamp(self.root) != self._disk_stamp

    def reload(self) -> None:
        self.workspace.close()
        self._open()
        self._unsaved = set(filter(self.differs_from_disk, self._unsaved))
        self._analysis = None
        self._edit_count = self._collected_at = 0
        gc.collect()

    @property
    def analysis(self) -> Analysis:
        """Raise a ConfigError if the saved settings or the baseline are wrong."""
        if not self._analysis:
            if self._edit_count > _MAX_EDITS_IN_MEMORY:
                self.reload()
            elif self._edit_count >= self._collected_at + _EDITS_PER_COLLECTION:
                self.tidy_up()
            self._analysis = self._analyse_buffers()
        return self._analysis

    def findings_in(self, path: str) -> list[Finding]:
        analysis = self.analysis
        file, fault = analysis.project.files.get(path), self._faults.get(path)
        findings = check_against_baseline(analysis, [file]).findings if file else []
        if not fault:
            return findings
        moved = line_numbers(file.read(), self._buffers[path]) if file else {}
        kept = (finding for finding in findings if not finding.is_tool_error)
        return [fault, *(f._replace(line=moved.get(f.line, f.line)) for f in kept)]

    def is_checked_as_shown(self, path: str) -> bool:
        """Whether the analysis has a file as the editor does, so that an edit of it would fit."""
        file = self.analysis.project.files[path]
        return path not in self._buffers or file.read() == self._buffers[path]

    def error_finding(self, rule: str, message: str, path: str) -> Finding:
        return make_finding(Hit(message), self.workspace.catalogue.rules[rule], path)

    def tidy_up(self) -> None:
        """Save what the first checks have worked out. Later ones are about passing keystrokes."""
        self.workspace.cache.flush()
        self.workspace.cache.is_writing = False
        if self._edit_count > self._collected_at:
            self._collected_at = self._edit_count
            gc.collect()

    def _open(self) -> None:
        # No cache is left beside a lone script, or where a project has been deleted.
        is_project = any((self.root / name).exists() for name in _SIGNS_OF_A_PROJECT)
        self._disk_stamp = disk_stamp(self.root)
        self.workspace = Workspace(self.root, use_cache=self._use_cache and is_project)
        self._saved = RememberedSource(self.workspace.tree)

    def _encode(self, path: str, text: str) -> bytes:
        """Return the saved bytes if the text is theirs, whatever their encoding and line ends."""
        with suppress(OSError, UnreadableError):
            if decode_source(saved := self._saved.read(path)) == normalize_newlines(text):
                return saved
        is_python = path.endswith((".py", ".pyi"))
        return encode_source(text) if is_python else text.encode(errors="replace")

    def differs_from_disk(self, path: str) -> bool:
        try:
            return path in self._buffers and self._buffers[path] != self._saved.read(path)
        except OSError:
            return True

    def _analyse_buffers(self) -> Analysis:
        """Analyse the buffers as they are, and again without those that prove to be half-typed."""
        self._faults = {}
        try:
            analysis = self._analyse()
        except ConfigError as error:
            self._faults = self._blame_settings(f"invalid configuration: {error}")
            analysis = self._analyse()
        files = [analysis.project.code.get(path) for path in self._buffers.keys() - self._faults]
        broken = [file for file in files if file and file.has(Unreadable)]
        self._faults |= {file.path: analysis.check([file]).findings[0] for file in broken}
        self._last_good |= {p: text for p, text in self._buffers.items() if p not in self._faults}
        return self._analyse() if broken else analysis

    def _blame_settings(self, message: str) -> dict[str, Finding]:
        names = (*manifest_readers(), baseline.FILE_NAME)
        suspects = [path for path in self._unsaved if name_of(path) in names]
        paths = [path for path in suspects if path in message] or suspects
        return {path: self.error_finding("invalid-config", message, path) for path in paths}

    def _analyse(self) -> Analysis:
        contents: Mapping[str, bytes] = {
            **{path: self._buffers[path] for path in self._unsaved.difference(self._faults)},
            **{path: self._last_good[path] for path in self._last_good.keys() & self._faults},
        }
        return self.workspace.analyse(OverlaySource(self._saved, contents), jobs=self._jobs)
