code: LW114
pylint: E7724
severity: medium
kind: defect
urgent: true
category: architecture
charge: group
files: [all, configuration]
exempt: [stub]
silenced-by-blanket: false
hook-checks-project: true
depends-on: [names, classes, neighbours, libraries]
summary: A string names a module or a definition of the project that is not there.
what: |
  A string that will be imported starts in the project, and leads nowhere. These strings count:

  - the targets of `mock.patch`, `patch.object` and `monkeypatch.setattr`, down to a class's methods;
  - the arguments of `import_module`, `import_string` and Django's `include`;
  - entry points in `pyproject.toml`, `setup.cfg` and `setup.py`;
  - Django's settings that hold import paths, such as `MIDDLEWARE`, and `pytest_plugins`;
  - the tables of a lazy package, and any dictionary in which most values are import paths.

  With `--staged` and `--since`, any other dotted string in Python, YAML, TOML, JSON or INI counts
  too, if it led to something before the change and does not now. The names of loggers and
  Django's `app.Model` labels are not import paths, and do not count.

  `data.name` is the dotted name that is missing.
why: |
  No import statement shows that the name is used, so it is easily missed in a rename. The error
  comes later: when the test runs, the command is installed or the setting is first needed.
remedy: |
  Update the string, or put the name back.
limits: |
  It is silent wherever `missing-import` is, and about a string that is put together at run time.
  An attribute of a class is checked only if all its bases are plain classes of the project.
  A string that the change itself wrote counts only if it is in the list above, so that you can
  keep an old name as an alias. As for `missing-import`, a bare `# noqa` does not silence it.
advice: "Update the string that names `{name}`, which is not there, in {where}"
effort: {finding: 5}
bad:
  shop/__init__.py: ""
  shop/guards.py: |
    class RequireLogin: ...
  shop/settings.py: |
    MIDDLEWARE = ["shop.guards.LoginRequired"]
good:
  shop/__init__.py: ""
  shop/guards.py: |
    class RequireLogin: ...
  shop/settings.py: |
    MIDDLEWARE = ["shop.guards.RequireLogin"]
