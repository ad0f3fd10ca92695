code: LW406
pylint: E7756
severity: high
kind: defect
urgent: true
guards-fixes: true
category: modernity
charge: group
needs: target-python
files: [python, notebook]
exempt: [stub]
requires-fact: NewFeature
depends-on: [neighbours, libraries, features]
summary: The code uses something that the project's oldest Python does not have.
what: |
  One of these came with a Python that is newer than the oldest one that the file must run on:

  - syntax, such as `match`, `except*`, type parameters, or an f-string that reuses its quotes;
  - a standard module or name, such as `itertools.batched`, or a keyword argument, such as
    `zip(strict=True)`;
  - a type that is evaluated, such as `list[int]` or `X | Y` in an alias, a `cast`, or an annotation
    without `from __future__ import annotations`.

  The message says which Python it needs, where the oldest one is declared,
  and what to use instead if there is a backport. `data.needs` and `data.backport` hold the same.
  The table of names, `rules/data/standard-library.json`, comes from asking Python 3.8 to 3.15.

  Code is left alone under a version guard or after one that returns, under `hasattr` or
  `TYPE_CHECKING`, in a `try` that expects the error, and in a test that a version check skips. So
  is a module that is imported only under a version guard, or has a version in its name, such as
  `models_py310.py`. A whole module such as `tomllib` is reported here only if
  `undeclared-dependency` does not report it. In examples, docs, scripts and notebooks, a finding is
  advice.
why: |
  It works on the author's Python, and fails for users of an older one that the project promises to support.
remedy: |
  Use the backport, guard the code with `sys.version_info`, or raise `requires-python`.
limits: |
  A method is found only if the object's class is plain to see, or its name is as telling as
  `removeprefix`. Changes of behaviour are not found, nor operators such as `|` on dictionaries,
  a union of two imported classes outside an annotation,
  constants that depend on the system, such as those of `socket`, or annotations that only a library
  such as pydantic evaluates. A function that is only ever called under a version guard gets a false finding.
advice: "Replace {symbol}, which needs Python {needs}, in {where}"
effort: {finding: 10}
bad:
  pyproject.toml: |
    [project]
    requires-python = ">=3.10"
  shop.py: |
    from datetime import UTC
good:
  pyproject.toml: |
    [project]
    requires-python = ">=3.10"
  shop.py: |
    from datetime import timezone
