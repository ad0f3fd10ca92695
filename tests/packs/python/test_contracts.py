import random
import re
import shutil

import pytest

from packs.python.contracts import FORBIDDEN, LAYERS, SHOP, configure_layers


@pytest.fixture
def shop(project):
    return project.write(SHOP)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("layer-violation.layers = ['shop.wbe', 'shop.domain']", "did you mean 'shop.web'"),
        ("layer-violation.layers = ['shop', 'shop.domain']", "overlap"),
        ("layer-violation.exceptions = ['shop.links']", "importer -> imported"),
        ("forbidden-import.forbid = { 'shop.api' = ['shop.wbe'] }", "did you mean 'shop.web'"),
        ("forbidden-import.forbid = ['django']", "expected a table"),
    ],
)
def test_an_invalid_contract_is_an_error(shop, text, error):
    run = shop.configure(f"rules.{text}").lintwell("check")
    assert (run.status, error in run.err) == (2, True)


INI = """
[importlinter]
root_package = shop

[importlinter:contract:1]
name = Order
type = layers
containers = shop
layers =
    web
    # A comment.
    links
ignore_imports =
    shop.api -> shop.gone

[importlinter:contract:2]
name = No HTTP
type = forbidden
source_modules = shop.api
forbidden_modules = django

[importlinter:contract:3]
type = acyclic_siblings
"""


@pytest.mark.parametrize("name", [".importlinter", "setup.cfg"])
def test_import_linters_contracts_are_read(shop, name):
    shop.write({name: INI})
    assert sorted(shop.places(f"{LAYERS},{FORBIDDEN}")) == [
        f"{name}:13",
        "shop/api.py:1",
        "shop/links.py:1",
    ]
    assert "import-linter contracts of type acyclic_siblings" in shop.report()["not_measured"]
    assert configure_layers(shop, "import-linter = false").places(LAYERS) == []


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ("layers = ['shop.wbe']", "cannot be checked: unknown module 'shop.wbe'"),
        ("", "it has no layers"),
        (
            "containers = ['shop']\nexhaustive = true\nlayers = ['links', 'web', 'api']",
            "shop.domain is",
        ),
    ],
)
def test_an_import_linter_contract_that_does_not_fit_is_a_finding(shop, keys, error):
    shop.write({"pyproject.toml": f"[[tool.importlinter.contracts]]\ntype = 'layers'\n{keys}"})
    (finding,) = shop.findings("--select", LAYERS)
    assert (finding["path"], error in finding["message"]) == ("pyproject.toml", True)


CONTRACTS = """
[tool.importlinter]
root_package = "shop"
[[tool.importlinter.contracts]]
name = "stack"
type = "layers"
layers = ["shop.a", "shop.b | shop.c", "shop.d"]
[[tool.importlinter.contracts]]
name = "apart"
type = "independence"
modules = ["shop.e.x", "shop.f.y"]
[[tool.importlinter.contracts]]
name = "ban"
type = "forbidden"
source_modules = ["shop.g"]
forbidden_modules = ["shop.a"]
"""


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_random_projects_break_what_import_linter_says_they_break(project, seed):
    rng = random.Random(seed)
    modules = [f"shop.{package}.{name}" for package in "abcdefg" for name in "xy"]
    project.write({f"shop/{package}/__init__.py": "" for package in ".abcdefg"})
    for name in modules:
        imports = "".join(f"import {other}\n" for other in rng.sample(modules, rng.randint(0, 2)))
        project.write({f"{name.replace('.', '/')}.py": imports})
    output = project.write({"pyproject.toml": CONTRACTS}).run(shutil.which("lint-imports")).out
    findings = project.findings("--select", f"{LAYERS},{FORBIDDEN}")
    broken = {pair for finding in findings for pair in map(tuple, finding["data"]["broken"])}
    assert broken == set(re.findall(r"(\S+) is not allowed to import (\S+):", output))
    assert broken


def test_a_module_without_source_counts_as_its_package(shop):
    source = "from shop.web import built  # hit\nimport shop.web._speedups  # hit"
    configure_layers(shop, "layers = ['shop.web', 'shop.domain']").write(
        {"shop/domain/tax.py": source}
    )
    assert shop.places(LAYERS) == shop.marked()


def write_contract(project, keys):
    header = "[tool.importlinter]\nroot_package = 'shop'\n[[tool.importlinter.contracts]]\n"
    return project.write({"pyproject.toml": f"{header}name = 'Order'\n{keys}"})


@pytest.mark.parametrize(
    "keys",
    [
        "type = 'forbidden'\nsource_modules = ['shop.links', 'shop.api.*']\n"
        "forbidden_modules = ['shop.web', 'shop.plugins.**']",
        "type = 'independence'\nmodules = ['shop.links', 'shop.web', 'shop.api.*']",
        "type = 'layers'\ncontainers = ['shop', 'shop.api.*']\nlayers = ['web', 'links']",
    ],
)
def test_an_import_linter_wildcard_may_match_nothing(shop, keys):
    assert write_contract(shop, keys).places(f"{LAYERS},{FORBIDDEN}") == ["shop/links.py:1"]


@pytest.mark.parametrize(("level", "count"), [("error", 1), ("warn", 0), ("none", 0)])
def test_an_unmatched_exception_is_reported_only_at_the_level_error(shop, level, count):
    keys = (
        "type = 'layers'\nlayers = ['shop.web', 'shop.domain']\n"
        "ignore_imports = ['shop.domain -> shop.web']\n"
        f"unmatched_ignore_imports_alerting = '{level}'"
    )
    assert len(write_contract(shop, keys).places(LAYERS)) == count


def test_import_linters_contracts_leave_stubs_out(shop):
    keys = (
        "type = 'layers'\ncontainers = ['shop']\nlayers = ['links', 'web', 'domain']\n"
        "exhaustive = true\nexhaustive_ignores = ['api']"
    )
    stubs = ["domain/cart.pyi", "api.pyi", "_native.pyi", "_core/__init__.pyi"]
    shop.write({f"shop/{path}": "import shop.web" for path in stubs})
    shop.write({"shop/domain/tax.py": "import shop.api"})
    assert write_contract(shop, keys).places(LAYERS) == []
