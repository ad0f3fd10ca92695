code: LW113
pylint: E7723
severity: high
kind: defect
guards-fixes: true
urgent: true
category: architecture
exempt: [stub]
requires-fact: UnboundRead
silenced-by: [F821, undefined-variable, used-before-assignment, E0601, E0602]
silenced-by-blanket: false
hook-checks-project: true
options:
  builtins:
    type: strings
    default: []
    help: Names that whatever runs your code supplies to it.
depends-on: [names, neighbours]
summary: A name is read while the module loads, and is not bound then.
what: |
  A base class, a decorator, a default, an evaluated annotation or a statement reads a name that
  no earlier statement has bound. The name may be missing, defined further down, deleted, or
  imported only under `TYPE_CHECKING` or on a newer Python. Star imports from the project's own
  modules are followed. Annotations count if the project supports a Python before 3.14, unless the
  module has `from __future__ import annotations`.

  Each name is reported once in a module, where it is first read. The severity is medium if that is
  under a condition. `data.stops_import` is true otherwise.
why: |
  Importing the module raises NameError, and so does importing any module that imports it.
remedy: |
  Import or define the name first. In an annotation, you can put it in quotes instead.
limits: |
  Function bodies and `if __name__ == "__main__":` blocks are left to pyflakes or ruff. The rule
  says nothing after a star import from a library, in a module that fills `globals()`, where
  NameError is caught, or in a module below the tests' folder that no test imports.

  A file that another program runs with names of its own, as `exec` can, gets false findings.
  IPython's, Sphinx's and a few more are known. List others in `builtins`, or write `# noqa: F821`.
  A bare `# noqa` on the line works too. `# flake8: noqa` for a whole file works only outside a package.
advice: "Import or define {symbols} in {path}"
effort: {finding: 5}
bad:
  shop.py: |
    class Book(Item): ...


    class Item: ...
good:
  shop.py: |
    class Item: ...


    class Book(Item): ...
