import pytest

from packs.agent_plugins.parts import TOOLS, skill, workflow


@pytest.fixture
def deploy(project):
    def deploy(text):
        return project.write(skill("deploy") | workflow("deploy", text))

    return deploy


@pytest.fixture
def tools(project):
    return project.write(TOOLS)
