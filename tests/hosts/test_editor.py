"""A real python-lsp-server, set up as docs/editors.md says."""

import queue
import re
import subprocess
import sys
import threading

import pytest
from pylsp_jsonrpc.streams import JsonRpcStreamReader, JsonRpcStreamWriter

from support import CYCLE

SETTINGS = {"pylsp": {"plugins": {"flake8": {"enabled": True, "select": ["LW"]}}}}


@pytest.mark.slow
def test_a_cycle_is_marked_as_it_is_typed_and_cleared_again(project):
    project.write({**CYCLE, "shop/tax.py": "RATE = 1\n"}).commit()
    uri = (project.root / "shop/tax.py").as_uri()
    received = queue.Queue()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "pylsp"], **pipes) as server:
        listen = JsonRpcStreamReader(server.stdout).listen
        threading.Thread(target=listen, args=[received.put], daemon=True).start()

        def send(method, params, **more):
            message = {"jsonrpc": "2.0", "method": method, "params": params, **more}
            JsonRpcStreamWriter(server.stdin).write(message)

        def next_diagnostics():
            while "diagnostics" not in (params := received.get(timeout=120).get("params", {})):
                pass
            ours = [item for item in params["diagnostics"] if re.match("LW", item.get("code", ""))]
            return [(item["code"], item["range"]["start"]["line"]) for item in ours]

        try:
            send("initialize", {"rootUri": project.root.as_uri(), "capabilities": {}}, id=1)
            send("workspace/didChangeConfiguration", {"settings": SETTINGS})
            document = {"uri": uri, "version": 1}
            send(
                "textDocument/didOpen",
                {"textDocument": {**document, "text": "\nimport shop.cart\n"}},
            )
            assert next_diagnostics() == [("LW102", 1)]
            send(
                "textDocument/didChange",
                {"textDocument": document, "contentChanges": [{"text": "a = 1\n"}]},
            )
            assert next_diagnostics() == []
        finally:
            server.kill()
