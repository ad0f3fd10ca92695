code: LW605
severity: low
files: [workflow]
summary: No path from a workflow's start leads to a node or an ending.
what: |
  Every written edge is followed from `start_node`, and `default_error` counts as reached.
why: |
  It is dead text that readers and the agent still have to get through, or an edge that was meant
  for it goes elsewhere.
remedy: |
  Delete it, or add the edge.
limits: |
  It stays quiet where a target is worked out at run time, a node is of an unknown type, or the
  workflow is invalid.
advice: Connect or delete {count:node} in {path}
effort: {finding: 4}
bad:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
  skills/deploy/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: action, on_success: done}
    endings:
      done: {type: success}
      failed: {type: error}
good:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
  skills/deploy/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: action, on_success: done, on_failure: failed}
    endings:
      done: {type: success}
      failed: {type: error}
