code: LW614
severity: medium
files: [skill, prompt, manifest]
options:
  examples: {type: table of sentences, default: {}, help: "For each skill's name, prompts that should reach it."}
summary: An example prompt does not reach the skill that it should.
what: |
  Each prompt under `examples` is ranked as by `lintwell route`, on keywords alone. If the best
  match is not the skill, command or agent that it is listed under, the finding is on that one's
  description, and on the description that took the prompt.
why: |
  A change to one description can take prompts away from another skill, and nothing else shows it.
remedy: |
  Put the words that users say into the description that should win, and out of the other.
limits: |
  An agent chooses by a language model, which can differ from keywords either way.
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
