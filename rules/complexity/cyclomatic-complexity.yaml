code: LW201
pylint: R7731
severity: medium
kind: advice
high-above: 40
category: complexity
exempt: [test, generated, stub]
equivalents: [C901, too-complex, R1260]
options:
  limit: {type: number, default: 20, help: The most paths that a function may have.}
  tolerance: {type: number, default: 10, help: The percentage by which an existing finding may grow before it counts as new.}
depends-on: []
summary: A function has too many paths through it.
what: |
  The value is 1, plus 1 for each `if`, `elif`, conditional expression, loop, `except` or
  `except*`, refutable `case`, comprehension `for` or `if`, and extra operand of `and` or `or`.
  `else`, `finally`, `with` and `assert` add nothing.

  A nested `def` is measured separately. A lambda belongs to the function that it is in.
why: |
  It takes about one test per path to run every branch, and those tests are rarely all written.
remedy: |
  Move each independent decision into a function of its own, or replace a chain of `if`s with a
  lookup table.
advice: Simplify `{symbol}` in {path}
measure: "a cyclomatic complexity of {value}"
effort: {finding: 20, unit: 2}
bad:
  lintwell.toml: |
    rules.cyclomatic-complexity.limit = 3
  shop.py: |
    def rate(country):
        if country == "DE":
            return 19
        if country == "FR":
            return 20
        if country == "IT":
            return 22
        return 0
good:
  lintwell.toml: |
    rules.cyclomatic-complexity.limit = 3
  shop.py: |
    RATES = {"DE": 19, "FR": 20, "IT": 22}


    def rate(country):
        return RATES.get(country, 0)
