code: LW109
pylint: W7719
severity: medium
kind: advice
category: architecture
exempt: [test, generated, stub]
options:
  pure: {type: strings, default: [], help: "The modules and packages that may do no I/O at all on import, not even a `stat` or a `print`."}
depends-on: [neighbours, names]
summary: Importing a module touches files, the network, processes or the environment.
what: |
  This rule reports a call that runs on import and opens, writes or deletes a file, uses the
  network, starts a process, changes the environment or exits. A call that only reads a file has low
  severity. Class bodies, defaults and decorators run on import too. Aliases are followed, and so
  are calls of the module's own functions and classes; the finding is then on the call that the
  module makes.

  The rule skips `__main__` guards, `setup.py`, `conftest.py`, `__main__.py`, `wsgi.py`, `asgi.py`,
  Django's settings, `load_dotenv()`, documentation and examples, and scripts. A script has a shebang,
  parses its arguments on import, or lies outside any package or in a folder such as `scripts` or
  `docs_src`; and no production code imports it. Nothing but the guard is skipped in a `pure` module.
  The calls are listed in `rules/data/side-effects.yaml`.
why: |
  Whoever imports the module pays for it and cannot opt out: a test collector, a documentation
  build, the `--help` of a command.
remedy: |
  Move the call into a function that runs when the application starts, or on first use.
limits: |
  Calls into other modules are not followed, nor are branches that depend on a flag passed to the
  function.
advice: Move the side effects in {path} into a function
effort: {finding: 20}
bad:
  shop/__init__.py: ""
  shop/boot.py: |
    import os

    os.makedirs("receipts", exist_ok=True)
good:
  shop/__init__.py: ""
  shop/boot.py: |
    import os


    def start():
        os.makedirs("receipts", exist_ok=True)
