code: LW601
severity: medium
kind: defect
files: [skill]
summary: A SKILL.md breaks the Agent Skills specification.
what: |
  The frontmatter must be valid YAML and start on line 1.

  - `name` is required. It has at most 64 lower-case letters, digits and single hyphens, and must
    match the skill's folder. In `plugin:skill`, only the last part is compared.
  - `description` is required. It has at most 1,024 characters, or 1,536 together with
    `when_to_use`.
  - `compatibility` has at most 500 characters, and `metadata` maps names to text.

  Other keys are allowed, since Claude Code keeps adding its own. An unknown key is reported only if
  it looks like a misspelling of a known key. Invalid YAML and problems with the description have
  medium severity, and the others have low severity.
why: |
  An agent chooses a skill by its name and description. Claude Code tolerates some of these
  mistakes, but stricter agents and the upload API refuse the skill.
remedy: |
  Correct the field. If a description contains `: `, put it in quotes or after `>`.
advice: Fix the frontmatter of {path}
effort: {finding: 3}
bad:
  skills/deploy/SKILL.md: |
    ---
    name: Deploy_App
    description: Ships a release.
    ---
good:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
