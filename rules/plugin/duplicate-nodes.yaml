code: LW613
severity: low
files: [workflow]
default: false
summary: Nodes in several workflows have the same form.
what: |
  Two nodes of one type are alike if they earn 80% of the points that are possible, and nearly
  identical at 95%. Each group gets one finding, on its first node.

  - Actions: 25 for as many actions (15 if off by one), 30 times the share of their types that both
    have, and 15 if both or neither has `on_failure`.
  - Conditionals: 30 for the same type of condition, and 10 for the same `audit`.
  - Prompts: 25 for as many responses (15 if off by one).
why: |
  They may be one subflow that was copied.
remedy: |
  If they do the same, move them to `subflows/`.
limits: |
  It compares form and not meaning: any two prompts with as many responses are alike. So it is off
  until selected.
advice: See whether `{symbol}` and the nodes like it can share a subflow
effort: {finding: 20}
bad:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
  skills/rollback/SKILL.md: |
    ---
    name: rollback
    description: Undoes a release.
    ---
  skills/deploy/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: action, on_success: done}
    endings:
      done: {type: success}
  skills/rollback/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: action, on_success: done}
    endings:
      done: {type: success}
good:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
  skills/rollback/SKILL.md: |
    ---
    name: rollback
    description: Undoes a release.
    ---
  skills/deploy/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: action, on_success: done}
    endings:
      done: {type: success}
  skills/rollback/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: user_prompt, on_response: {ok: done}}
    endings:
      done: {type: success}
