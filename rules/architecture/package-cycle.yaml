code: LW103
pylint: R7713
severity: medium
kind: advice
category: architecture
exempt: [test, generated, stub]
symbol-kind: import
depends-on: [package-cycles]
summary: Sibling packages need each other at import time.
what: |
  This rule reports children of one package, or top-level packages, that import each other in a
  cycle, even if no two of their modules do. The findings are on the few imports whose removal would
  break the cycle. Any that violate the project's layers are chosen first, and the grimp library
  chooses the rest.

  The imports that count are those of `import-cycle`. A cycle of plain modules with no package in
  it is left to that rule. Findings among one set of siblings share `data.group`.
why: |
  Neither package can be released, tested or understood without the other, and one more import can
  turn the package cycle into a cycle of modules.
remedy: |
  Move the imported module to the package that needs it, or to one below both.
limits: |
  Which imports are chosen depends on all the others, so an edit elsewhere can move a finding.
advice: Break the cycle between {among} by removing {count:import} from {where}
effort: {finding: 45}
bad:
  shop/__init__.py: ""
  shop/billing/__init__.py: ""
  shop/billing/invoice.py: |
    from shop.orders.order import Order
  shop/orders/__init__.py: ""
  shop/orders/order.py: |
    class Order: ...
  shop/orders/total.py: |
    from shop.billing.tax import RATE
  shop/billing/tax.py: |
    RATE = 20
good:
  shop/__init__.py: ""
  shop/billing/__init__.py: ""
  shop/billing/invoice.py: |
    from shop.orders.order import Order
  shop/orders/__init__.py: ""
  shop/orders/order.py: |
    class Order: ...
  shop/orders/total.py: |
    from shop.tax import RATE
  shop/tax.py: |
    RATE = 20
