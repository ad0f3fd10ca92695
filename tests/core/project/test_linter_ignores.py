"""What a project has told ruff, flake8 or pylint to ignore."""

import pytest

from support import CYCLE

RULE = "cyclomatic-complexity"
BRANCHY = "def total(x):\n    if x:\n        return 1\n    if x > 1:\n        return 2\n"
BOTH = ["shop/cart.py", "shop/old/tax.py"]
LIMIT = f"rules.{RULE}.limit = 1\n"


@pytest.fixture
def shop(project):
    return project.write({"shop/__init__.py": "", **dict.fromkeys(BOTH, BRANCHY)}).configure(LIMIT)


def paths(project, *arguments, rule=RULE):
    findings = project.findings(*arguments)
    assert not [f for f in findings if f["rule"] == "internal-error"]
    return [finding["path"] for finding in findings if finding["rule"] == rule]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", "[tool.ruff.lint]\nselect = ['ALL']\nignore = ['C901']"),
        ("pyproject.toml", "[tool.ruff]\nextend-ignore = ['C90']"),
        ("pyproject.toml", "[tool.pylint.'messages control']\ndisable = ['too-complex']"),
        ("ruff.toml", "lint.select = ['C901']\nlint.ignore = ['C901']"),
        ("setup.cfg", "[flake8]\nextend_ignore =\n  E501, # long\n  # Later.\n  C901"),
        ("tox.ini", "[pylint.messages_control]\ndisable = R1260"),
        (".flake8", "[flake8]\nignore = E1,C9"),
        (".pylintrc", "[MESSAGES CONTROL]\ndisable=\n  fixme,\n  too-complex"),
    ],
)
def test_an_ignored_equivalent_switches_a_rule_off_unless_it_is_selected(shop, name, text):
    assert paths(shop.write({name: text})) == []
    assert paths(shop, "--select", RULE) == BOTH
    assert paths(shop.configure(f"{LIMIT}extend-select = ['{RULE}']")) == BOTH


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ruff.toml", "lint.select = ['E']"),
        ("ruff.toml", "lint.select = ['C901']\nlint.ignore = ['C']"),
        ("ruff.toml", "lint.ignore = ['C4']\nextend = 'ruff.toml'"),
        ("ruff.toml", "lint = 3\nper-file-ignores = 4\nextend = 'gone.toml'"),
        ("ruff.toml", "[lint"),
        (".flake8", "[flake8]\nignore = E501 # not C901"),
        ("tox.ini", "[pycodestyle]\nignore = C901"),
        ("pylintrc", "[MAIN]\ndisable = all\nenable = fixme"),
        ("pylintrc", "[MAIN]\ndisable = R\nignore = C901"),
    ],
)
def test_other_settings_are_no_decision(shop, name, text):
    assert paths(shop.write({name: text})) == BOTH


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ruff.toml", "lint.per-file-ignores.'tax.py' = ['C901']"),
        ("ruff.toml", "lint.per-file-ignores.'**/shop/{old,older}/**/*.py' = ['ALL']"),
        ("ruff.toml", "lint.extend-per-file-ignores.'!shop/cart.py' = ['C']"),
        ("shop/ruff.toml", "lint.per-file-ignores.'old/*' = ['C901']"),
        ("shop/old/ruff.toml", "lint.ignore = ['C901']"),
        (".flake8", "[flake8]\nper-file-ignores =\n  cart.py:E1\n  ./shop/old/*,a.py: E2, C901"),
    ],
)
def test_a_rule_can_be_ignored_in_some_files(shop, name, text):
    assert paths(shop.write({name: text})) == ["shop/cart.py"]
    assert paths(shop, "--select", RULE) == BOTH
    assert paths(shop.configure(f"{LIMIT}select = ['{RULE}']")) == BOTH


def test_the_nearest_file_counts_with_what_it_extends(shop):
    shop.write({"ruff.toml": "lint.ignore = ['C901']", "shop/old/ruff.toml": "line-length = 90"})
    assert paths(shop) == ["shop/old/tax.py"]
    assert paths(shop.write({"shop/old/ruff.toml": "extend = '../../ruff.toml'"})) == []


def test_dropping_an_ignore_makes_no_finding_new(shop):
    shop.write({"ruff.toml": "lint.ignore = ['C901']"}).commit().write({"ruff.toml": ""})
    assert paths(shop, "--since", "HEAD") == []


def test_a_category_switches_off_advice_but_no_defect(shop):
    shop.configure("rules.module-size.limit = 1").write({"pylintrc": "[MAIN]\ndisable = C,R"})
    assert paths(shop, rule="module-size") == []
    assert paths(shop.write(CYCLE), rule="import-cycle")
    shop.write({"pylintrc": "[MAIN]\ndisable = cyclic-import"})
    assert paths(shop, rule="import-cycle") == []


def test_code_that_cannot_run_is_still_reported(project):
    names = "E,W,import-error,no-name-in-module,undefined-variable,deprecated-module,cyclic-import"
    project.requires(">=3.12").write(
        {
            "pylintrc": f"[MAIN]\ndisable = {names}",
            "ruff.toml": "lint.ignore = ['F821']\nlint.per-file-ignores.'*' = ['ALL', 'F']",
            "shop/__init__.py": "",
            "shop/cart.py": "from shop.tax import RATE\nNET = 1",
            "shop/tax.py": "from shop.cart import NET\nRATE = 1",
            "shop/a.py": "import shop.gone",
            "shop/b.py": "print(unknown)",
            "shop/c.py": "import imp",
        }
    )
    rules = {"import-crash", "missing-import", "undefined-on-import", "deprecated-api"}
    assert rules <= {finding["rule"] for finding in project.findings()}
    project.write({"ruff.toml": "lint.per-file-ignores.'b.py' = ['F821']"})
    assert paths(project, rule="undefined-on-import") == []


@pytest.mark.parametrize(
    ("code", "left"), [("UP006", ["typing.Optional"]), ("UP007", ["typing.List"]), ("UP", [])]
)
def test_only_the_ignored_kind_of_type_is_allowed(project, code, left):
    source = "import typing\na: typing.List[int]\nb: typing.Optional[int]"
    project.requires("3.10").write({"ruff.toml": f"lint.ignore = ['{code}']", "shop.py": source})
    assert [finding["symbol"] for finding in project.findings()] == left
    assert len(project.findings("--select", "deprecated-type")) == 2
