# Generated from rules/ by scripts/generate.py.
- id: lintwell
  name: lintwell
  description: Every enabled rule, in the files that are being committed.
  entry: lintwell check
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
- {id: lintwell-score, name: lintwell-score, description: Show the health report. Give it --fail-under
    N to make it a gate., entry: lintwell report, language: python, pass_filenames: false, always_run: true,
  verbose: true}
- id: lintwell-unreadable-file
  name: lintwell-unreadable-file
  description: A file could not be read or parsed.
  entry: lintwell check --select unreadable-file
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
- id: lintwell-internal-error
  name: lintwell-internal-error
  description: lintwell itself failed on a file.
  entry: lintwell check --select internal-error
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
- id: lintwell-invalid-config
  name: lintwell-invalid-config
  description: lintwell's configuration is invalid.
  entry: lintwell check --select invalid-config
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
- id: lintwell-import-crash
  name: lintwell-import-crash
  description: An import cycle raises an error when one of the modules is imported first.
  entry: lintwell check --select import-crash
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
- id: lintwell-import-cycle
  name: lintwell-import-cycle
  description: An import that runs at import time lies on a cycle.
  entry: lintwell check --select import-cycle
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
- id: lintwell-cyclomatic-complexity
  name: lintwell-cyclomatic-complexity
  description: A function has too many paths through it.
  entry: lintwell check --select cyclomatic-complexity
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
- id: lintwell-cognitive-complexity
  name: lintwell-cognitive-complexity
  description: A function is hard to follow.
  entry: lintwell check --select cognitive-complexity
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
- id: lintwell-complexity-index
  name: lintwell-complexity-index
  description: A package holds too much code directly.
  entry: lintwell check --select complexity-index
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
- id: lintwell-module-size
  name: lintwell-module-size
  description: A module has too many source lines.
  entry: lintwell check --select module-size
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
- id: lintwell-deprecated-type
  name: lintwell-deprecated-type
  description: A deprecated typing alias, or a form that newer syntax supersedes, is used.
  entry: lintwell check --select deprecated-type
  language: python
  types_or: [python, pyi, toml]
  require_serial: true
