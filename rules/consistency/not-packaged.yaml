code: LW512
pylint: E7791
severity: high
kind: defect
urgent: true
files: [python]
category: consistency
charge: group
exempt: [test, stub]
hook-checks-project: true
summary: A module in the wheel imports one that the build leaves out.
what: |
  lintwell reads which modules go in the wheel from the package lists and finders of setuptools,
  hatch, Poetry, flit, pdm and uv, and from their defaults. It reports an unguarded import, in a
  module that goes in, of a module of the same distribution that does not.
why: |
  It works in a checkout and in an editable install, so only the users of a release meet the error.
remedy: |
  Add the package to the list, or give its folder an `__init__.py` so that `find_packages` sees it.
limits: |
  It says nothing where code decides: a computed list in `setup.py`, a build hook or `force-include`,
  a `package_dir` for single packages, or modules that may go in as data through `package_data`,
  `MANIFEST.in` or setuptools-scm.
advice: Make {other[path]} put `{symbol}` in the wheel
effort: {finding: 5}
bad:
  pyproject.toml: |
    [tool.setuptools]
    packages = ["shop"]
  shop/__init__.py: |
    import shop.pay
  shop/pay/__init__.py: |
    LIMIT = 1
good:
  pyproject.toml: |
    [tool.setuptools]
    packages = ["shop", "shop.pay"]
  shop/__init__.py: |
    import shop.pay
  shop/pay/__init__.py: |
    LIMIT = 1
