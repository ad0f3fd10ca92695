code: LW203
pylint: R7733
severity: medium
kind: advice
default: false
category: complexity
exempt: [test, generated, stub]
equivalents: [too-many-nested-blocks, R1702, PLR1702]
options:
  limit: {type: number, default: 4, help: The most blocks that a statement may be inside.}
depends-on: []
summary: A function nests its blocks too deeply.
what: |
  `if`, loops, `try`, `with` and `match` each add a level. `elif`, `else`, `except` and `case` are
  at the level of their statement. A nested function starts again from zero.
why: |
  Each level is one more condition to keep in mind.
remedy: |
  Return or continue early, or move the inner blocks into a function.
advice: Simplify `{symbol}` in {path}
measure: "{value} levels of nesting"
effort: {finding: 20, unit: 10}
bad:
  lintwell.toml: |
    rules.deep-nesting.limit = 2
  shop.py: |
    def show(carts):
        for cart in carts:
            if cart:
                for item in cart:
                    print(item)
good:
  lintwell.toml: |
    rules.deep-nesting.limit = 2
  shop.py: |
    def show(carts):
        for cart in filter(None, carts):
            for item in cart:
                print(item)
