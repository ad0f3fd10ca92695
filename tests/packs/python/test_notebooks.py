import json

import pytest

from support import notebook

MANIFEST = '[project]\nname = "shop"\nrequires-python = ">=3.9"\ndependencies = [{}]\n'
SHOP = {
    "pyproject.toml": MANIFEST.format(""),
    "shop/__init__.py": "",
    "shop/stats.py": "def mean(xs): ...\n",
}
TEXT = {"cell_type": "markdown", "source": ["# Study"]}


@pytest.fixture
def shop(project):
    return project.write(SHOP)


def told(project, *arguments):
    return [f"{f['path']} {f['message']}" for f in project.findings(*arguments)]


def symbols(project, *arguments):
    return [finding["symbol"] for finding in project.findings(*arguments)]


@pytest.mark.parametrize("indent", [1, None])
@pytest.mark.parametrize("as_list", [True, False])
def test_a_finding_names_the_cell_and_leads_to_the_code(shop, indent, as_list):
    source = "%load_ext autoreload\nif True:\n    from shop.stats import median\n"
    cell = source if as_list else {"cell_type": "code", "source": source}
    content = notebook(TEXT, "x = (", cell, indent=indent)
    (finding,) = shop.write({"study.ipynb": content}).findings()
    assert finding["message"].startswith("cell 3: `shop.stats` has no `median`")
    assert (finding["data"]["cell"], finding["data"]["cell_line"]) == (3, 3)
    line = content.decode().split("\n")[finding["line"] - 1]
    assert line[finding["column"] - 1 :].startswith("from shop.stats import median")


def test_a_module_is_followed_from_cell_to_cell(shop):
    cells = ["from shop import stats", "%time x = stats.median([1])", "y = %time stats.mode([1])"]
    assert symbols(shop.write({"study.ipynb": notebook(*cells)})) == ["median", "mode"]


@pytest.mark.parametrize(
    ("helpers", "setup"),
    [
        ("work/may/helpers.py", ""),
        ("work/helpers.py", "import sys; sys.path.append('..')"),
        ("shop/extra/helpers.py", "%cd ../../shop/extra"),
    ],
)
def test_imports_start_in_its_folder_and_in_those_that_it_adds(shop, helpers, setup):
    study = notebook(setup, "from helpers import load, save")
    shop.write({helpers: "def load(): ...", "work/may/study.ipynb": study})
    assert symbols(shop) == ["save"]


def test_a_notebook_cannot_be_imported_and_hides_no_library(shop):
    shop.write({"pyproject.toml": MANIFEST.format('"numpy"')})
    shop.write({"shop/study.ipynb": notebook("x = 1"), "numpy/numpy.ipynb": notebook("x = 1")})
    shop.write({"shop/cart.py": "from shop.study import x\nfrom numpy import array"})
    assert told(shop) == ["shop/cart.py there is no module `shop.study`"]


def test_what_a_notebook_patches_is_there_for_itself_alone(shop):
    study = notebook("from shop import stats\nstats.mode = 1", "stats.mode")
    shop.write({"study.ipynb": study, "shop/cart.py": "from shop.stats import mode"})
    assert shop.places("missing-import") == ["shop/cart.py:1"]


@pytest.mark.parametrize("indent", [1, None])
def test_a_comment_silences_its_own_line(shop, indent):
    cell = "from shop import a  # lintwell: ignore[missing-import]\nfrom shop import b"
    assert symbols(shop.write({"study.ipynb": notebook("x = 1", cell, indent=indent)})) == ["b"]


def test_what_is_too_new_is_advice(shop):
    study = notebook("import asyncio\nawait asyncio.sleep(1)", "import tomllib")
    (finding,) = shop.write({"study.ipynb": study}).findings()
    assert (finding["rule"], finding["kind"]) == ("too-new", "advice")
    assert finding["message"].startswith("cell 2: `tomllib` needs Python 3.11")


@pytest.mark.parametrize(
    ("listed", "setup", "kind"),
    [("", "", "advice"), ('"jupyter"', "", "defect"), ('"jupyter"', "%pip install rich", "advice")],
)
def test_an_undeclared_library_is_told_once(shop, listed, setup, kind):
    study = notebook(setup, "import IPython.display\nimport sklearn")
    shop.write({"pyproject.toml": MANIFEST.format(listed), "a.ipynb": study, "b.ipynb": study})
    (finding,) = shop.findings()
    assert (finding["path"], finding["kind"]) == ("a.ipynb", kind)
    assert finding["message"] == (
        "cell 2: `sklearn` is imported here and in 1 more notebook,"
        " but pyproject.toml does not declare scikit-learn"
    )


