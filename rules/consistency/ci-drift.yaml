code: LW506
severity: high
kind: defect
files: [pipeline, jenkins, markdown, restructured]
category: consistency
summary: A pipeline needs something that is gone, or tests a Python that the project excludes.
what: |
  The rule reads GitHub, GitLab, CircleCI, Azure and Jenkins pipelines. It checks that the scripts,
  local actions, requirements files and make or npm targets that they use exist. It also checks that
  the project supports each version of Python on which they test or install it. A document that
  names a pipeline which no longer exists is reported too.
why: |
  A job that seldom runs, such as the release, fails when it is needed most.
remedy: |
  Correct the step, or remove it.
limits: |
  Nothing is reported after a step that changes folder or downloads files, in a job that checks out
  something else, in a step or a workflow that is switched off, or in a CircleCI job that no
  workflow runs. The rule does not look for the files of a step whose condition uses `hashFiles`, or
  for a bare name that `source` may find on `PATH`.

  A job that only starts tox or nox does not count as testing the job's own version of Python.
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
