code: LW001
pylint: E7701
severity: high
kind: defect
urgent: true
files: [python, manifest]
depends-on: []
requires-fact: Unreadable
summary: A file could not be read or parsed.
what: |
  A Python file, or a manifest such as `pyproject.toml`, cannot be opened, decoded or parsed. The
  message names the cause. The other files are still checked. The syntax of every Python up to 3.15
  is read, whichever one runs lintwell. With `--staged` and `--since`, a file that was unreadable
  before counts as new if the change edits it.
why: |
  Nothing in the file was checked, and its imports are missing from the import graph. The run is
  incomplete, so its score is never green, and it fails `--fail-under`.
remedy: |
  Fix the file. List files that are broken on purpose, such as templates and test data, under `exclude`.
limits: |
  The words of a syntax error are the running Python's, so they can differ between versions.
  flake8 and pylint do not run plugins on a file that does not parse. They report it themselves,
  as E999 and `syntax-error`.
advice: Fix or exclude {path}
bad:
  shop.py: |
    print "total"
good:
  shop.py: |
    print("total")
