code: LW506
severity: high
files: [pipeline, jenkins, markdown, restructured]
category: consistency
depends-on: [definitions]
summary: A pipeline needs something that is gone, or tests a Python that the project excludes.
what: |
  It reads GitHub, GitLab, CircleCI, Azure and Jenkins files for the scripts, local actions, lists
  of requirements and make or npm targets that they run, and for the Pythons on which they test or
  install the project. A document that names a pipeline which is gone is reported too.
why: |
  A job that seldom runs, such as the release, fails when it is needed most.
remedy: |
  Correct the step, or remove it.
limits: |
  It stays quiet after a change of folder or a download, in a job that checks out something else,
  in a step or a workflow that is switched off, and in a CircleCI job that no workflow runs. It does
  not look for the files of a step that depends on `hashFiles`, nor for a bare name that `source` may
  find on `PATH`.
  A job that only starts tox or nox is not taken to test its own Python.
advice: Correct {count:outdated reference} in {path}
effort: {finding: 5}
bad:
  scripts/check.sh: |
    pytest
  .gitlab-ci.yml: |
    test:
      script: sh scripts/test.sh
good:
  scripts/check.sh: |
    pytest
  .gitlab-ci.yml: |
    test:
      script: sh scripts/check.sh
