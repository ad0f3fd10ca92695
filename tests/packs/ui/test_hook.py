import pytest

from support import copy_of_lintwell, text_findings


@pytest.mark.slow
def test_the_hook_of_a_pack_installs_its_extra(project, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "store"))
    repository = copy_of_lintwell(project, tmp_path / "lintwell")
    project.write({"page.html": "<img>"}).commit()
    run = project.python("-m", "pre_commit", "try-repo", repository, "lintwell-ui")
    assert text_findings(run) == text_findings(project.lintwell("check", "--select", "LW7")) != []
