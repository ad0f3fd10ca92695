code: LW105
pylint: E7715
severity: high
kind: defect
category: architecture
files: [python, manifest]
options:
  forbid:
    type: table of strings
    default: {}
    help: The modules that each source module may not import, as in `{ "shop.*.models" = ["django.http", "shop.web"] }`.
  indirect: {type: flag, default: false, help: Whether a chain through other modules of the project counts.}
  exceptions:
    type: arrows
    default: []
    help: The imports that are allowed anyway, as `"shop.domain.cart -> shop.web"`. Each side covers its submodules and may hold wildcards.
  type-checking: {type: flag, default: true, help: Whether imports under `TYPE_CHECKING` count.}
  import-linter: {type: flag, default: true, help: Whether import-linter's contracts are read.}
symbol-kind: import
depends-on: [contracts]
summary: A module imports something that the project forbids it.
what: |
  This rule reports each import of a forbidden target by a source module, wherever in the module it
  is. Source and target both cover their submodules, and a target may be another library or part of
  one. In a pattern, `*` stands for one part of a dotted name and `**` for one or more.

  The `forbidden` contracts of import-linter count too. An exception that matches no
  import is reported on its line of the settings.
why: |
  Forbidding an import keeps a framework or a driver out of the code that should not know about it.
remedy: |
  Move that work to a module that is allowed the import, and call it from a higher layer.
advice: "{action}"
effort: {finding: 45}
bad:
  lintwell.toml: |
    rules.forbidden-import.forbid = { "shop.domain" = ["sqlite3"] }
  shop/__init__.py: ""
  shop/domain.py: |
    import sqlite3
good:
  lintwell.toml: |
    rules.forbidden-import.forbid = { "shop.domain" = ["sqlite3"] }
  shop/__init__.py: ""
  shop/domain.py: |
    class Cart: ...
  shop/store.py: |
    import sqlite3
