import os

import pytest

from packs.agent_plugins.builders import SAMPLE_PLUGIN, skill, workflow


@pytest.fixture
def deploy(project):
    """Return a function that writes the skill `deploy` with the given YAML as its workflow."""

    def deploy(text):
        return project.write(skill("deploy") | workflow("deploy", text))

    return deploy


@pytest.fixture
def tools(project, tmp_path, monkeypatch):
    monkeypatch.setenv(
        "HF_HOME", os.environ.get("HF_HOME", os.path.expanduser("~/.cache/huggingface"))
    )
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    return project.write(SAMPLE_PLUGIN)
