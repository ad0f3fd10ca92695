code: LW003
pylint: E7703
severity: high
kind: defect
files: []
summary: lintwell's configuration is invalid.
what: |
  `[tool.lintwell]` or `lintwell.toml` has a key, rule or value that lintwell does not know, or the
  file is not valid TOML. flake8 and pylint show this on line 1 of each file. The `lintwell`
  command prints the same message and exits with status 2.
why: |
  If a misspelt setting were ignored, a rule could stay off without anyone noticing.
remedy: |
  Correct the setting that the message names. The message suggests the closest match.
bad:
  lintwell.toml: |
    ignore = ["import-cycles"]
  shop.py: |
    TOTAL = 0
good:
  lintwell.toml: |
    ignore = ["import-cycle"]
  shop.py: |
    TOTAL = 0
