code: LW003
pylint: E7703
severity: high
files: []
summary: lintwell's configuration is invalid.
what: |
  A key, rule or value in `[tool.lintwell]` or `lintwell.toml` that lintwell does not know, or a
  file that is not valid TOML. flake8 and pylint show this on line 1 of each file. The `lintwell`
  command prints the same words and exits with status 2.
why: |
  A misspelt setting that was passed over would leave a rule off without anyone noticing.
remedy: |
  Correct the setting that the message names. It offers the closest match.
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
