"""The action's own steps, on an imitation of what GitHub checks out and sets."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
import yaml

from support import CYCLE, REPOSITORY, lines_of

ACTION = yaml.safe_load((REPOSITORY / "action.yml").read_text("utf-8"))
pytestmark = pytest.mark.skipif(os.name != "posix", reason="imitates a Linux runner")


class Runner:
    def __init__(self, project, folder):
        self.project, self.folder = project, folder
        self.action = folder / "action"
        self.workspace, self.temp = folder / "workspace", folder / "temp"
        project.write({**CYCLE, "shop/tax.py": "a = 1", "old.py": lines_of(600)}).commit()
        project.git("config", "uploadpack.allowAnySHA1InWant", "true")
        project.git("branch", "--move", "trunk")
        project.git("checkout", "-b", "work")
        project.write({**CYCLE, "yaml.py": "raise SystemExit(9)  # noqa"}).commit()
        project.write({"notes.txt": ""}).commit().git("checkout", "trunk")
        project.write({"later.py": lines_of(600, "y")}).commit().git("checkout", "-b", "merged")
        project.git("merge", "work")
        self.temp.mkdir()

    def sha(self, name):
        return self.project.git("rev-parse", name).out.strip()

    @property
    def pull_request(self):
        return {
            "pull_request": {"base": {"sha": self.sha("trunk")}, "head": {"sha": self.sha("work")}}
        }

    def run(self, branch, event, *, install=False, **inputs):
        origin = self.project.root.as_uri()
        self.project.git("clone", "--depth=1", "--branch", branch, origin, self.workspace)
        (self.temp / "event.json").write_text(json.dumps(event))
        values = {f"inputs.{name}": spec["default"] for name, spec in ACTION["inputs"].items()}
        values |= {f"inputs.{name.replace('_', '-')}": value for name, value in inputs.items()}
        values["steps.python.outputs.python-path"] = sys.executable
        steps = [step for step in ACTION["runs"]["steps"] if "run" in step]
        if not install:
            (self.temp / "lintwell").symlink_to(Path(sys.executable).parent.parent)
        for step in steps if install else steps[-1:]:
            done = self._step(step, values)
        return done

    def _step(self, step, values):
        environment = {
            **{
                k: re.sub(r"\$\{\{ (\S+) }}", lambda m: values[m[1]], v)
                for k, v in step["env"].items()
            },
            "RUNNER_TEMP": str(self.temp),
            "GITHUB_ACTION_PATH": str(self.action),
            "GITHUB_EVENT_PATH": str(self.temp / "event.json"),
            "GITHUB_OUTPUT": str(self.temp / "output"),
            "GITHUB_STEP_SUMMARY": str(self.temp / "summary"),
        }
        shell = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        return self.project.run(*shell, cwd=self.workspace, env=environment)

    @property
    def outputs(self):
        return dict(line.split("=", 1) for line in (self.temp / "output").read_text().splitlines())


@pytest.fixture
def runner(project, tmp_path):
    return Runner(project, tmp_path)


def annotated_paths(run):
    return re.findall(r"^::\w+ file=([^,]+),", run.out, re.MULTILINE)


def test_a_pull_request_fails_for_what_it_adds(runner, wheel):
    runner.action = wheel  # The step gives the path to pip, which would build the same wheel.
    run = runner.run("merged", runner.pull_request, install=True)
    assert (run.status, annotated_paths(run)) == (1, ["shop/tax.py"]), run.err
    assert runner.outputs.keys() == ACTION["outputs"].keys()
    assert 0 < float(runner.outputs["score"]) < 100
    assert len(json.loads(Path(runner.outputs["sarif"]).read_text())["runs"][0]["results"]) == 4
    assert "2 new findings, 0 fixed" in (runner.temp / "summary").read_text()
    assert runner.project.git("status", "--porcelain", "--ignored", cwd=runner.workspace).out == ""


@pytest.mark.parametrize("way", ["the branch itself", "a push", "a merge queue", "a named base"])
@pytest.mark.slow
def test_the_base_is_found_from_other_checkouts(runner, way):
    branch, event, inputs = {
        "the branch itself": ("work", runner.pull_request, {}),
        "a push": ("work", {"before": runner.sha("work~2")}, {}),
        "a merge queue": ("merged", {"merge_group": {"base_sha": runner.sha("trunk")}}, {}),
        "a named base": ("work", {}, {"base": "trunk"}),
    }[way]
    assert annotated_paths(runner.run(branch, event, **inputs)) == ["shop/tax.py"]


@pytest.mark.parametrize(("min_score", "status"), [("1", 0), ("99.9", 1), ("1; exit 0", 2)])
@pytest.mark.slow
def test_only_a_low_score_fails_the_run(runner, min_score, status):
    run = runner.run("merged", runner.pull_request, fail_on_new="false", fail_under=min_score)
    assert run.status == status


@pytest.mark.parametrize(("level", "status"), [("defect", 1), ("high", 0)])
def test_the_input_says_which_findings_fail(runner, level, status):
    assert runner.run("merged", runner.pull_request, fail_on=level).status == status


def test_a_base_that_cannot_be_fetched_names_the_remedy(runner):
    run = runner.run("work", {}, base="gone")
    assert (run.status, run.out[:7], "fetch-depth: 0" in run.out) == (2, "::error", True)


@pytest.mark.parametrize("source", ["https://github.com/example/lintwell@" + "a" * 40, None])
@pytest.mark.slow
def test_the_checkers_of_workflows_accept_the_action_and_what_init_writes(project, source):
    project.lintwell("init", *(["--source", source] if source else []))
    workflows = [".github/workflows/lintwell.yml", REPOSITORY / ".github/workflows/ci.yml"]
    schema = [sys.executable, "-m", "check_jsonschema", "--builtin-schema"]
    commands = [
        [*schema, "vendor.github-actions", REPOSITORY / "action.yml"],
        [*schema, "vendor.github-workflows", *workflows],
        [shutil.which("zizmor"), "--offline", REPOSITORY / "action.yml", *workflows],
        *([["actionlint", *workflows]] if shutil.which("actionlint") else []),
    ]
    for run in (project.run(*command) for command in commands):
        assert run.status == 0, run.out + run.err
