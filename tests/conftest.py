import os

import pytest
from hypothesis import HealthCheck, settings

from lintwell.core.catalogue import Catalogue
from support import Project

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    for name in list(os.environ):
        if name.startswith(("GIT_", "LINTWELL_")) or name in ("FORCE_COLOR", "NO_COLOR"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_COMPILE", "false")  # It is half the time of each install.
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "true")
    root = tmp_path.resolve() / "demo"
    root.mkdir()
    monkeypatch.chdir(root)
    return Project(root, capsys)


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue()
