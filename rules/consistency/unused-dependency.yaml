code: LW503
severity: low
kind: advice
files: [manifest, python, requirements]
pylint: W7783
category: consistency
options:
  ignore: {type: strings, default: [], help: Distributions that are needed all the same.}
requires-fact: Requirement
summary: A distribution declares a library that nothing in it uses.
what: |
  Only what is always installed is judged, not extras or groups. A library is used if a module, a test
  or a notebook imports it, if a dotted string in code or settings leads into it, if a script runs
  it, or if `pyproject.toml` has a table for it.

  Known servers, drivers, plugins and stubs are left alone, as is a frozen list. So is a library that
  another requirement is known to need, because the line may be a pin.
why: |
  Everyone who installs the project pays for it, in time, conflicts and advisories.
remedy: |
  Remove it. If it is needed all the same, add it to the rule's `ignore` option.
limits: |
  It is wrong about a back end that another library loads by itself, unless that is a well-known one,
  and about a pin that no lock file explains. It leaves alone the lists of tests, examples and
  templates, a line with a marker, and one that `[tool.uv.sources]` names. It does not judge a
  `Pipfile` or conda's lists.
advice: Remove the unused {symbols} from {path}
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
