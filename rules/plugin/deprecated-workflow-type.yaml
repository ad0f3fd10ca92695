code: LW607
severity: low
kind: advice
files: [workflow]
summary: A workflow uses a type that its library has replaced.
what: |
  Each `type` in a workflow is looked up by its exact name in `rules/data/workflow-types.yaml`. The
  scorecard counts a deprecated type once for each skill workflow that uses it.
why: |
  Later versions of the library do not define the type, so the workflow cannot move to them.
remedy: |
  Write the replacement that the message names, and pin the library to version 3 or later.
fix: "The fix writes the new type and its keys, unless the replacement needs a decision from you. It does not change the library pin."
advice: Replace {count:use} of deprecated types in {plugin}
effort: {finding: 0.5}
bad:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
  skills/deploy/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: action, actions: [{type: git_pull}], on_success: done}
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
      ship: {type: action, actions: [{type: git_ops_local, operation: pull}], on_success: done}
    endings:
      done: {type: success}
