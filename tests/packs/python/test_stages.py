import pytest

from support import lines_of

SHOP = {"shop/__init__.py": "", "shop/cart.py": lines_of(40), "shop/web/views.py": lines_of(40)}


def stages(project):
    return " ".join(sorted(stage["name"] for stage in project.report()["stages"]))


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ("one/__init__.py one/a.py two/__init__.py loose.py", "loose one two"),
        (
            "shop/__init__.py shop/a.py shop/web/b.py setup.py docs/conf.py tests/__init__.py",
            "shop.a shop.web",
        ),
        ("src/acme/shop/__init__.py src/acme/shop/a.py", "acme.shop.a"),
        ("main.py store.py", "main store"),
        ("scripts/a.py scripts/b.py", "scripts.a scripts.b"),
    ],
)
def test_stages_are_the_main_packages(project, paths, expected):
    assert stages(project.write(dict.fromkeys(paths.split(), "a = 1"))) == expected


BESIDE = {
    "an empty package": ({"plugins/__init__.py": ""}, ""),
    "a script": ({"seed.py": "import shop.cart"}, ""),
    "a program": ({"run.py": f"{lines_of(15)}if __name__ == '__main__':\n    pass"}, ""),
    "a folder of tools": ({"tools/release/notes.py": lines_of(60)}, ""),
    "a project for the tests": ({"testdata/demo/demo/__init__.py": "A = 1"}, ""),
    "a small package": ({"client/__init__.py": lines_of(5)}, "client "),
    "a module in use": ({"config.py": "A = 1", "shop/__init__.py": "import config"}, "config "),
}


@pytest.mark.parametrize(("files", "kept"), BESIDE.values(), ids=BESIDE)
def test_what_stands_beside_the_main_package_does_not_hide_its_parts(project, files, kept):
    assert stages(project.write({**SHOP, **files})) == f"{kept}shop.cart shop.web"


def test_a_subpackage_with_most_of_the_code_gives_way_too(project):
    packs = {f"shop/packs/{name}/a.py": lines_of(400) for name in ("tax", "till")}
    project.write({**SHOP, **packs, "shop/packs/__init__.py": ""})
    assert stages(project) == "shop.cart shop.packs.tax shop.packs.till shop.web"


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["shop"], "shop"),
        (["*"], "seed shop"),
        (["shop", "shop.web"], "shop shop.web"),
        (["shop.*", "seed"], "seed shop.cart shop.web"),
        (["shop/web/", "shop/cart.py"], "shop.cart shop.web"),
    ],
)
def test_a_team_names_its_stages(project, names, expected):
    project.write({**SHOP, "seed.py": "A = 1"}).configure(f"stages = {names}")
    assert stages(project) == expected


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("shop.wep", "unknown package or module 'shop.wep'; did you mean 'shop.web'?"),
        ("shop.cart.*", "'shop.cart' has no submodules"),
    ],
)
def test_a_stage_that_is_not_there_is_an_error(project, name, error):
    result = project.write(SHOP).configure(f"stages = ['{name}']").lintwell("report")
    assert result.status == 2
    assert f"stages: {error}" in result.err


def test_long_names_that_end_alike_are_shown_apart(project):
    tail = "with-a-long-name-that-ends-as-the-others-in-the-workspace-do/src/app"
    for member in ("billing", "shipping"):
        project.write({f"{member}-{tail}/__init__.py": "A = 1"})
    rows = [line.split()[0] for line in project.lintwell("report").lines if "/app" in line]
    assert rows == [f"billing-{tail}", f"shipping-{tail}"]
