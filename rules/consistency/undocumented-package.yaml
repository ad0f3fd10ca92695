code: LW509
severity: low
kind: advice
default: false
files: [python]
pylint: C7789
category: consistency
exempt: [test, generated, stub]
symbol-kind: module
options:
  min-lines: {type: number, default: 1000, help: Packages with fewer source lines are not checked.}
summary: A sizeable package has neither a docstring nor a README.
what: |
  A package's size is its source lines, including those of its subpackages. `AGENTS.md` and
  `CLAUDE.md` count as READMEs.

  A top-level package, or one that has the distribution's name, may also have its README in a folder
  above it, in `docs` or in `.github`. The repository's root README counts if there is only one
  distribution.

  Copies of other projects are not reported. A package counts as a copy if it is in a folder such as
  `vendor`, or has its own licence file or copyright holder.
why: |
  A newcomer has to read the modules to learn what the package is for.
remedy: |
  Say what the package is for in a docstring at the top of `__init__.py`.
advice: Add a docstring to {where}
effort: {finding: 5}
bad:
  lintwell.toml: |
    rules.undocumented-package.min-lines = 1
  shop/__init__.py: |
    RATE = 20
good:
  lintwell.toml: |
    rules.undocumented-package.min-lines = 1
  shop/__init__.py: |
    """Prices and carts."""

    RATE = 20
