code: LW604
severity: high
urgent: true
guards-fixes: true
files: [workflow, gateway]
summary: A workflow cannot be run.
what: |
  It is not valid YAML, has a key twice, has no nodes, start node or way to an ending, or names a target that does
  not exist. A target with `${` in it is worked out at run time, and is left alone. A gateway's
  routing table must be valid YAML with a list of rules.
why: |
  The agent stops, or guesses, in the middle of a task.
remedy: |
  Correct the YAML or the name.
limits: |
  YAML in a workflow's place that has `jobs` or `steps` and no nodes is taken for another tool's.
advice: Fix {path}
effort: {finding: 5}
bad:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
  skills/deploy/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: action, on_success: dnoe}
    endings:
      done: {type: success}
good:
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
