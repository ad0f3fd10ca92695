code: LW609
severity: low
kind: advice
files: [skill]
summary: A plugin has a gateway, and no route in it leads to this skill.
what: |
  A gateway is a command that routes requests to skills. A skill is routed if the `action` of one of
  the gateway's rules names it, or if the gateway's workflow has an `invoke_skill` with its name. A
  plugin without a gateway gets no finding.
why: |
  Users who start from the gateway never reach the skill.
remedy: |
  Add a rule for the skill to the gateway's routing table.
advice: Add a route to {symbol}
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
  commands/ops/intent-mapping.yaml: |
    rules:
      - {name: deploy, action: deploy}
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
  commands/ops/intent-mapping.yaml: |
    rules:
      - {name: deploy, action: deploy}
      - {name: rollback, action: rollback}
