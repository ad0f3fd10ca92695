code: LW306
pylint: R7746
severity: medium
kind: advice
category: size
exempt: [test, generated, stub]
options:
  limit: {type: number, default: 30, help: The largest percentage of its package that such a module may hold.}
  tolerance: {type: number, default: 10, help: The percentage by which an existing finding may grow before it counts as new.}
  min-lines: {type: number, default: 500, help: Packages with fewer source lines are left alone.}
symbol-kind: module
summary: A `utils`, `misc`, `common` or `helpers` holds much of its package.
what: |
  This rule reports a module or package named `utils`, `misc`, `common` or `helpers`, also in the
  singular or with underscores, that holds too large a share of the source lines of the package
  around it. For a module, `data.split` proposes groups, as for `module-size`.

  A namespace package is measured across all the members of a monorepo that share it. One that holds
  nothing else is left alone, since the rest of it lies outside the project.
why: |
  A name that says nothing attracts everything, and everything comes to depend on it.
remedy: |
  Move each group to a module that is named for it, or next to its only user.
advice: Split the catch-all {symbol} ({path})
measure: "{value}% of its package"
effort: {finding: 60, unit: 3}
bad:
  lintwell.toml: |
    rules.catch-all-module.min-lines = 3
  shop/__init__.py: ""
  shop/cart.py: |
    MAX_ITEMS = 50
  shop/utils.py: |
    def slug(text): ...
    def round_price(price): ...
good:
  lintwell.toml: |
    rules.catch-all-module.min-lines = 3
  shop/__init__.py: ""
  shop/cart.py: |
    MAX_ITEMS = 50
  shop/text.py: |
    def slug(text): ...
  shop/money.py: |
    def round_price(price): ...
