code: LW301
pylint: R7741
severity: medium
kind: advice
high-above: 1000
category: size
exempt: [test, generated, stub]
equivalents: [too-many-lines, C0302]
options:
  limit: {type: number, default: 500, help: The most source lines that a module may have.}
  tolerance: {type: number, default: 10, help: The percentage by which an existing finding may grow before it counts as new.}
symbol-kind: module
depends-on: []
summary: A module has too many source lines.
what: |
  A source line holds something besides white space, comments and docstrings, so documenting a
  module never makes it larger. Up to the limit a module is healthy. The report shows how modules
  and lines are spread over the size ranges.

  Data does not count. A literal table counts as one line, whether it is a list, tuple, set or
  dictionary, or a text that is assigned or returned. The fields of a class count as none. A row or
  field may use names and calls, as in `Rate("vat", 20)`, but it counts if it has a condition, a
  comprehension or a lambda with parameters, or uses a variable of a function. Separate assignments
  at the top level count.

  `data.split` proposes a split: groups of top-level definitions, each with its `lines`, its
  `definitions`, and a `name` taken from the main one. No group is over the limit, and the groups use
  each other in no cycle. If there is no such split, `data.obstacle` says what holds the module
  together: one long class, or definitions that use each other.
why: |
  A long module usually has several jobs. It is slow to find one's way in, and unrelated changes
  collide there.
remedy: |
  Split the module by responsibility. To keep its import path, make it a package whose `__init__.py`
  re-exports the public names.
advice: Split {path}
measure: "{value} lines"
effort: {finding: 45, unit: 0.1}
bad:
  lintwell.toml: |
    rules.module-size.limit = 3
  shop.py: |
    MAX_ITEMS = 50
    MAX_WEIGHT = 30
    STANDARD_TAX = 20
    REDUCED_TAX = 5
good:
  lintwell.toml: |
    rules.module-size.limit = 3
  cart.py: |
    MAX_ITEMS = 50
    MAX_WEIGHT = 30
  tax.py: |
    STANDARD = 20
    REDUCED = 5
