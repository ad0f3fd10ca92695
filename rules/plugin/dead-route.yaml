code: LW610
severity: high
kind: defect
urgent: true
files: [gateway, workflow]
summary: A gateway's route leads to nothing.
what: |
  A gateway is a command that routes requests to skills. The `action` of each of its rules must be a
  skill, a node of the gateway's workflow, a key of `actions`, `show_help` or `show_menu`. An
  `invoke_skill` in the gateway's workflow must name a skill. A name such as `other-plugin:skill` is
  not checked.
why: |
  The gateway recognises the request, but then has nowhere to send it.
remedy: |
  Correct the name, or add the node or the skill.
advice: Fix {count:dead route} in {path}
effort: {finding: 10}
bad:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
  commands/ops/intent-mapping.yaml: |
    rules:
      - {name: deploy, action: deploy}
      - {name: rollback, action: rollback}
good:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
  commands/ops/intent-mapping.yaml: |
    rules:
      - {name: deploy, action: deploy}
      - {name: rollback, action: rollback}
  skills/rollback/SKILL.md: |
    ---
    name: rollback
    description: Undoes a release.
    ---
