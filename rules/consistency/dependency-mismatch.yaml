code: LW504
severity: high
files: [manifest, python, requirements]
pylint: W7784
category: consistency
depends-on: [requirements]
requires-fact: Requirement
summary: Two requirements that are installed together cannot both hold.
what: |
  A distribution's own list goes with each of its extras and groups, with its `requirements.txt`,
  and with a list for development or tests. A file of requirements goes with those that it includes.
  Extras may contradict each other, and so may the lists that a `setup.py` names, and requirements
  with different markers, or in two files of which one has a marker.
  A folder with its own list is another environment.
why: |
  The install fails, or the tests run on a version that users cannot get.
remedy: |
  Change one of the two.
advice: Make the pins of `{symbol}` agree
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
