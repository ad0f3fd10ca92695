code: LW401
pylint: W7751
severity: low
kind: advice
category: modernity
charge: name in a file
needs: target-python
options:
  types:
    type: table
    default: {}
    help: Your own deprecated types, each with its replacement, as in `{ "shop.OldPrice" = "shop.Price" }`.
depends-on: [names]
summary: A deprecated typing alias, or a form that newer syntax supersedes, is used.
what: |
  This rule reports each use, but not the import, of an alias such as `List` or `typing.Sequence`,
  of `Optional` and `Union`, and of `Text`, `ByteString` and `AnyStr`. Names are followed through
  import aliases and the project's own re-exports, and quoted annotations are read.

  A use is checked against the oldest Python that the project declares, never the one that runs
  lintwell. If the project declares no version, only your own `types` are reported, and the report
  says that modernity was not measured.

  There is no finding where the plain replacement would not run, or would mean something else:

  - the object itself is looked at, as in `get_origin(hint) is Union`;
  - an operand of `|` would be a string, a variable, a function or only `None`, as in
    `Optional["Node"]` and `List[int] | "Node"`. In `date: Optional[date] = None`, the operand is
    the field itself. A lower-case name from another library counts as a function unless it is a
    well-known class;
  - the built-in is shadowed, as in a class with a method named `list`;
  - a version guard or an `except ImportError` keeps the use for an older Python.

  Neither quotes nor `from __future__ import annotations` make a newer form safe, on an older Python
  or with such an operand: pydantic and `get_type_hints` evaluate annotations all the same.
why: |
  The aliases are deprecated and will be removed. The newer forms are shorter and need no import
  from `typing`.
remedy: |
  Write the replacement that the message names.
limits: |
  `# type:` comments are not read. `TypeAlias` is not reported, because a `type` statement makes a
  different kind of object.
equivalents: [UP006, UP007, UP019, UP045, deprecated-typing-alias, W6001, consider-alternative-union-syntax, R6003]
parts:
  alias: [UP006, deprecated-typing-alias, W6001]
  optional: [UP007, UP045, consider-alternative-union-syntax, R6003]
  text: [UP019]
  union: [UP007, consider-alternative-union-syntax, R6003]
fix: "It writes the replacement, adds the import that this needs, and removes the imports left unused. An edit that may change behaviour needs `--unsafe`."
advice: Replace {count:use} of deprecated types in {where}
effort: {finding: 0.2}
bad:
  pyproject.toml: |
    [project]
    requires-python = ">=3.10"
  shop.py: |
    from typing import List, Optional


    def cheapest(prices: List[int]) -> Optional[int]:
        return min(prices, default=None)
good:
  pyproject.toml: |
    [project]
    requires-python = ">=3.10"
  shop.py: |
    def cheapest(prices: list[int]) -> int | None:
        return min(prices, default=None)
