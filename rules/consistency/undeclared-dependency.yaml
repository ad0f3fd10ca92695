code: LW502
severity: medium
kind: defect
files: [python]
pylint: W7782
category: consistency
charge: group
exempt: [test, generated, stub]
depends-on: [requirements]
options:
  ignore: {type: strings, default: [], help: Top-level modules that need not be declared.}
summary: The code imports a library that its distribution does not declare.
what: |
  Each module is held against the lists of the nearest folder that has any: `pyproject.toml`,
  `setup.cfg`, `setup.py` and the files that they name, or else `requirements.txt` and its kin.
  Extras count; dependency groups do not. Another member of a workspace must be declared too. A
  standard module is reported if the oldest supported Python lacks it. An import in a function is of
  low severity.

  Imports that are guarded, or only for type checkers, are left alone, as are docs, examples, build
  scripts and scripts with their own list. A plugin may import the program that loads it, and what
  that needs. With a requirement count its core (botocore with boto3), what it is named after (click
  with rich-click), and a few well-known interfaces (plotly with dash). Anything else that it happens
  to pull in must be declared.
why: |
  It works where the library happens to be installed, and fails for the next person, or when another
  library stops pulling it in.
remedy: |
  Declare it, or guard the import if it is optional.
limits: |
  A module gets one finding for each library. An extra of a requirement counts for all of its extras.

  It misses many, in order to be sure. These are left alone:

  - code for only some users: what the project itself imports only under a guard, samples, helpers for
    tests, copies of other projects, folders such as `contrib`, and what is named after the library;
  - the deep modules of a package whose `__init__.py` imports several, unless that or a command
    loads them. They are taken for optional back ends;
  - an import in a function, if the module speaks of the library or some other list has it;
  - a library that a plain install lacks, outside the modules that every user loads, if the docs
    speak of installing or supporting it, if the distribution has classifiers, as a published one
    does, or if it has more than eight modules and none of them loads this one;
  - a script beside a distribution's packages, unless it is an application's `main.py` or the like and
    no group or list has the library;
  - a whole distribution that is a plugin of, or named after, a requirement that the survey lacks;
  - what conda or a Dockerfile installs, or a `requirements.txt` that is the docs' only way to install;
  - an import that a comment excuses for deptry or PyCharm.

  Nothing is installed, so import names come from a survey of published releases, or else from a
  likeness of names. An uncommon import is reported only if every unknown requirement is accounted
  for. A project that declares nothing, or works its list out at build time, is not measured.
advice: Declare the dependency `{symbol}`
effort: {finding: 3}
bad:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
    dependencies = []
  shop/__init__.py: |
    import yaml
good:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
    dependencies = ["PyYAML"]
  shop/__init__.py: |
    import yaml
