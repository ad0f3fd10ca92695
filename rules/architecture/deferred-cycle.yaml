code: LW111
pylint: R7721
severity: low
kind: advice
default: false
category: architecture
equivalents: [cyclic-import, R0401]
symbol-kind: import
depends-on: [imports]
summary: A cycle closes only through an import in a function.
what: |
  This rule reports each import inside a function that lies on a cycle, unless the module makes the
  same import at import time. The message shows the shortest cycle.
why: |
  Moving an import into a function stops the crash, but leaves the modules as tightly coupled as
  before.
remedy: |
  Move what both sides need into a third module, or pass it in.
advice: Break a cycle by removing {count:deferred import} from {where}
effort: {finding: 30}
bad:
  shop/__init__.py: ""
  shop/cart.py: |
    from shop.tax import due

    LIMIT = 50
  shop/tax.py: |
    def due(net):
        from shop.cart import LIMIT

        return min(net, LIMIT)
good:
  shop/__init__.py: |
    import shop.cart
  shop/cart.py: |
    from shop.tax import due

    LIMIT = 50
  shop/tax.py: |
    def due(net, limit):
        return min(net, limit)
