import re

import pytest
import yaml

from packs.agent_plugins.builders import GATEWAY, chain, skill, workflow


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "no mapping of `nodes`"),
        ("nodes:\n  a: {type: action\n  b: 1\n", 3, "not valid YAML"),
        ("name: x\nnodes: {a: {type: action}}", 1, "no `start_node`"),
        ("nodes: {ship: {type: action}}\nstart_node: shop", 2, "did you mean 'ship'"),
        ("start_node: a\nnodes:\n  a:\n    on_success: gone", 4, "unknown target 'gone'"),
        ("start_node: a\nnodes:\n  a: {}\n  a: {}", 4, "there twice"),
        ("start_node: a\nnodes: *a", 2, "no anchor"),
        ("start_node: a\nnodes: \x01", 2, "not valid YAML"),
    ],
    ids=range(8),
)
def test_invalid_workflows(deploy, text, line, words):
    (finding,) = deploy(text).findings()
    assert (finding["rule"], finding["line"]) == ("invalid-workflow", line)
    assert words in finding["message"]


def test_a_ci_job_that_a_skill_ships_is_no_workflow(project):
    project.write({**skill("deploy"), "skills/deploy/workflows/ci.yml": "on: push\njobs: {}"})
    assert (project.findings(), project.report()["score"]) == ([], None)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(40))
DEEP_BY_ALIAS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2000))


@pytest.mark.parametrize("text", [BOMB, DEEP_BY_ALIAS, "a: " + "[" * 100_000], ids=range(3))
def test_huge_or_deeply_nested_yaml_is_refused(project, text):
    project.write(
        {"skills/a/SKILL.md": f"---\n{text}\n---\n", **workflow("a", text), GATEWAY: text}
    )
    result = project.findings()
    assert [finding["code"] for finding in result] == ["LW604", "LW601", "LW604"]
    assert all(re.search("too large|deep|depth", f["message"]) for f in result)


@pytest.mark.parametrize(
    "style", [{"default_flow_style": True}, {"default_style": '"'}, {"canonical": True}], ids=str
)
def test_yaml_style_and_encoding_make_no_difference(project, style):
    fields = {"name": "deploy", "description": 'Use for "go".'}
    nodes = yaml.safe_load(chain(12, forks=12, described=5, action="read_file", version="1.10"))

    def report(encode_file, **style):
        frontmatter = yaml.safe_dump(fields, **style).replace("---\n", "")
        files = {"skills/deploy/SKILL.md": f"---\n{frontmatter}---\n[a](a.md)\n## Phase 1: Go\n"}
        files |= workflow("deploy", yaml.safe_dump(nodes, **style)) | skill("undo", 'Use for "go".')
        result = project.write({path: encode_file(text) for path, text in files.items()}).report()
        (plugin,) = result["plugins"]
        messages = sorted(finding["message"] for finding in result["findings"])
        return messages, result["scorecards"], plugin["skills"], plugin["workflows"]

    restyled = report(lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), **style)
    assert restyled == report(str)
