code: LW503
severity: low
kind: advice
files: [manifest, python, requirements]
pylint: W7783
category: consistency
depends-on: [requirements]
options:
  ignore: {type: strings, default: [], help: Distributions that are needed all the same.}
requires-fact: Requirement
summary: A distribution declares a library that nothing in it uses.
what: |
  Only what is always installed is judged, not extras or groups. A library is used if any module
  imports it, tests, notebooks and examples in the docs included, or if a string or a script names
  it. Servers, drivers, plugins and stubs are left alone, as is a list that a tool has frozen.

  So is whatever another requirement needs, offers in an extra or imports, however far down, since
  the line may be a pin or a back end. lintwell ships a survey of published releases for this.
why: |
  Everyone who installs the project pays for it, in time, conflicts and advisories.
remedy: |
  Remove it.
limits: |
  It misses many, in order to be sure. One requirement or import that the survey lacks, such as a
  private one, could need any other, so its whole list goes unjudged. It also leaves the lists of
  tests, examples and templates, a line with a marker or a comment that gives a reason, one under a
  comment that calls it optional, one that `[tool.uv.sources]` names, and a library that another
  member imports.

  It can be wrong about a pin for a release that the survey skipped, and about a library that is
  declared for code outside the repository.
advice: Remove the unused dependency `{symbol}`
effort: {finding: 5}
bad:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
    dependencies = ["requests"]
  shop/__init__.py: |
    import json
good:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
    dependencies = []
  shop/__init__.py: |
    import json
