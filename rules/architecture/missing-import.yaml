code: LW112
pylint: E7722
severity: high
kind: defect
guards-fixes: true
urgent: true
category: architecture
charge: group
files: [python, notebook]
exempt: [stub]
silenced-by-blanket: false
hook-checks-project: true
depends-on: [names, neighbours, libraries]
summary: An import asks for a module or a name that the project does not have.
what: |
  One of three things, at module level or in a function, in tests, scripts and notebooks too:

  - An import of a module that the project does not have. That includes an import that only looks
    like a library's: a sibling without its dot, or a path without its top package.
  - An import of a name that the module does not hold once it has been imported. Star imports,
    `__all__`, `del` and names that exist only under `TYPE_CHECKING` are followed.
  - A read of `module.attribute`, where the module has no such attribute.

  The message says what was probably meant: the closest name, or the module that has the name now.
  With `--staged` or `--since` it also says whether the change removed or moved it.

  The severity is high if the importing module cannot be imported, medium in a function or under a
  condition, and low for an import that only type checkers see. `data.name` is the missing dotted
  name. `data.homes` maps a name to the one module that defines it, `data.module_home` is the one
  place of a missing module, and `data.stops_import` is true if the severity is high. A top-level package that cannot be imported makes the report red.
why: |
  The statement raises ImportError or AttributeError as soon as it runs. The cause is usually in
  another file, where something was renamed or deleted, so a linter that reads one file misses it.
remedy: |
  Import the name from where it is now, or put it back. If a build or another distribution
  supplies it, add a `.pyi` stub, or list the generated file in `.gitignore`.
limits: |
  The rule says nothing about:

  - a module that makes names at run time, through `__getattr__`, `globals()`, `sys.modules` or a
    star import from a library, or a name that another module assigns to it;
  - an import or a read whose error is caught by name and not raised again, or that follows a test
    such as `hasattr` or `find_spec`;
  - a module that a build makes: one that git ignores, or that has a stub, a template or a source
    in C, Cython or Rust;
  - a package that extends `__path__`, or a name that a function body gets through a star import.

  In these cases it reports only with `--staged` and `--since`, and only if the code worked before
  the change:

  - under `except Exception`, or in the fallback of an import;
  - in a namespace package that other distributions may add to;
  - in a module below the tests' folder that no test imports, since it may be broken on purpose.

  A missing top-level module looks like a library. It is reported if a module of the project fits
  every import of that name, or, with `--staged` and `--since`, if the change removed it. A folder
  that only `PYTHONPATH` or a Dockerfile puts on `sys.path` can cause a false finding; name it in
  `source-roots`.

  A bare `# noqa`, `# flake8: noqa` and `# pylint: skip-file` do not silence this rule, because they
  are usually there for unused imports. flake8 and pylint still apply their own comments.
fix: "Where a name or a module now has exactly one home, it imports it from there."
advice: "Fix the use of `{name}`, which is not there, in {where}"
effort: {finding: 5}
bad:
  shop/__init__.py: ""
  shop/cart.py: |
    from shop.prices import rate
  shop/prices.py: |
    DISCOUNT = 5
  shop/tax.py: |
    def rate(): ...
good:
  shop/__init__.py: ""
  shop/cart.py: |
    from shop.tax import rate
  shop/prices.py: |
    DISCOUNT = 5
  shop/tax.py: |
    def rate(): ...
