code: LW501
severity: medium
kind: defect
files: [python, manifest, npm, cargo, plugin, marketplace]
pylint: W7781
category: consistency
requires-fact: Release
summary: The files of one package state different versions.
what: |
  The rule compares the versions in `pyproject.toml`, `setup.cfg`, `setup.py`, the package's
  `__version__`, `package.json`, `Cargo.toml`, `.claude-plugin/plugin.json` and the plugin's entry
  in a marketplace. The first of these that has a version is the reference for the others. Notation
  makes no difference: `1.0.0-rc.1` equals `1.0.0rc1`.

  These are not compared:

  - a dynamic version, or one whose comment says that the build replaces it;
  - a placeholder such as `0.0.0`, or `0.0.1` once the other version has reached 1.0;
  - the initial version that npm or Cargo writes;
  - a private package, a sample, and a package with another name or in another folder.
why: |
  Users and tools are told different things about one release.
remedy: |
  State the version once, or change all of them together.
fix: "The fix writes the reference version, in the file's own notation."
advice: Set the version to {expected} in {where}
effort: {finding: 3}
bad:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
  shop/__init__.py: |
    __version__ = "1.1.0"
good:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
  shop/__init__.py: |
    __version__ = "1.2.0"
