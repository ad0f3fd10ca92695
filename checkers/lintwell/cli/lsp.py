"""`lintwell lsp`, the language server, on standard input and output."""

import gc
import os
from argparse import Namespace
from importlib.util import find_spec

from lintwell.core.model.errors import LintwellError
from lintwell.core.project.installation import install_command, installation


def run(arguments: Namespace) -> int:
    if not find_spec("pygls"):
        command = install_command("lsp", installation())
        raise LintwellError(f"the language server needs the `lsp` extra: {command}")
    from lintwell.lsp.server import Server

    # The protocol gets streams of its own. A stray `print` would corrupt it, and a worker process
    # would wait for ever to close a standard input that another thread is reading.
    requests, responses = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    server = Server(use_cache=not arguments.no_cache, jobs=arguments.jobs)
    gc.freeze()  # The server collects its garbage often, and the imported code is none.
    return server.serve(requests, responses)
