code: LW302
pylint: R7742
severity: medium
high-above: 50
category: size
exempt: [test, generated, stub]
options:
  limit: {type: number, default: 30, help: The most classes that a module may have.}
  tolerance: {type: number, default: 10, help: The percentage by which an old finding may grow and stay old.}
symbol-kind: module
depends-on: []
summary: A module has too many classes.
what: |
  Classes inside classes and functions do not count, and alternatives of one name count once.
why: |
  Nobody can tell from the module's name what is in it.
remedy: |
  Make it a package, with a module for each family of classes.
advice: Split {symbol}
measure: "{value} classes"
effort: {finding: 45, unit: 1}
bad:
  lintwell.toml: |
    rules.crowded-module.limit = 2
  shop.py: |
    class Cart: ...
    class Item: ...
    class Invoice: ...
good:
  lintwell.toml: |
    rules.crowded-module.limit = 2
  shop.py: |
    class Cart: ...
    class Item: ...
  billing.py: |
    class Invoice: ...
