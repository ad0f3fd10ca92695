import pytest

ALL = 'languages = ["javascript", "typescript", "go", "java"]\n'


@pytest.fixture
def project(project):
    """A project with every language switched on. `more` adds to its settings."""
    project.more = lambda text: project.configure(ALL + text)
    return project.configure(ALL)
