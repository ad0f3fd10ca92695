code: LW608
severity: medium
kind: advice
files: [workflow]
summary: The workflows of one plugin disagree on their library or their version.
what: |
  Each workflow's library pin is compared with the pin in `.hiivmind/blueprint/config.yaml` or
  `BLUEPRINT_LIB_VERSION.yaml`. Without such a pin, the workflows are compared with each other. The
  `version` of each skill workflow is also compared with the others, at low severity. The most
  common value is assumed to be right, and the newer one wins a tie. Placeholders are skipped.
why: |
  The same type can mean different things in two workflows of one plugin.
remedy: |
  Give all the workflows the same value.
advice: Give the workflows of {plugin} the same {what}
effort: {finding: 10}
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
    definitions: {source: acme/library@v3.0.0}
    start_node: ship
    nodes:
      ship: {type: action, on_success: done}
    endings:
      done: {type: success}
  skills/rollback/workflow.yaml: |
    definitions: {source: acme/library@v2.0.0}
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
    definitions: {source: acme/library@v3.0.0}
    start_node: ship
    nodes:
      ship: {type: action, on_success: done}
    endings:
      done: {type: success}
  skills/rollback/workflow.yaml: |
    definitions: {source: acme/library@v3.0.0}
    start_node: ship
    nodes:
      ship: {type: action, on_success: done}
    endings:
      done: {type: success}
