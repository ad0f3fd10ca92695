code: LW002
pylint: E7702
severity: high
kind: defect
urgent: true
files: [python, manifest]
depends-on: []
requires-fact: ReaderFailure
summary: lintwell itself failed on a file.
what: |
  lintwell raised an exception while it read a file or ran a rule. The message names the rule and
  the error. Every other rule and file is still checked.
why: |
  Findings may be missing, so the run is incomplete.
remedy: |
  This is a bug in lintwell. Please report it, and include the file. Until it is fixed, `ignore`
  the rule or `exclude` the file.
advice: Report the failure on {path}
bad: {}
good: {}
