code: LW304
pylint: R7744
severity: medium
kind: advice
high-above: 160
category: size
exempt: [test, generated, stub]
equivalents: [too-many-statements, R0915, PLR0915]
options:
  limit: {type: number, default: 80, help: The most source lines that a function's body may have.}
  tolerance: {type: number, default: 10, help: The percentage by which an existing finding may grow before it counts as new.}
depends-on: []
summary: A function has too many source lines.
what: |
  The signature, the docstring and comments do not count. Nor do nested functions and classes, which
  are measured by themselves. A literal table counts as one line, as for `module-size`.
why: |
  A long function does not fit on a screen, and its steps have no names.
remedy: |
  Move each step into a function of its own.
advice: Simplify `{symbol}` in {path}
measure: "{value} lines"
effort: {finding: 20, unit: 0.5}
bad:
  lintwell.toml: |
    rules.function-length.limit = 3
  shop.py: |
    def receipt(cart):
        net = sum(cart)
        tax = net // 5
        print(net, tax)
        print(net + tax)
good:
  lintwell.toml: |
    rules.function-length.limit = 3
  shop.py: |
    def receipt(cart):
        net = sum(cart)
        show(net, net // 5)


    def show(net, tax):
        print(net, tax)
        print(net + tax)
