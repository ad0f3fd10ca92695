code: LW110
pylint: W7720
severity: medium
kind: advice
category: architecture
exempt: [test, generated, stub]
options:
  owners:
    type: table
    default: {}
    help: The module or package that may read each variable, as in `{ SHOP_URL = "shop.settings" }`. A name may hold `*`.
depends-on: [variables]
summary: An environment variable is read outside its owner, or with different defaults.
what: |
  If `owners` names a module for a variable, each read elsewhere is reported. For any other
  variable, a read is reported if its literal default differs from the default in another module.
  `""`, `0`, `False` and `"off"` count as the same default, and so do their opposites. Members of a
  monorepo are checked separately.

  The reads that count are `os.getenv`, `os.environ[...]`, `in os.environ`, and its `get`,
  `setdefault` and `pop`, through any alias. `getenv(...) or "x"` gives a default too. A read that
  only asks whether the variable is set gives no default.
why: |
  When the variable is unset, two parts of one program disagree about a setting.
remedy: |
  Read the variable in one module, and import the value.
limits: |
  A name or a default that is computed is not seen.
advice: Read `{symbol}` in one place, not in {where}
effort: {finding: 10}
bad:
  shop/__init__.py: ""
  shop/settings.py: |
    import os

    WAIT = os.getenv("SHOP_WAIT", "5")
  shop/client.py: |
    import os

    WAIT = os.getenv("SHOP_WAIT", "30")
good:
  shop/__init__.py: ""
  shop/settings.py: |
    import os

    WAIT = os.getenv("SHOP_WAIT", "5")
  shop/client.py: |
    from shop.settings import WAIT
