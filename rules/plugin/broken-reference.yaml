code: LW603
severity: medium
files: [skill, prompt, plugin, launcher, workflow]
summary: A plugin refers to a file that is not there.
what: |
  It looks at relative Markdown links outside code, at paths below `${CLAUDE_PLUGIN_ROOT}`, at a
  skill's `workflows`, and at the `doc`, `workflow` and `skill_path` of a workflow. A relative path
  may start from its file, its skill, its plugin or the root.
why: |
  The agent is told to read or run something that it cannot find, and goes on without it or makes it
  up.
remedy: |
  Correct the path, or add the file.
limits: |
  It stays quiet for paths that git ignores or a build makes, for placeholders, for a path that its
  line tests for or writes, for a skill's templates and examples, and for guides to writing plugins,
  whose paths are the reader's.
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
