code: LW002
pylint: E7702
severity: high
urgent: true
files: [python, manifest]
depends-on: []
requires-fact: ReaderFailure
summary: lintwell itself failed on a file.
what: |
  A rule or a reader raised an exception. The message names the rule and the error. Every other
  rule and file is still checked.
why: |
  Findings may be missing, so the run is incomplete.
remedy: |
  This is a fault in lintwell: please report it with the file. Until it is mended, `ignore` the
  rule or `exclude` the file.
advice: Report the failure on {path}
bad: {}
good: {}
