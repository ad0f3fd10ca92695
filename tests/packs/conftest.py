import sys

import pytest


@pytest.fixture
def uninstall(monkeypatch):
    def hide():
        for library in ("edn_format", "tinycss2", "json5"):
            monkeypatch.setitem(sys.modules, library, None)

    return hide
