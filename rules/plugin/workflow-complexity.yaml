code: LW606
severity: medium
kind: advice
files: [workflow]
options:
  limit: {type: number, default: 10, help: The highest complexity that a workflow may have.}
  tolerance: {type: number, default: 10, help: The percentage by which an old finding may grow and stay old.}
summary: A workflow has too many paths.
what: |
  A workflow's cyclomatic complexity is edges - (nodes + endings) + 2. Every edge counts, even if
  two edges lead to the same target.
why: |
  An agent follows a workflow by reading it, and loses its way as the branches multiply. If the mean
  complexity is above 10, the scorecard gives its lowest mark for maintainability.
remedy: |
  Split the workflow into one for each phase of the skill.
advice: Split {count:workflow} of {plugin}
measure: "a complexity of {value}"
effort: {finding: 30, unit: 3}
bad:
  lintwell.toml: |
    rules.workflow-complexity.limit = 1
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
  skills/deploy/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: action, on_success: done, on_failure: done}
    endings:
      done: {type: success}
good:
  lintwell.toml: |
    rules.workflow-complexity.limit = 1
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
