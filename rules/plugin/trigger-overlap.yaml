code: LW611
severity: low
files: [skill]
summary: Two skills of one plugin claim the same trigger phrase.
what: |
  Triggers are the phrases in double quotes in a description, whatever their case and spacing. One
  that follows "do not use" or "instead" in its sentence is no claim, nor are the names of modes.
why: |
  Which skill gets the prompt is left to chance.
remedy: |
  Keep the phrase in one description, and say in the other how it differs.
advice: Leave the trigger "{symbol}" to one skill
effort: {finding: 5}
bad:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Use for "go live".
    ---
  skills/rollback/SKILL.md: |
    ---
    name: rollback
    description: Use for "undo" and "go live".
    ---
good:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Use for "go live".
    ---
  skills/rollback/SKILL.md: |
    ---
    name: rollback
    description: Use for "undo".
    ---
