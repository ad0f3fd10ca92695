code: LW611
severity: low
kind: advice
files: [skill]
summary: Two skills of one plugin claim the same trigger phrase.
what: |
  Triggers are the phrases in double quotes in a description, compared without regard to case and
  spacing. A phrase does not count if it follows "do not use" or "instead" in its sentence, or if it
  is the name of a mode.
why: |
  Which skill gets the prompt is left to chance.
remedy: |
  Keep the phrase in one description, and say in the other description how that skill differs.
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
