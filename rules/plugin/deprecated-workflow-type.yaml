code: LW607
severity: low
files: [workflow]
summary: A workflow uses a type that its library has replaced.
what: |
  Each `type` is looked up, whole, in `rules/data/workflow-types.yaml`. The scorecard counts each
  type once for each skill workflow that uses it.
why: |
  Later versions of the library do not define it, so the workflow is held to an old one.
remedy: |
  Write the replacement that the message names, and pin the library to version 3 or later.
fix: "It writes the replacement and its keys, unless that takes judgment. The library pin stays."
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
