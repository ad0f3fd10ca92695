"""A real `git commit`, through a real pre-commit that installs lintwell from a repository."""

import pytest
import yaml

from support import CYCLE, REPOSITORY, copy_of_lintwell, notebook, text_findings


def test_the_manifest_is_valid_and_has_a_hook_for_each_rule(project, catalogue):
    manifest = REPOSITORY / ".pre-commit-hooks.yaml"
    assert project.python("-m", "pre_commit", "validate-manifest", manifest).status == 0
    assert {hook["id"] for hook in yaml.safe_load(manifest.read_text("utf-8"))} == {
        "lintwell",
        "lintwell-new",
        "lintwell-score",
        "lintwell-ui",
        "lintwell-logseq",
        *(f"lintwell-{name}" for name in catalogue.rules),
    }


@pytest.mark.slow
def test_a_commit_is_refused_for_what_flake8_shows(project, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "store"))
    repository = copy_of_lintwell(project, tmp_path / "lintwell")
    revision = project.git("rev-parse", "HEAD", cwd=repository).out.strip()
    suffixes = ("", "-module-size", "-score", "-new", "-missing-import")
    hooks = [{"id": f"lintwell{suffix}"} for suffix in suffixes]
    config = {"repos": [{"repo": str(repository), "rev": revision, "hooks": hooks}]}
    project.write({**CYCLE, "shop/tax.py": "", ".pre-commit-config.yaml": yaml.safe_dump(config)})
    assert project.commit().python("-m", "pre_commit", "install").status == 0

    refused = project.write(CYCLE).git("commit", "--all", "--message", "Close a cycle")
    output = refused._replace(out=refused.err)
    outcomes = [line.rpartition(".")[2] for line in output.lines if "......" in line]
    assert refused.status == 1
    assert outcomes == ["Failed", "Passed", "Passed", "Failed", "Passed"], refused.err
    [in_flake8] = text_findings(project.flake8("shop/tax.py"))
    told_once = (*in_flake8[:-1], f"{in_flake8[-1]} (also at shop/cart.py:1)")
    assert text_findings(output) == [in_flake8, told_once]
    assert "`lintwell baseline` accepts them" in output.out
    assert "Fix first" in output.out

    everything = project.python("-m", "pre_commit", "run", "--all-files")
    summary = project.write({"hooks.out": everything.out}).lintwell("summarize", "hooks.out")
    assert summary == project.lintwell("report")

    project.write({"shop/tax.py": "RATE = 2\n"})
    assert project.git("commit", "--all", "--message", "Add a rate").status == 0
    project.git("rm", "shop/tax.py")
    assert (
        project.git("commit", "--message", "Only delete").err.count("shop/cart.py:1:1: LW112") == 2
    )
    project.git("reset", "--hard")
    project.write({".claude/skills/tax/SKILL.md": "No frontmatter."}).git("add", ".claude")
    assert project.git("commit", "--message", "Add a skill").err.count(": LW601") == 2

    project.git("reset", "--hard")
    project.write({"study.ipynb": notebook("!ls", "from shop.tax import VAT")}).git("add", ".")
    assert project.git("commit", "--message", "Only a notebook").err.count("LW112 cell 2:") == 3
    project.write({"study.ipynb": notebook("!ls", "from shop.tax import RATE")}).git("add", ".")
    assert project.git("commit", "--message", "Study the rate").status == 0
    renamed = project.write({"shop/tax.py": "VAT = 2\n"}).git("commit", "-am", "Rename the rate")
    assert renamed.status == 1
    assert "study.ipynb:14:6: LW112 cell 2: `shop.tax` has no `RATE`" in renamed.err
