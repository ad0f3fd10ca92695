code: LW511
pylint: E7790
severity: high
kind: defect
urgent: true
files: [python]
category: consistency
charge: group
exempt: [test, stub]
hook-checks-project: true
options:
  ignore: {type: strings, default: [], help: Top-level modules that every install is known to have.}
summary: A plain install imports a library that only an extra or a group installs.
what: |
  lintwell simulates `import package`, and the import of each declared command's module, as they run
  after an install without extras. It reports an import of an extra's or a dependency group's library
  that stops one of them. The message gives the command that fails and the chain of imports, which
  `data.chain` also has. A `try` that only raises the error again is no guard, except in a command.
why: |
  The author has every extra installed, so the tests pass, and the package fails for everyone else.
remedy: |
  Import the library in the function that needs it, guard the import, or make it a requirement.
limits: |
  It reports only what is certain, so not an import under a condition that is decided at run time,
  nor one in a function that a command calls.
advice: Stop a plain install from importing `{symbol}` in {where}
effort: {finding: 10}
bad:
  pyproject.toml: |
    [project]
    name = "shop"
    dependencies = []
    optional-dependencies.plots = ["matplotlib"]
  shop/__init__.py: |
    import matplotlib
good:
  pyproject.toml: |
    [project]
    name = "shop"
    dependencies = []
    optional-dependencies.plots = ["matplotlib"]
  shop/__init__.py: |
    def plot():
        import matplotlib
