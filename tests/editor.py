"""An editor for the tests and benchmarks of `lintwell lsp`, on python-lsp-jsonrpc's client."""

import queue
import subprocess
import sys
import threading
from itertools import count

from pylsp_jsonrpc.endpoint import Endpoint
from pylsp_jsonrpc.streams import JsonRpcStreamReader, JsonRpcStreamWriter

TIMEOUT = 120


class Editor:
    def __init__(self, root, *flags, capabilities=None):
        self.root = root
        self.texts, self.diagnostics, self.messages = {}, {}, []
        self._versions = count(1)
        self._published = queue.Queue()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([sys.executable, "-m", "lintwell", "lsp", *flags], **pipes)
        handlers = {
            "textDocument/publishDiagnostics": self._published.put,
            "window/showMessage": lambda params: self.messages.append(params["message"]),
        }
        self._server = Endpoint(handlers, JsonRpcStreamWriter(self.process.stdin).write)
        listen = JsonRpcStreamReader(self.process.stdout).listen
        threading.Thread(target=listen, args=[self._server.consume], daemon=True).start()
        self.request("initialize", {"rootUri": root.as_uri(), "capabilities": capabilities or {}})
        self._server.notify("initialized", {})

    def request(self, method, params=None):
        return self._server.request(method, params).result(TIMEOUT)

    def type(self, path, text=None):
        """Open the file, or replace its text, and wait for the answer to that."""
        text = (self.root / path).read_bytes().decode() if text is None else text
        document = {"uri": (self.root / path).as_uri(), "version": next(self._versions)}
        if path in self.texts:
            changes = {"textDocument": document, "contentChanges": [{"text": text}]}
            self._server.notify("textDocument/didChange", changes)
        else:
            opened = document | {"languageId": "python", "text": text}
            self._server.notify("textDocument/didOpen", {"textDocument": opened})
        self.texts[path] = text
        while self._take().get("version") != document["version"]:
            pass
        return self.shown(path)

    def save(self, path):
        self._server.notify("textDocument/didSave", self._document(path))

    def close(self, path):
        del self.texts[path]
        self._server.notify("textDocument/didClose", self._document(path))

    def shown(self, path):
        found = self.diagnostics.get((self.root / path).as_uri(), [])
        return [(item["code"], item["range"]["start"]["line"] + 1) for item in found]

    def wait_for(self, path, expected):
        """Return once the file shows these codes and lines. If it never does, fail."""
        while self.shown(path) != expected:
            self._take()

    def settle(self, path):
        """Wait until the other open files have been checked after an edit of this one."""
        waiting = {(self.root / other).as_uri() for other in self.texts if other != path}
        while waiting:
            waiting.discard(self._take()["uri"])

    def actions(self, path, line):
        position = {"line": line - 1, "character": 0}
        place = {"range": {"start": position, "end": position}, "context": {"diagnostics": []}}
        return self.request("textDocument/codeAction", self._document(path) | place)

    def edited(self, action, path):
        """Return a file's text after a code action."""
        text = self.texts.get(path) or (self.root / path).read_text()
        lines = text.split("\n")

        def offset(position):
            return sum(len(line) + 1 for line in lines[: position["line"]]) + position["character"]

        for edit in reversed(action["edit"]["changes"][(self.root / path).as_uri()]):
            start, end = offset(edit["range"]["start"]), offset(edit["range"]["end"])
            text = text[:start] + edit["newText"] + text[end:]
        return text

    def quit(self):
        """Return the server's exit status."""
        self.request("shutdown")
        self._server.notify("exit")
        return self.process.wait(TIMEOUT)

    def _document(self, path):
        return {"textDocument": {"uri": (self.root / path).as_uri()}}

    def _take(self):
        try:
            params = self._published.get(timeout=TIMEOUT)
        except queue.Empty:
            raise AssertionError(f"the server went quiet at {self.diagnostics}") from None
        self.diagnostics[params["uri"]] = params["diagnostics"]
        return params
