code: LW509
severity: low
files: [python]
pylint: C7789
category: consistency
exempt: [test, generated, stub]
symbol-kind: module
depends-on: [package, paths]
options:
  min-lines: {type: number, default: 1000, help: The source lines from which a package is sizeable.}
summary: A sizeable package has neither a docstring nor a README.
what: |
  Its source lines are counted with its subpackages'. `AGENTS.md` and `CLAUDE.md` count as READMEs.
  For a top-level package, and one that has the distribution's name, so does a README in a folder
  around it, in `docs` or in `.github`, and the root's if there is only one distribution. Copies
  of other projects are left alone, if they are in a folder such as `vendor` or have their own licence
  file or holder of the copyright.
why: |
  A newcomer has to read the modules to learn what the package is for.
remedy: |
  Say it in a sentence at the top of `__init__.py`.
advice: Give {count:package} a docstring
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
