code: LW613
severity: low
kind: advice
files: [workflow]
default: false
summary: Nodes in several workflows have the same form.
what: |
  Two nodes of the same type are compared on the points below. They are alike if they earn 80% of
  the possible points, and nearly identical at 95%. Each group gets one finding, on its first node.

  - Action nodes earn 25 points for the same number of actions (15 if it differs by one), 30 times
    the share of action types that they have in common, and 15 if both or neither has `on_failure`.
  - Conditionals earn 30 points for the same type of condition, and 10 for the same `audit`.
  - Prompts earn 25 points for the same number of responses (15 if it differs by one).
why: |
  The nodes may be copies of steps that belong in one shared subflow.
remedy: |
  If the nodes do the same thing, move them to `subflows/`.
limits: |
  The rule compares structure, not meaning: any two prompts with the same number of responses are
  alike. That is why it is off by default.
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
