code: LW305
pylint: R7745
severity: low
kind: advice
category: size
exempt: [test, generated, stub]
symbol-kind: module
depends-on: [package]
summary: A module holds no code.
what: |
  A module is empty if it has nothing but comments, a docstring, `pass` or future imports. An
  `__init__.py` is never reported, nor is the `models.py` of a Django application.
why: |
  The module's name promises something that is not there.
remedy: |
  Delete the module.
advice: "Delete {count:empty module}: {where}"
effort: {finding: 2}
bad:
  shop/__init__.py: ""
  shop/coupons.py: |
    # To do.
good:
  shop/__init__.py: ""
