code: LW101
pylint: E7711
severity: medium
kind: defect
guards-fixes: true
category: architecture
charge: group
options:
  preload:
    type: strings
    default: []
    help: The modules that your application imports as it starts, in order. They replace the start-up that `manage.py` implies.
symbol-kind: import
depends-on: [loading]
summary: An import cycle raises an error when one of the modules is imported first.
what: |
  lintwell simulates CPython's import algorithm over what each module does on import, with each
  module as the first one imported. Nothing is executed. It reports a name that is read before
  its module has got as far as defining it, on each import statement of the cycle. The message
  gives a command that reproduces the error.

  `data.entries` lists every module that fails when it is imported first, and `data.error` has
  the `path`, `line` and `name` of the failing read. Cycles that share a statement are one crash,
  with one `data.group`, and the score charges it once.

  An import with `lazy`, or through `__lazy_modules__`, runs when its name is first used.

  Where the start-up order is known, it is simulated first, and each module after it. The order
  comes from `preload`, or from `INSTALLED_APPS` in the settings that a `manage.py` names. A
  reusable Django application starts with its own `models`. The severity is high if a top-level
  package, a script, that start-up or a Django `urls` module fails.
why: |
  The code works only as long as something else happens to be imported first. A new test, script
  or worker that starts with the wrong module fails before it has run a line.
remedy: |
  `lintwell report` shows the chain and names the smallest edit that the simulation shows to work:
  write `lazy` if the oldest Python is 3.15, reorder two lines, import from the module that defines the name, move the import under
  `TYPE_CHECKING`, or move it into the one function that uses it.
limits: |
  The rule aims to report only what is certain. A crash is missed if it lies behind a condition that
  is decided at run time, in a method or in a function of another module, in a `with` or `try` that
  could hide it, or in a module that fills `globals()`, replaces itself or takes `*` from another
  library. Version guards are tried for the oldest and the newest supported Python. A name that the
  module never defines is left to `missing-import`.

  Code that puts a substitute for another module in `sys.modules` can cause a false alarm.

  The command assumes that the project is installed, or on `sys.path`. If something else fails
  first, such as a missing dependency, it shows that error instead.
fix: "Where the oldest Python is 3.15, it makes an import `lazy`. Otherwise it moves an import under `TYPE_CHECKING` or into the functions that use it, or imports a name from the module that defines it. An edit that may change behaviour needs `--unsafe`."
advice: "Fix the import crash in {where}: {remedy}"
effort: {finding: 15}
bad:
  shop/__init__.py: |
    from shop.book import Book
    from shop.item import Item
  shop/book.py: |
    from shop import Item


    class Book(Item): ...
  shop/item.py: |
    class Item: ...
good:
  shop/__init__.py: |
    from shop.book import Book
    from shop.item import Item
  shop/book.py: |
    from shop.item import Item


    class Book(Item): ...
  shop/item.py: |
    class Item: ...
