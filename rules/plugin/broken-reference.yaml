code: LW603
severity: medium
kind: defect
files: [skill, prompt, plugin, launcher, workflow]
summary: A plugin refers to a file that is not there.
what: |
  The rule checks relative Markdown links outside code, paths below `${CLAUDE_PLUGIN_ROOT}`, a
  skill's `workflows`, and the `doc`, `workflow` and `skill_path` keys of a workflow. A relative
  path may start from the folder of its file, its skill or its plugin, or from the project root.
why: |
  The agent is told to read or run something that it cannot find. It then carries on without the
  file, or invents its content.
remedy: |
  Correct the path, or add the file.
limits: |
  The rule does not report placeholders, paths that git ignores or that a build creates, or a path
  that the same line tests for or writes to. It also skips a skill's templates and examples, and
  guides to writing plugins, whose paths refer to the reader's plugin.
advice: Fix {count:reference} in {path}
effort: {finding: 3}
bad:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
    Follow [the checklist](checklist.md).
good:
  skills/deploy/SKILL.md: |
    ---
    name: deploy
    description: Ships a release.
    ---
    Follow [the checklist](checklist.md).
  skills/deploy/checklist.md: |
    Tag the commit.
