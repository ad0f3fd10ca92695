code: LW102
pylint: R7712
severity: medium
kind: defect
guards-fixes: true
category: architecture
charge: cut
equivalents: [cyclic-import, R0401]
symbol-kind: import
depends-on: [cycles]
summary: An import that runs at import time lies on a cycle.
what: |
  This rule reports each import statement at module level or in a class body that lies on a cycle of
  such imports. The message shows the shortest cycle.

  Imports in functions, under `TYPE_CHECKING` in any spelling, under a `__main__` guard, or under a
  version guard that no supported Python passes do not count; a guard's `else` does.
  `from pkg import sub` points at the submodule alone, not at the package.

  Modules that all import each other, directly or indirectly, count as one cycle, and their findings
  share `data.group`. The report lists each cycle once, with a few imports whose removal would break
  it. Only those, which have `data.is_in_cut`, lower the score.
why: |
  The modules of a cycle cannot be understood, tested or moved one at a time. Whether they import
  at all depends on the order of their lines, so a harmless edit can break them.
remedy: |
  Move what both sides need into a third module. If a name is only used in annotations, import it
  under `TYPE_CHECKING`. If a module takes a name from its own package's `__init__.py`, import it
  from the module that defines it.
limits: |
  Calls such as `importlib.import_module` are not followed. `TYPE_CHECKING` is not recognised
  once another module has re-exported it under an unrelated name.
fix: "Where the oldest Python is 3.15, it makes an import `lazy`. Otherwise it moves the imports to cut under `TYPE_CHECKING` or into the functions that use them, if all of them can move. A move that may change behaviour needs `--unsafe`."
advice: Break a cycle of {size} modules by removing {cut} from {where}
effort: {finding: 30}
bad:
  shop/__init__.py: ""
  shop/cart.py: |
    import shop.tax


    class Cart:
        def total(self):
            return shop.tax.due(self)
  shop/tax.py: |
    import shop.cart


    def due(cart: "shop.cart.Cart"):
        return 0
good:
  shop/__init__.py: ""
  shop/cart.py: |
    import shop.tax


    class Cart:
        def total(self):
            return shop.tax.due(self)
  shop/tax.py: |
    from typing import TYPE_CHECKING

    if TYPE_CHECKING:
        import shop.cart


    def due(cart: "shop.cart.Cart"):
        return 0
