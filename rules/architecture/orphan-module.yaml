code: LW107
pylint: R7717
severity: low
kind: advice
category: architecture
exempt: [test, generated, stub]
symbol-kind: module
uncovered-by-fixes: true
depends-on: [importers]
summary: Nothing imports a module, and no entry point names it.
what: |
  This rule reports a module that no other module imports, not even a test. It has the roots and
  the settings of `dead-code`, so it leaves a library's public modules alone. It also leaves alone
  a script, an `__init__.py`, a module that an entry point, a string or a configuration file names,
  one that frameworks load by its name, such as `admin.py`, and one in a package that code searches
  for plugins. docs/dead-code.md has the details.
why: |
  Dead code is still read, searched and upgraded.
remedy: |
  Delete the module, or import it where it is meant to be used. If it is loaded in a way that
  lintwell cannot see, add its name to the `keep` option of `dead-code`.
limits: |
  Modules that import each other are not reported. In a project that imports by computed names,
  three or more unimported modules side by side are taken for plugins.
advice: Delete {path}, which nothing imports
bad:
  shop/__init__.py: ""
  shop/_old_cart.py: |
    class Cart: ...
good:
  shop/__init__.py: |
    from shop.cart import Cart
  shop/cart.py: |
    class Cart: ...
