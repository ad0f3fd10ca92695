code: LW402
pylint: W7752
severity: medium
kind: defect
category: modernity
charge: name in a file
needs: target-python
exempt: [generated, stub]
off-with-equivalents: false
equivalents: [deprecated-module, W4901, deprecated-method, W4902, deprecated-class, W4904]
options:
  names:
    type: table
    default: {}
    help: Further deprecated names of any library, each with its replacement, as in `{ "shop.old_total" = "shop.total" }`.
depends-on: [names, libraries]
summary: A deprecated or removed module, function or class is used.
what: |
  - A module or member of the standard library is reported if it is deprecated or removed in a
    Python that the project supports: any from its oldest on, up to the upper bound of
    `requires-python` if there is one. If the project declares no version, only what was deprecated
    by Python 3.8 is reported. The table is `rules/data/deprecated-apis.yaml`.
  - A function or class of the project is reported if a decorator named `deprecated` marks it. Tests
    may use those.
  - Anything that you list in the `names` option is reported.

  A removed module is not reported if a requirement brings it back, as `legacy-cgi` and
  `standard-imghdr` do. A module is reported where it is imported, also by a literal name, and a member where it is used, through aliases and
  re-exports. Fallbacks are not reported: code under a version guard or after one that returns,
  under `hasattr`, in a `try` that expects the name to be missing, in a `with` that expects the
  warning, or in a definition that is deprecated itself.
why: |
  A deprecated API only warns for now, but an otherwise unrelated upgrade will break it.
remedy: |
  Use the replacement that the message names. Where it names none, the standard library has none.
limits: |
  Deprecated arguments are not reported. Methods of instances are left to `deprecated-method`.
fix: "It writes the replacement where that is the same thing under another name."
advice: Replace the deprecated `{symbol}` in {where}
effort: {finding: 10}
bad:
  pyproject.toml: |
    [project]
    requires-python = ">=3.11"
  shop.py: |
    from datetime import datetime


    def stamp():
        return datetime.utcnow()
good:
  pyproject.toml: |
    [project]
    requires-python = ">=3.11"
  shop.py: |
    from datetime import UTC, datetime


    def stamp():
        return datetime.now(UTC)
