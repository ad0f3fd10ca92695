code: LW403
pylint: W7753
severity: medium
inferred: true
exempt: [generated, stub]
equivalents: [deprecated-method, W4902]
summary: A deprecated method of an instance is used.
what: |
  As `deprecated-api`, for the methods of objects whose class astroid can infer or a parameter's
  annotation names: those in the table, those that the project marks, and those in that rule's
  `names`.
why: |
  It warns today, and stops working with an upgrade that has nothing else to do with it.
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
