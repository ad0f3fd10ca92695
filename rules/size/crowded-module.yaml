code: LW302
pylint: R7742
severity: medium
kind: advice
high-above: 50
category: size
exempt: [test, generated, stub]
options:
  limit: {type: number, default: 30, help: The most classes that a module may have.}
  tolerance: {type: number, default: 10, help: The percentage by which an existing finding may grow before it counts as new.}
symbol-kind: module
depends-on: []
summary: A module has too many classes.
what: |
  Only top-level classes count. Several definitions of the same name count once.
why: |
  Nobody can tell from the module's name what is in it.
remedy: |
  Make the module a package, with a module for each family of classes.
advice: Split {path}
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
