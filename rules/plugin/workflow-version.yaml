code: LW608
severity: medium
files: [workflow]
summary: The workflows of one plugin disagree on their library or their version.
what: |
  Library pins are compared with the one in `.hiivmind/blueprint/config.yaml` or
  `BLUEPRINT_LIB_VERSION.yaml`, or else with each other. The `version` of each skill workflow is
  compared with the others', at low severity. The commonest value is taken to be right, and of two
  that are as common, the newer. Placeholders are skipped.
why: |
  One type can mean different things in two workflows of the same plugin.
remedy: |
  Bring them to one value.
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
