code: LW503
severity: low
files: [manifest, python, requirements]
pylint: W7783
category: consistency
reach: [requirements]
options:
  ignore: {type: strings, default: [], help: Distributions that are needed all the same.}
summary: A distribution declares a library that nothing in it uses.
what: |
  Only what is always installed is judged, not extras or groups. A library is used if any module
  imports it, tests included, or if a string or a script names it. Servers, drivers, plugins and
  stubs are left alone, as is what another requirement needs, and a list that a tool has frozen.
why: |
  Everyone who installs the project pays for it, in time, conflicts and advisories.
remedy: |
  Remove it.
limits: |
  A library that is not in `rules/data/distributions.yaml` is reported only if its name is one word
  and every unknown import is accounted for.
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
