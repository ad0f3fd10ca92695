code: LW502
severity: medium
kind: defect
files: [python, notebook]
pylint: W7782
category: consistency
charge: group
exempt: [stub]
options:
  ignore: {type: strings, default: [], help: Top-level modules that need not be declared.}
summary: The code imports a library that its distribution does not declare.
what: |
  Each module is held against the lists of the nearest folder that has any, and tests against the
  development lists too. Another member of a workspace must be declared like any library. A standard
  module is reported if the oldest supported Python lacks it.

  The finding is a defect if nothing that is declared is known to install the module. It is advice
  if the module comes along with another requirement, or is only in a dependency group. Under
  `--staged` or `--since`, so is one more import of a library that the project already relied on. An
  import in a function is of low severity. The setting `dependencies.modules` says which modules a
  distribution has, if its name does not.

  Imports that are guarded, or only for type checkers, are left alone, as are docs, examples, build
  scripts and scripts with their own list. A plugin may import the program that loads it.

  A notebook may import what any list has, what comes with Jupyter, and what it installs itself, as
  with `%pip install`. Any other library is reported once, in the first notebook that imports it.
  That is a defect if some list has Jupyter and the notebook installs nothing, since the lists are
  then meant to run it. Otherwise it is advice. A notebook is left alone if its path marks it as a
  test, an example, a tutorial or docs, or if it installs a list, an extra or a repository.
why: |
  It works where the library happens to be installed, and fails for the next person, or when another
  library stops pulling it in.
remedy: |
  Declare it, in an extra if only some users need it, or guard the import.
limits: |
  A module gets one finding for each library. Without a lock file or an environment, lintwell knows
  what comes along only with well-known libraries, so it can call a defect what should be advice. It
  also reports a library that the project leaves to its users on purpose.

  A project that declares nothing, or works its list out at build time, is not measured. Tests are
  checked only if some list has a test runner, and only for their imports at module level.
advice: Declare {symbols} in {other[path]}
effort: {finding: 3}
bad:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
    dependencies = []
  shop/__init__.py: |
    import yaml
good:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
    dependencies = ["PyYAML"]
  shop/__init__.py: |
    import yaml
