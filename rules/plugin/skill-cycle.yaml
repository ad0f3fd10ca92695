code: LW612
severity: medium
kind: advice
files: [workflow]
summary: Skills depend on each other in a cycle.
what: |
  A skill depends on another skill if one of its workflows invokes that skill, or refers to a file
  inside it. Each such line that is part of a cycle is reported.
why: |
  The agent can loop for ever, and neither skill can be used or changed alone.
remedy: |
  Move what both skills need into a separate skill or subflow.
advice: Break the cycle between {among}
effort: {finding: 30}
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
      ship: {type: action, actions: [{type: invoke_skill, skill: rollback}], on_success: done}
    endings:
      done: {type: success}
  skills/rollback/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: action, actions: [{type: invoke_skill, skill: deploy}], on_success: done}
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
      ship: {type: action, actions: [{type: invoke_skill, skill: rollback}], on_success: done}
    endings:
      done: {type: success}
  skills/rollback/workflow.yaml: |
    start_node: ship
    nodes:
      ship: {type: action, on_success: done}
    endings:
      done: {type: success}
