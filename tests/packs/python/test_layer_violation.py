import random
import re
import shutil

import pytest

LAYERS, FORBIDDEN = "layer-violation", "forbidden-import"

SHOP = {
    "shop/__init__.py": "",
    "shop/web/__init__.py": "",
    "shop/web/urls.py": "import shop.domain.cart",
    "shop/api.py": "import django.http",
    "shop/links.py": "from shop.web import urls",
    "shop/domain/__init__.py": "",
    "shop/domain/cart.py": "",
}


@pytest.fixture
def shop(project):
    return project.write(SHOP)


def layers(project, text):
    return project.configure(f"[rules.layer-violation]\n{text}")


def test_every_way_up_is_reported_on_the_lower_layers_line(shop):
    source = """
        import shop.web.urls  # hit
        import shop.links  # hit
        import shop.api, shop.domain.cart
        def link():
            from ..web import urls  # hit
        if TYPE_CHECKING:
            from shop import web  # hit
    """
    layers(shop, "layers = ['shop.web', 'shop.domain']").write({"shop/domain/tax.py": source})
    assert shop.places(LAYERS) == shop.marked()
    assert shop.findings("--select", LAYERS)[1]["message"] == (
        "shop.domain may not import the higher layer shop.web: "
        "shop.domain.tax -> shop.links -> shop.web.urls"
    )
    layers(shop, "layers = ['shop.web', 'shop.domain']\ntype-checking = false")
    assert shop.places(LAYERS) == shop.marked()[:-1]


def test_a_layer_in_between_answers_for_itself(shop):
    layers(shop, "layers = ['shop.web', 'shop.domain', 'shop.links']")
    shop.write({"shop/domain/tax.py": "import shop.links"})
    assert shop.places(LAYERS) == ["shop/links.py:1"]


@pytest.mark.parametrize(
    ("layer", "reported"),
    [
        ("'shop.web | shop.links'", 1),
        ("['shop.web', 'shop.links']", 1),
        ("'shop.web:shop.links'", 0),
    ],
)
def test_siblings(shop, layer, reported):
    layers(shop, f"layers = [{layer}, '(shop.gone)', 'shop.domain']")
    assert shop.places(LAYERS) == ["shop/links.py:1"] * reported


def test_named_stacks(shop):
    layers(shop, "stacks = { a = ['shop.web', 'shop.links'], b = ['shop.domain', 'shop.web'] }")
    names = [re.search(r"\((\w)\)", f["message"])[1] for f in shop.findings("--select", LAYERS)]
    assert names == ["a", "b"]


def test_an_exception_lets_an_import_through_until_it_is_stale(shop):
    layers(shop, "layers = ['shop.web', 'shop.domain']\nexceptions = ['shop.links -> shop.web']")
    assert shop.write({"shop/domain/tax.py": "import shop.links"}).places(LAYERS) == []
    assert shop.write({"shop/links.py": ""}).lintwell("check", "--select", LAYERS).lines == [
        "lintwell.toml:3:1: LW104 the exception `shop.links -> shop.web` matches no import"
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("layer-violation.layers = ['shop.wbe', 'shop.domain']", "did you mean 'shop.web'"),
        ("layer-violation.layers = ['shop', 'shop.domain']", "overlap"),
        ("layer-violation.exceptions = ['shop.links']", "importer -> imported"),
        ("forbidden-import.forbid = { 'shop.api' = ['shop.wbe'] }", "did you mean 'shop.web'"),
        ("forbidden-import.forbid = ['django']", "expected a table"),
    ],
)
def test_a_contract_that_cannot_be_meant_is_an_error(shop, text, complaint):
    run = shop.configure(f"rules.{text}").lintwell("check")
    assert (run.status, complaint in run.err) == (2, True)


def test_forbidden_imports_of_other_libraries_and_of_the_project(shop):
    source = """
        import django.http.response  # hit
        from django import http  # hit
        from django import db
        import django_extras, shop.api
        def connect():
            import boto3  # hit
            import shop.web  # hit
    """
    forbid = "forbid = { 'shop.*.tax' = ['django.http', 'boto*', 'shop.web', 'unused'] }"
    shop.configure(f"[rules.forbidden-import]\n{forbid}").write({"shop/domain/tax.py": source})
    assert shop.places(FORBIDDEN) == shop.marked()
    shop.configure(f"[rules.forbidden-import]\n{forbid}\nindirect = true")
    assert set(shop.places(FORBIDDEN)) - set(shop.marked()) == {"shop/domain/tax.py:4"}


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
    assert layers(shop, "import-linter = false").places(LAYERS) == []


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("layers = ['shop.wbe']", "cannot be checked: unknown module 'shop.wbe'"),
        ("", "it has no layers"),
        (
            "containers = ['shop']\nexhaustive = true\nlayers = ['links', 'web', 'api']",
            "shop.domain is",
        ),
    ],
)
def test_a_borrowed_contract_that_does_not_fit_is_a_finding(shop, keys, complaint):
    shop.write({"pyproject.toml": f"[[tool.importlinter.contracts]]\ntype = 'layers'\n{keys}"})
    (finding,) = shop.findings("--select", LAYERS)
    assert (finding["path"], complaint in finding["message"]) == ("pyproject.toml", True)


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
def test_random_projects_break_what_import_linter_says_they_break(project, seed):
    rng = random.Random(seed)
    modules = [f"shop.{package}.{name}" for package in "abcdefg" for name in "xy"]
    project.write({f"shop/{package}/__init__.py": "" for package in ".abcdefg"})
    for name in modules:
        imports = "".join(f"import {other}\n" for other in rng.sample(modules, rng.randint(0, 2)))
        project.write({f"{name.replace('.', '/')}.py": imports})
    theirs = project.write({"pyproject.toml": CONTRACTS}).run(shutil.which("lint-imports")).out
    findings = project.findings("--select", f"{LAYERS},{FORBIDDEN}")
    broken = {pair for finding in findings for pair in map(tuple, finding["data"]["broken"])}
    assert broken == set(re.findall(r"(\S+) is not allowed to import (\S+):", theirs))
    assert broken


def test_what_the_source_lacks_counts_as_its_package(shop):
    source = "from shop.web import built  # hit\nimport shop.web._speedups  # hit"
    layers(shop, "layers = ['shop.web', 'shop.domain']").write({"shop/domain/tax.py": source})
    assert shop.places(LAYERS) == shop.marked()
