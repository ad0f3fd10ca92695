code: LW403
pylint: W7753
severity: medium
kind: defect
inferred: true
exempt: [generated, stub]
off-with-equivalents: false
equivalents: [deprecated-method, W4902]
summary: A deprecated method of an instance is used.
what: |
  This rule extends `deprecated-api` to the methods of objects whose class astroid can infer, or a
  parameter's annotation names. It reports the methods in that rule's table and `names` option, and
  those that the project marks as deprecated.
why: |
  A deprecated method only warns for now, but an otherwise unrelated upgrade will break it.
remedy: |
  Use the replacement that the message names.
limits: |
  Inference reads the libraries that are installed where pylint runs, so its answer may differ
  between machines.
bad:
  pyproject.toml: |
    [project]
    requires-python = ">=3.11"
  shop.py: |
    import threading

    worker = threading.Thread()
    worker.setDaemon(True)
good:
  pyproject.toml: |
    [project]
    requires-python = ">=3.11"
  shop.py: |
    import threading

    worker = threading.Thread(daemon=True)
