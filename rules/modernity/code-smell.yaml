code: LW405
pylint: W7755
severity: low
kind: advice
default: false
category: modernity
exempt: [test, generated, stub]
equivalents: [E722, bare-except, W0702, S110, B006, dangerous-default-value, W0102, PLR2004]
depends-on: []
summary: A habit that often hides a fault.
what: |
  This rule reports a bare `except` that does not raise again, an `except Exception` that does
  nothing, a mutable default, a comparison with a number other than 0, 1 and 2, and a function
  without annotations in a module where most have them. Long and deep functions have rules of their
  own.
why: |
  Each of these is sometimes right, but is more often a shortcut that was never revisited.
remedy: |
  Catch the error that you expect, default to `None`, name the number, or annotate the function.
advice: Clean up {count:smell} in {where}
effort: {finding: 5}
bad:
  shop.py: |
    def add(item, cart=[]):
        return [*cart, item]
good:
  shop.py: |
    def add(item, cart=()):
        return [*cart, item]
