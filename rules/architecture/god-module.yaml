code: LW106
pylint: R7716
severity: medium
kind: advice
category: architecture
exempt: [test, generated, stub]
symbol-kind: module
options:
  min-lines: {type: number, default: 500, help: The fewest source lines for a stage to be reported.}
summary: A large stage, which most others import, imports some of them in turn.
what: |
  A stage is one of the project's main parts. It is reported if all of this holds:

  - At least three other stages, and at least half of them, import it.
  - It imports one of those itself. Imports in functions count; those under `TYPE_CHECKING` do not.
  - It has a tenth of the code, and no less than the average stage.
  - Under 95% of its lines are types, errors and constants.

  The severity is high if five stages import it, or if its importers and imports together number as
  many as the other stages. The finding is on line 1 of the stage's `__init__.py` or first module.

  `lintwell graph` and the map mark more candidates: they do not ask for size or for a tangle.
why: |
  A change to such a stage, or to anything that it imports, reaches most of the project.
remedy: |
  Move what everyone needs into a package that imports no other stage, and move the rest to the
  stages that use it.
advice: Move what other stages need out of {symbol} ({path}), into a package that imports no other stage
effort: {finding: 480}
bad:
  lintwell.toml: |
    rules.god-module.min-lines = 3
  shop/__init__.py: ""
  shop/cart.py: |
    from shop.core import price
  shop/till.py: |
    from shop.core import price
  shop/web.py: |
    from shop.core import price

    RATE = 1.2
  shop/core.py: |
    def price(net):
        from shop.web import RATE

        return net * RATE
good:
  lintwell.toml: |
    rules.god-module.min-lines = 3
  shop/__init__.py: ""
  shop/cart.py: |
    from shop.core import price
  shop/till.py: |
    from shop.core import price
  shop/web.py: |
    from shop.core import price
  shop/core.py: |
    RATE = 1.2


    def price(net):
        return net * RATE
