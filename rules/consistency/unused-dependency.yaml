code: LW503
severity: low
files: [manifest, python, requirements]
pylint: W7783
category: consistency
reach: [requirements]
options:
  ignore: {type: strings, default: [], help: Distributions that are needed all the same.}
given: Requirement
summary: A distribution declares a library that nothing in it uses.
what: |
  Only what is always installed is judged, not extras or groups. A library is used if any module
  imports it, tests, notebooks and examples in the docs included, or if a string or a script names
  it. Servers, drivers, plugins and stubs are left alone, as is what may be there for another
  requirement, and a list that a tool has frozen.
why: |
  Everyone who installs the project pays for it, in time, conflicts and advisories.
remedy: |
  Remove it.
limits: |
  lintwell does not know what other requirements need. So beside any, it reports only the libraries
  that `rules/data/distributions.yaml` lists for this, and beside a large or unknown one only those
  that are seldom a pin or a back end. It also leaves a line with a marker or a comment that gives a
  reason, one that `[tool.uv.sources]` names, and a library that another member imports.
advice: Remove the unused `{symbol}`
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
