code: LW309
pylint: R7749
severity: low
kind: advice
category: size
exempt: [test, generated, stub]
requires-fact: Declaration
options:
  project-type: {type: project type, default: auto, help: "`library` if others import the public names, `application` if nobody does, or `auto` to infer it."}
  keep: {type: strings, default: [], help: "Patterns for the modules and names that are used in a way that lintwell cannot see, such as `shop.hooks.on_*`."}
  test-only: {type: flag, default: false, help: Also report the code that only tests use.}
depends-on: [uses]
summary: Nothing reaches a function or a class.
what: |
  This rule reports a top-level function or class that no root reaches, even if it calls itself or
  other dead code calls it. Names are resolved, so a namesake in another module keeps nothing alive.
  It also reports a private method whose name occurs nowhere else.

  The roots are module-level code, entry points, tests, examples, notebooks, `__all__`, dotted names
  in strings and configuration files, and a library's public names. Code that a framework may find
  is alive too: what has a decorator that may register it, a base class that may collect it, or a
  name that fits a computed `getattr`. docs/dead-code.md has the details.
why: |
  Dead code is still read, searched and upgraded, and nothing shows when it stops working.
remedy: |
  Delete it. If it is used in a way that lintwell cannot see, add its name to `keep`.
uncovered-by-fixes: true
fix: |
  Deletes the definition, with the comments above it and the imports that only it used. The edit is
  unsafe if the name is public or has a decorator, or if the definition runs code on import or may be
  called in a way that is not seen. An import stays if importing a module of the project has effects
  that would be lost without it.
limits: |
  Public methods, variables and nested functions are not reported. Nor is a class that derives from
  another library's, or a public name in a module that is passed around as an object.
advice: Delete the dead code in {path}
effort: {finding: 3}
bad:
  shop.py: |
    def total(prices): return sum(prices)
    def _old_total(prices): return sum(prices) * 1.2
good:
  shop.py: |
    def total(prices): return sum(prices)
