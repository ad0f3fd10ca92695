import gc
import json
import os
import subprocess
import sys
from importlib import metadata

import pytest
from hypothesis import HealthCheck, settings

from chromium import CHROMIUM
from lintwell.core.catalogue import Catalogue
from support import Project, copy_of_sources

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As the command does. Searching pytest's heap for garbage costs more than most checks."""
    gc.freeze()
    gc.set_threshold(100_000, 50, 100)


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    for name in list(os.environ):
        if name.startswith(("GIT_", "LINTWELL_")) or name in ("FORCE_COLOR", "NO_COLOR"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("LINTWELL_STRICT", "1")
    monkeypatch.setenv("PIP_COMPILE", "false")  # It is half the time of each install.
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "true")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    root = tmp_path.resolve() / "demo"
    root.mkdir()
    monkeypatch.chdir(root)
    return Project(root, capsys)


@pytest.fixture
def installed_from(monkeypatch):
    """A function that sets pip's record of where lintwell came from. An index leaves none."""
    read_text = metadata.PathDistribution.read_text

    def set_record(record):
        def read(distribution, name):
            if name == "direct_url.json":
                return record and json.dumps(record)
            return read_text(distribution, name)

        monkeypatch.setattr(metadata.PathDistribution, "read_text", read)

    return set_record


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue()


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built by way of the sdist. Its users share one worker, so that it is built once."""
    checkout = copy_of_sources(tmp_path_factory.mktemp("checkout"))
    subprocess.run([sys.executable, "-m", "build", checkout], check=True)
    (built,) = (checkout / "dist").glob("*.whl")
    return built


@pytest.hookimpl(tryfirst=True)  # Before xdist reads the groups.
def pytest_collection_modifyitems(items):
    for item in items:
        if "wheel" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
            item.add_marker(pytest.mark.xdist_group("wheel"))


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, project):
    """Opens what a command writes. Any error, dialog or further request fails the test."""
    trouble = []

    def visit(*command, address="", **options):
        file = project.root.parent / "page.html"
        assert project.lintwell(*(command or ["report"]), "--format=html", "-o", file).status == 0
        page = browser.new_page(**{"viewport": {"width": 1280, "height": 720}, **options})
        page.set_default_timeout(20_000)
        pages = {path.as_uri() for path in file.parent.glob("*.html")}
        page.on("request", lambda sent: sent.url in pages or trouble.append(sent.url))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda what: trouble.append(str(what)))
        page.goto(file.as_uri() + address)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert trouble == []
