"""What the tests of manifests share."""

RULES = "undeclared-dependency,unused-dependency,dependency-mismatch"


def pyproject(body, name="shop"):
    return f'[project]\nname = "{name}"\nrequires-python = ">=3.9"\n{body}'
