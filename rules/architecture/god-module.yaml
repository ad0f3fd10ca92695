code: LW106
pylint: R7716
severity: medium
kind: advice
category: architecture
exempt: [test, generated, stub]
symbol-kind: module
depends-on: [stages, package]
summary: Most stages depend on one that itself depends on others.
what: |
  A stage is one of the project's main parts: a top-level package or, where there is only one, a
  direct child of it. A stage is reported if at least three other stages, and at least half of them,
  import it, and it imports another stage itself. A stage is left alone if 95% of its lines are
  types, errors and constants. Imports in functions count; those under `TYPE_CHECKING` do not.

  The severity is high if five stages import it, or if its importers and imports together number as
  many as the other stages. The finding is on line 1 of the stage's `__init__.py` or first module.
why: |
  A change to such a stage, or to anything that it imports, reaches most of the project.
remedy: |
  Move what everyone needs into a package that imports no other stage, and move the rest to the
  stages that use it.
advice: Move what other stages need out of {symbol}, into a package that imports none of them
effort: {finding: 480}
bad:
  shop/__init__.py: ""
  shop/cart.py: |
    from shop.core import price
  shop/till.py: |
    from shop.core import price
  shop/web.py: |
    from shop.core import price
  shop/tax.py: |
    RATE = 1.2
  shop/core.py: |
    from shop.tax import RATE


    def price(net):
        return net * RATE
good:
  shop/__init__.py: ""
  shop/cart.py: |
    from shop.core import price
  shop/till.py: |
    from shop.core import price
  shop/web.py: |
    from shop.core import price
  shop/tax.py: |
    RATE = 1.2
  shop/core.py: |
    def price(net, rate):
        return net * rate
