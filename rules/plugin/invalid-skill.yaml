code: LW601
severity: medium
files: [skill]
summary: A SKILL.md breaks the Agent Skills specification.
what: |
  The frontmatter must be valid YAML and open on line 1.

  - `name` is required: at most 64 lower-case letters, digits and single hyphens, and the same as
    the skill's folder. In `plugin:skill`, the last part is compared.
  - `description` is required, and has at most 1,024 characters; 1,536 together with `when_to_use`.
  - `compatibility` has at most 500 characters, and `metadata` maps names to text.

  Other keys are no error, since Claude Code keeps adding its own. Only one that is a near miss of a
  known key is reported. Faults outside the YAML and the description are of low severity.
why: |
  An agent chooses a skill by its name and description. Claude Code forgives some of these faults,
  but stricter agents and the upload API refuse the skill.
remedy: |
  Correct the field. Put a description that holds `: ` in quotes, or after `>`.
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
