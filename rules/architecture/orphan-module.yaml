code: LW107
pylint: R7717
severity: low
kind: advice
default: false
category: architecture
exempt: [test, generated, stub]
symbol-kind: module
summary: Nothing imports a module, and no entry point names it.
what: |
  This rule reports a module that no other module imports, not even a test. A module is left alone
  if an entry point or a dotted string in the code names it, if it is a script or an `__init__.py`,
  or if frameworks load such a module by its name or folder, as they do `admin.py` and
  `templatetags/`.
why: |
  Dead code is still read, searched and upgraded.
remedy: |
  Delete the module, or import it where it is meant to be used.
limits: |
  A library's public modules are imported from outside, and plugins by computed names. That is why
  the rule is off by default.
advice: Delete {path}, if nothing uses it
bad:
  shop/__init__.py: ""
  shop/old_cart.py: |
    class Cart: ...
good:
  shop/__init__.py: |
    from shop.cart import Cart
  shop/cart.py: |
    class Cart: ...
