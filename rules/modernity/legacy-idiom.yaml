code: LW404
pylint: C7754
severity: low
kind: advice
default: false
default-in-other-languages: true
category: modernity
needs: target-python
exempt: [generated, stub]
equivalents: [UP031, UP032, consider-using-f-string, C0209]
depends-on: []
summary: An idiom has a plainer successor in the project's oldest Python.
what: |
  This rule reports `%` and `.format` on a literal, `OrderedDict` in a module that never reorders
  one, the functions of `os.path` that `pathlib` has too, and `asyncio.get_event_loop`. `Optional`,
  `Union` and `typing.List` are left to `deprecated-type`.

  In other languages it reports such things as `new Buffer`, `ioutil` and `new Integer`, by the
  version that package.json, go.mod, pom.xml or a Gradle script declares.
why: |
  One way of doing a thing is easier to read than three.
remedy: |
  Write what the message names. It is not always an exact equivalent.
fix: "It makes an f-string where the arguments are plain names and the result is the same."
advice: Modernize {count:idiom} in {where}
effort: {finding: 2}
bad:
  pyproject.toml: |
    [project]
    requires-python = ">=3.11"
  shop.py: |
    def label(name):
        return "Dear %s" % name
good:
  pyproject.toml: |
    [project]
    requires-python = ">=3.11"
  shop.py: |
    def label(name):
        return f"Dear {name}"