@pytest.mark.parametrize(
    ("path", "cell"),
    [
        ("study.ipynb", "%pip install PyYAML\nimport yaml"),
        ("study.ipynb", "!pip install pandas\nimport numpy"),
        ("study.ipynb", "!pip install -r more.txt\nimport yaml"),
        ("study.ipynb", "!curl -O $URL/tools.py\nimport tools"),
        ("study.ipynb", "from google.colab import drive"),
        ("study.ipynb", "try:\n    import yaml\nexcept ImportError:\n    pass"),
        ("study.ipynb", "import seaborn"),
        ("docs/study.ipynb", "import matplotlib_venn"),
        ("notebooks/01_tutorial.ipynb", "import matplotlib_venn"),
        (".ipynb_checkpoints/study-checkpoint.ipynb", "from shop import gone"),
    ],
)
def test_imports_that_need_no_declaration(shop, path, cell):
    manifest = MANIFEST.format("") + '[dependency-groups]\nplots = ["seaborn"]\n'
    assert told(shop.write({"pyproject.toml": manifest, path: notebook(cell)})) == []


def test_other_rules_the_score_and_fix_leave_notebooks_alone(shop):
    before = shop.report()
    nested = "".join(f"{'    ' * depth}if x:\n" for depth in range(1, 9))
    cells = [
        "from shop import mean",
        f"def f(x):\n{nested}{' ' * 40}pass",
        "x = y\n" * 600,
        "x = (",
    ]
    files = {
        "shop/study.ipynb": notebook(*cells),
        "plots.ipynb": notebook("using Plots", kernelspec={"language": "julia"}),
    }
    after = shop.write(files).report()
    assert [finding["rule"] for finding in after["findings"]] == ["missing-import"]
    for key in ("score", "complete", "scorecards", "stages"):
        assert after[key] == before[key]
    assert after["unscored"] == {"notebook": 2}
    assert sorted(after["not_measured"]) == [
        "1 notebook cell with a syntax error",
        "1 notebook in another language than Python 3",
    ]
    assert "Nothing to fix" in shop.lintwell("fix").err
    assert "| missing-import |" in shop.lintwell("plan").out


def test_notebooks_can_be_excluded(shop):
    shop.write({"work/study.ipynb": "<<<<<<<"}).configure('exclude = ["*.ipynb"]')
    assert shop.findings() == []


def test_a_broken_notebook_is_reported(shop):
    (finding,) = shop.write({"study.ipynb": '{"cells": [\n<<<<<<< HEAD'}).findings()
    assert (finding["rule"], finding["line"]) == ("unreadable-file", 2)


def test_a_link_to_a_notebook_is_not_checked_again(shop):
    shop.write({"work/study.ipynb": notebook("from shop import gone")})
    (shop.root / "study.ipynb").symlink_to("work/study.ipynb")
    assert [finding["path"] for finding in shop.findings()] == ["work/study.ipynb"]


@pytest.mark.parametrize("gate", [["--staged"], ["--since", "HEAD"]])
def test_renaming_what_a_notebook_imports_is_new(shop, gate):
    study = notebook(TEXT, "from shop import gone", "from shop.stats import mean")
    shop.write({"study.ipynb": study}).commit()
    shop.write({"shop/stats.py": "def means(xs): ...\n"}).git("add", "--all")
    assert told(shop, *gate) == [
        "study.ipynb cell 3: `shop.stats` has no `mean`; this change removed it;"
        " did you mean `means`?"
    ]


@pytest.mark.parametrize("gate", [["--staged"], []])
def test_an_old_finding_stays_old_when_cells_and_outputs_come(shop, gate):
    shop.write({"study.ipynb": notebook("from shop import gone")})
    if not gate:
        shop.lintwell("baseline")
    shop.commit()
    ran = {"cell_type": "code", "outputs": [{"text": ["1"] * 9}], "source": "1"}
    study = notebook(ran, "from shop import gone", "from shop import lost")
    shop.write({"study.ipynb": study}).git("add", "--all")
    assert symbols(shop, *gate) == ["lost"]


def test_a_house_rule_still_reads_the_whole_file(shop):
    rules = [{"forbid-text": "image/png", "paths": ["*.ipynb"]}]
    study = notebook({"cell_type": "code", "outputs": [{"image/png": ""}], "source": "1"})
    shop.write({"house-rules.yaml": json.dumps({"house-rules": rules}), "study.ipynb": study})
    assert shop.places("house-rule") == ["study.ipynb:7"]
