code: LW204
pylint: R7734
severity: medium
kind: advice
high-above: 60
category: complexity
exempt: [test, generated, stub]
options:
  limit: {type: number, default: 30, help: The highest index that a package may have. 30 is about 8300 source lines.}
  tolerance: {type: number, default: 10, help: The percentage by which an existing finding may grow before it counts as new.}
symbol-kind: module
depends-on: [package]
summary: A package holds too much code directly.
what: |
  The index is 2.94 x (source lines / 1000)^1.10, over the package's own modules: not its
  subpackages, tests or generated code. The finding is on line 1 of its `__init__.py`, or of its
  first module if it has none.
why: |
  Effort grows faster than size. In a large flat package any module may depend on any other, and
  the folder says nothing about which belong together.
remedy: |
  Gather related modules into subpackages.
advice: Divide package {symbol} ({path}) into subpackages
measure: "a complexity index of {value}"
effort: {finding: 240, unit: 10}
bad:
  lintwell.toml: |
    rules.complexity-index.limit = 0.004
  shop/__init__.py: ""
  shop/cart.py: |
    MAX_ITEMS = 50
    MAX_WEIGHT = 30
  shop/tax.py: |
    STANDARD = 20
    REDUCED = 5
good:
  lintwell.toml: |
    rules.complexity-index.limit = 0.004
  shop/__init__.py: ""
  shop/cart.py: |
    MAX_ITEMS = 50
    MAX_WEIGHT = 30
  shop/billing/__init__.py: ""
  shop/billing/tax.py: |
    STANDARD = 20
    REDUCED = 5
