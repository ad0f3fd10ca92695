import re
import textwrap

import pytest
import yaml

from packs.agent_plugins.parts import GATEWAY, chain, flow, gateway, skill
from support import marked

EVERY_EDGE = """
    start_node: act
    default_error: fallback
    nodes:
      act: {type: action, on_success: old_if, on_failure: new_if}
      old_if: {type: conditional, branches: {true: ask, false: ask, other: refer}}
      new_if: {type: conditional, on_true: gate, on_false: confirm, on_unknown: gated}
      ask: {type: user_prompt, on_response: {yes: {next_node: seek}, no: sub}}
      refer: {type: reference, next_node: done}
      sub: {type: reference, transitions: {on_success: done, on_failure: inline}}
      gate: {type: validation_gate, on_valid: done, on_invalid: done}
      confirm: {type: confirm, on_confirmed: {next_node: a}, on_declined: {next_node: b}}
      gated: {type: gated_action, when: [{condition: x, next_node: c}], else: d}
      seek: {type: goal_seek, goals: [{starting_node: e}], on_complete: f, on_budget_exceeded: g}
      inline: {type: ending, outcome: error}
      stray: {type: action, on_success: lost}  # HIT
    endings:
      {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, fallback: {}, done: {recovery: lost},
       lost: {}}  # HIT
"""


@pytest.fixture
def deploy(project):
    def deploy(text):
        return project.write(skill("deploy") | flow("deploy", text))

    return deploy


def test_every_kind_of_edge_is_followed_and_counted(deploy):
    project = deploy(EVERY_EDGE).configure("rules.workflow-complexity.limit = 0")
    assert project.places("invalid-workflow,unreachable-node") == marked(project)
    (finding,) = project.findings("--select", "workflow-complexity")
    assert finding["value"] == 23 - 22 + 2


@pytest.mark.parametrize(("old", "new"), [("else: d", "else: '${next}'"), ("goal_seek", "novel")])
def test_what_cannot_be_followed_leaves_reachability_unknown(deploy, old, new):
    assert deploy(EVERY_EDGE.replace(old, new)).places("invalid-workflow,unreachable-node") == []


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
def test_a_bomb_is_refused(project, text):
    project.write({"skills/a/SKILL.md": f"---\n{text}\n---\n", **flow("a", text), GATEWAY: text})
    found = project.findings()
    assert [finding["code"] for finding in found] == ["LW604", "LW601", "LW604"]
    assert all(re.search("too large|deep|depth", f["message"]) for f in found)


@pytest.mark.parametrize(
    "style", [{"default_flow_style": True}, {"default_style": '"'}, {"canonical": True}], ids=str
)
def test_the_way_of_writing_makes_no_difference(project, style):
    fields = {"name": "deploy", "description": 'Use for "go".'}
    nodes = yaml.safe_load(chain(12, forks=12, described=5, action="read_file", version="1.10"))

    def report(dress, **style):
        head = yaml.safe_dump(fields, **style).replace("---\n", "")
        files = {"skills/deploy/SKILL.md": f"---\n{head}---\n[a](a.md)\n## Phase 1: Go\n"}
        files |= flow("deploy", yaml.safe_dump(nodes, **style)) | skill("undo", 'Use for "go".')
        found = project.write({path: dress(text) for path, text in files.items()}).report()
        (plugin,) = found["plugins"]
        messages = sorted(finding["message"] for finding in found["findings"])
        return messages, found["scorecards"], plugin["skills"], plugin["workflows"]

    assert report(lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), **style) == report(
        str
    )


def test_deprecated_types_are_matched_whole(deploy):
    project = deploy(
        """
        initial_state: {type: read_file}
        start_node: a
        nodes:
          a:
            type: action
            actions:
              - type: file_exists_check  # type: read_file
              - type: "read_file"  # HIT
              - {type: set_state, value: read_file}  # HIT
              - type: log_event  # lintwell: ignore[deprecated-workflow-type]
              - condition: {type: flag_set}  # HIT
        """
    )
    assert project.places("deprecated-workflow-type") == marked(project)
    assert '`state_check` with `operator: "true"`' in project.findings()[-1]["message"]


def test_pins_and_versions(project):
    pins = {
        "a": {"source": "acme/lib@v3.0.0"},
        "b": {"source": "acme/lib", "version": "3.0"},
        "c": {"source": "acme/lib", "version": "{lib_version}"},
        "d": {"source": "acme/lib@v2.0.0"},
    }
    for name, pin in pins.items():
        version = "2.0.0" if name == "a" else "1.0.0"
        project.write(skill(name) | flow(name, chain(version=version, definitions=pin)))
    assert project.places("LW6") == ["skills/a/workflow.yaml:1", "skills/d/workflow.yaml:3"]
    project.write({".hiivmind/blueprint/config.yaml": "lib_version: v2.0.0\nschema_version: '2.3'"})
    assert [place[7] for place in project.places("LW6")] == ["a", "a", "b"]


def test_routes(project):
    for name in ("named", "invoked", "HIT"):
        project.write(skill(name))
    project.write(gateway("named", "go", "show_help", "other:skill", "dead # HIT"))
    door = """
        start_node: go
        nodes:
          go:
            actions:
              - {type: invoke_skill, skill: invoked}
              - {type: invoke_skill, skill: "${chosen}"}
              - {type: invoke_skill, skill: gone}  # HIT
    """
    project.write({"commands/ops/workflow.yaml": textwrap.dedent(door)})
    assert project.places("dead-route,unrouted-skill") == marked(project)


def test_a_skill_cycle_by_invocation_and_by_reference(project):
    nodes = {
        "a": "{type: action, actions: [{type: invoke_skill, skill: b}]}  # HIT",
        "b": "{type: reference, doc: ../a/SKILL.md}  # HIT",
        "c": "{actions: [{type: invoke_skill, skill: a}, {type: invoke_skill, skill: c}]}",
    }
    for name, node in nodes.items():
        project.write(skill(name) | flow(name, f"start_node: n\nnodes:\n  n: {node}"))
    assert project.places("skill-cycle") == marked(project)


def test_duplicate_nodes_come_as_one_group(project):
    for name in "abc":
        project.write(skill(name) | flow(name, chain(40)))
    project.write(skill("d") | flow("d", chain(40, action="other")))
    (finding,) = project.findings("--select", "duplicate-nodes")
    assert "120 action nodes in 3 workflows are nearly identical" in finding["message"]
