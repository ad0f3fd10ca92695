"""The server: it keeps the editor's open documents, and publishes the findings in them."""

import asyncio
import os
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from lintwell import __version__
from lintwell.core.import_path import library_path
from lintwell.core.model.errors import ConfigError
from lintwell.core.model.finding import Finding
from lintwell.core.project.paths import TOOL_FOLDERS
from lintwell.core.project.root import find_root, resolve_folders
from lintwell.lsp.actions import Action, actions_for
from lintwell.lsp.editing import OpenProject
from lintwell.lsp.translation import Explanations, diagnostic, split_lines, text_edits

_PAUSE_SECONDS = 0.005  # Enough for the edits that came during a check to be read first.
_MIN_POLL_SECONDS = 1.0
_MAX_SHARE_OF_POLLING = 0.05


class Document(NamedTuple):
    project: OpenProject
    path: str

    @property
    def file(self) -> Path:
        return self.project.root / self.path


class Server:
    def __init__(self, *, use_cache: bool, jobs: int | None) -> None:
        # Whole texts are asked for, since pygls counts a form feed as the end of a line.
        self._editor = LanguageServer("lintwell", __version__, types.TextDocumentSyncKind.Full)
        self._open_project = partial(OpenProject, use_cache=use_cache, jobs=jobs)
        self._projects: dict[Path, OpenProject] = {}
        self._documents: dict[str, Document] = {}  # By URI.
        self._unchecked: list[str] = []  # URIs, the most urgent first.
        self._actions: dict[tuple[str, object], list[Action]] = {}  # By URI and finding.
        self._explanations = Explanations()
        self._errors_shown: dict[Path, str] = {}
        self._next_check: asyncio.TimerHandle | None = None
        self._was_shut_down = False

    def serve(self, requests: BinaryIO, responses: BinaryIO) -> int:
        """Return the exit status, once the editor has gone."""
        self._handle(types.INITIALIZED, self._start)
        self._handle(types.TEXT_DOCUMENT_DID_OPEN, self._opened)
        self._handle(types.TEXT_DOCUMENT_DID_CHANGE, self._changed)
        self._handle(types.TEXT_DOCUMENT_DID_CLOSE, self._closed)
        self._handle(types.TEXT_DOCUMENT_DID_SAVE, self._look_at_disk)
        self._handle(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, self._look_at_disk)
        self._handle(types.WORKSPACE_DID_CHANGE_CONFIGURATION, self._look_at_disk)
        kinds = types.CodeActionOptions([types.CodeActionKind.QuickFix])
        self._handle(types.TEXT_DOCUMENT_CODE_ACTION, self._code_actions, kinds)
        self._handle(types.SHUTDOWN, self._shut_down)
        self._editor.start_io(requests, responses)
        for project in self._projects.values():
            project.workspace.close()
        return 0 if self._was_shut_down else 1

    def _handle(self, method: str, handler: Callable[[Any], Any], options: object = None) -> None:
        # pygls sets attributes on a handler, which a method cannot have.
        self._editor.feature(method, options)(lambda params: handler(params))

    def _start(self, _params: object) -> None:
        # As for a command, the working directory is the root of a project that shows no other.
        with suppress(OSError):
            os.chdir(self._editor.workspace.root_path or os.sep)
        sys.path[:] = library_path()
        self._poll()

    def _shut_down(self, _params: object) -> None:
        self._was_shut_down = True
        self._unchecked.clear()

    def _opened(self, params: types.DidOpenTextDocumentParams) -> None:
        uri = params.text_document.uri
        if not uri.startswith("file:") or TOOL_FOLDERS.intersection(_file_of(uri).parts):
            return  # An untitled buffer, or a library.
        self._look_at_disk()
        self._add_document(uri)

    def _changed(self, params: types.DidChangeTextDocumentParams) -> None:
        if params.text_document.uri in self._documents:
            self._update_buffer(params.text_document.uri)

    def _closed(self, params: types.DidCloseTextDocumentParams) -> None:
        uri = params.text_document.uri
        if uri in self._documents:
            self._remove_document(uri)
            self._editor.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def _add_document(self, uri: str) -> None:
        file = _file_of(uri)
        root = _root_of(next(filter(Path.is_dir, file.parents)))
        if root not in self._projects:
            self._projects[root] = self._open_project(root)
        self._documents[uri] = Document(self._projects[root], file.relative_to(root).as_posix())
        self._update_buffer(uri)

    def _update_buffer(self, uri: str) -> None:
        project, path = self._documents[uri]
        project.edit(path, self._text_of(uri))
        self._check_soon(project, first=uri)

    def _remove_document(self, uri: str) -> None:
        document = self._documents.pop(uri)
        if document not in self._documents.values():  # It may also be open through a link.
            document.project.edit(document.path, None)
        self._check_soon(document.project)
        if not self._uris_in(document.project):
            self._projects.pop(document.project.root).workspace.close()

    def _uris_in(self, project: OpenProject) -> list[str]:
        return [uri for uri, document in self._documents.items() if document.project is project]

    def _poll(self) -> None:
        """Not every editor reports changes on disk, and none reports a switch of branch."""
        started_at = time.monotonic()
        changed = list(filter(OpenProject.has_changed_on_disk, self._projects.values()))
        seconds = max(_MIN_POLL_SECONDS, (time.monotonic() - started_at) / _MAX_SHARE_OF_POLLING)
        asyncio.get_running_loop().call_later(seconds, self._poll)
        if changed:
            self._reload(changed)
            self._move_to_new_roots()

    def _look_at_disk(self, _params: object = None) -> None:
        self._reload(filter(OpenProject.has_changed_on_disk, self._projects.values()))
        self._move_to_new_roots()

    def _reload(self, projects: Iterable[OpenProject]) -> None:
        for project in projects:
            project.reload()
            self._check_soon(project)

    def _move_to_new_roots(self) -> None:
        """A new settings file, or `git init`, can put an open file in another project."""
        root_of = cache(_root_of)
        for uri, document in list(self._documents.items()):
            folder = document.file.parent
            if folder.is_dir() and root_of(folder) != document.project.root:
                self._remove_document(uri)
                self._add_document(uri)

    def _check_soon(self, project: OpenProject, first: str | None = None) -> None:
        wanted = dict.fromkeys([first, *self._unchecked, *self._uris_in(project)])
        self._unchecked = [uri for uri in wanted if uri in self._documents]
        self._actions.clear()
        self._schedule()

    def _schedule(self) -> None:
        if self._next_check:
            self._next_check.cancel()
        self._next_check = asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._check_next)

    def _check_next(self) -> None:
        """Check one document, so that a new edit need not wait for all the others."""
        if not self._unchecked:
            for project in self._projects.values():
                project.tidy_up()
            return
        uri = self._unchecked.pop(0)
        version = self._editor.workspace.get_text_document(uri).version
        diagnostics = [shown for _, shown in self._diagnostics(uri)]
        params = types.PublishDiagnosticsParams(uri, diagnostics, version)
        self._editor.text_document_publish_diagnostics(params)
        self._schedule()

    def _diagnostics(self, uri: str) -> list[tuple[Finding, types.Diagnostic]]:
        document, lines = self._documents[uri], split_lines(self._text_of(uri))
        codec = self._editor.workspace.position_codec
        catalogue = document.project.workspace.catalogue
        return [
            (f, diagnostic(f, lines, codec, self._explanations.uri_of(f.rule, catalogue)))
            for f in self._findings(document)
        ]

    def _findings(self, document: Document) -> list[Finding]:
        project, path = document
        try:
            findings = project.findings_in(path)
        except ConfigError as error:
            rule, message = "invalid-config", f"invalid configuration: {error}"
        except Exception as error:
            rule, message = "internal-error", f"lintwell failed: {type(error).__name__}: {error}"
        else:
            self._errors_shown.pop(project.root, None)
            return findings
        finding = project.error_finding(rule, message, path)
        if self._errors_shown.get(project.root) != message:
            self._errors_shown[project.root] = message
            self._editor.window_show_message(
                types.ShowMessageParams(types.MessageType.Error, finding.message)
            )
        return [finding]

    def _code_actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        uri, kinds = params.text_document.uri, params.context.only
        is_wanted = not kinds or types.CodeActionKind.QuickFix in kinds
        if not is_wanted or uri not in self._documents or not self._diagnostics_in(params):
            return []
        self._look_at_disk()  # An edit of a closed file must fit it as it is now.
        project, offered = self._documents[uri].project, {}
        for finding, shown in self._diagnostics_in(params):
            key = uri, finding.order
            if key not in self._actions:
                self._actions[key] = list(actions_for(finding, project))
            for action in self._actions[key]:
                if not self._overwrites_other_buffer(action, project):
                    offered[repr(action)] = self._code_action(action, shown, project)
        return list(offered.values())

    def _overwrites_other_buffer(self, action: Action, project: OpenProject) -> bool:
        """Whether it edits an unsaved file of a nested project, which this one reads from disk."""
        edited = {project.root / path for path in action.texts}
        others = (d for d in self._documents.values() if d.project is not project)
        return any(d.file in edited and d.project.differs_from_disk(d.path) for d in others)

    def _diagnostics_in(
        self, params: types.CodeActionParams
    ) -> list[tuple[Finding, types.Diagnostic]]:
        lines = range(params.range.start.line, params.range.end.line + 1)
        pairs = self._diagnostics(params.text_document.uri)
        return [(finding, shown) for finding, shown in pairs if shown.range.start.line in lines]

    def _code_action(
        self, action: Action, shown: types.Diagnostic, project: OpenProject
    ) -> types.CodeAction:
        uris = {d.path: uri for uri, d in self._documents.items() if d.project is project}
        codec, changes = self._editor.workspace.position_codec, {}
        for path, (old, new) in action.texts.items():
            uri = uris.get(path) or (project.root / path).as_uri()
            shown_text = (
                self._text_of(uri).encode() if path in uris else project.workspace.tree.read(path)
            )
            newline = "\r\n" if b"\r\n" in shown_text else "\n"
            changes[uri] = list(text_edits(old, new, codec, newline))
        return types.CodeAction(
            action.title,
            types.CodeActionKind.QuickFix,
            diagnostics=[shown],
            is_preferred=action.is_fix,
            edit=self._workspace_edit(changes),
        )

    def _workspace_edit(self, changes: dict[str, list[types.TextEdit]]) -> types.WorkspaceEdit:
        """Name each buffer's version where the editor allows, so that it refuses a stale edit."""
        client = self._editor.client_capabilities.workspace
        if not (client and client.workspace_edit and client.workspace_edit.document_changes):
            return types.WorkspaceEdit(changes)
        edits = []
        for uri, in_file in changes.items():
            version = self._editor.workspace.get_text_document(uri).version
            document = types.OptionalVersionedTextDocumentIdentifier(uri, version)
            edits.append(types.TextDocumentEdit(document, in_file))
        return types.WorkspaceEdit(document_changes=edits)

    def _text_of(self, uri: str) -> str:
        return self._editor.workspace.get_text_document(uri).source


def _file_of(uri: str) -> Path:
    return resolve_folders(to_fs_path(uri) or os.sep)


def _root_of(folder: Path) -> Path:
    try:
        return find_root(folder, named=False)
    except OSError:
        return folder
