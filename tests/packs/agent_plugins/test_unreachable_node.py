import pytest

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


def test_every_kind_of_edge_is_followed_and_counted(deploy):
    project = deploy(EVERY_EDGE).configure("rules.workflow-complexity.limit = 0")
    assert project.places("invalid-workflow,unreachable-node") == marked(project)
    (finding,) = project.findings("--select", "workflow-complexity")
    assert finding["value"] == 23 - 22 + 2


@pytest.mark.parametrize(("old", "new"), [("else: d", "else: '${next}'"), ("goal_seek", "novel")])
def test_what_cannot_be_followed_leaves_reachability_unknown(deploy, old, new):
    assert deploy(EVERY_EDGE.replace(old, new)).places("invalid-workflow,unreachable-node") == []
