"""The rule names and the sample pyproject.toml files that several tests share."""

RULES = "undeclared-dependency,unused-dependency,dependency-mismatch"


def pyproject(body, name="shop"):
    return f'[project]\nname = "{name}"\nrequires-python = ">=3.9"\n{body}'


WITH_SCRIPT = {
    "pyproject.toml": pyproject('dependencies = []\n[project.scripts]\nshop = "shop:main"'),
    "shop/__init__.py": "class Cart: ...",
}
