code: LW504
severity: high
kind: defect
files: [manifest, python, requirements]
pylint: W7784
category: consistency
requires-fact: Requirement
summary: Two requirements that are installed together cannot both hold.
what: |
  The rule compares requirements that are installed together. A distribution's runtime requirements
  are compared with each of its extras and dependency groups, with its `requirements.txt`, and with
  a requirements file for development or tests. A requirements file is compared with the files that
  it includes.

  Extras may contradict each other, and so may the files that a `setup.py` names. Two requirements
  are not compared if they have different markers, or if they are in different files and only one
  has a marker. A folder with its own requirements is a separate environment.
why: |
  The install fails, or the tests run on a version that users cannot get.
remedy: |
  Change one of the two requirements, so that some version satisfies both.
advice: Make the pins of `{symbol}` agree in {path}
effort: {finding: 10}
bad:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
    dependencies = ["flask>=3"]
  requirements.txt: |
    flask==2.3.2
good:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
    dependencies = ["flask>=3"]
  requirements.txt: |
    flask==3.1.0
