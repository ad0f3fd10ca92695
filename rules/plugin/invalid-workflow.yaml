code: LW604
severity: high
kind: defect
urgent: true
guards-fixes: true
files: [workflow, gateway]
summary: A workflow cannot be run.
what: |
  A workflow is reported if it is not valid YAML, repeats a key, has no nodes, has no start node,
  has no path to an ending, or names a target that does not exist. A target that contains `${` is
  computed at run time, so it is not checked. A gateway's routing table must be valid YAML with a
  list of rules.
why: |
  The agent stops, or guesses, in the middle of a task.
remedy: |
  Correct the YAML or the name.
limits: |
  A YAML file that has `jobs` or `steps` and no nodes is assumed to belong to another tool, even if
  it is where a workflow would be.
advice: "Fix {path}: {message}"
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
