code: LW605
severity: low
kind: advice
files: [workflow]
summary: No path from a workflow's start leads to a node or an ending.
what: |
  The rule follows every edge from `start_node`, and reports the nodes and endings that it never
  reaches. The `default_error` node counts as reached.
why: |
  Either the node is dead text that people and the agent still have to read, or an edge that was
  meant for it goes elsewhere.
remedy: |
  Delete the node, or add the missing edge.
limits: |
  The rule reports nothing in a workflow that is invalid, computes a target at run time, or has a
  node of an unknown type.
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
