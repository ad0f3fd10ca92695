code: LW614
severity: medium
kind: advice
files: [skill, prompt, manifest]
options:
  examples: {type: table of sentences, default: {}, help: "The prompts that should reach each skill, by the skill's name."}
summary: An example prompt does not reach the skill that it should.
what: |
  Each prompt under `examples` is ranked as `lintwell route` would rank it, by keywords alone. The
  best match should be the skill, command or agent that the prompt is listed under. If it is not,
  both the expected description and the one that won are reported.
why: |
  A change to one description can take prompts away from another skill, and nothing else shows it.
remedy: |
  Add the words that users say to the description that should win, and remove them from the other
  one.
limits: |
  A real agent chooses with a language model, so it may route a prompt better or worse than keywords
  do.
advice: Make "{symbol}" reach its skill
effort: {finding: 10}
bad:
  lintwell.toml: |
    rules.misrouted-prompt.examples.rollback = ["revert the release"]
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release, or reverts one.
    ---
  skills/rollback/SKILL.md: |
    ---
    name: rollback
    description: Undoes a release.
    ---
good:
  lintwell.toml: |
    rules.misrouted-prompt.examples.rollback = ["revert the release"]
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
  skills/rollback/SKILL.md: |
    ---
    name: rollback
    description: Reverts a release.
    ---
