import pytest

WORK = "\ndef work(job):\n    return job()"


@pytest.fixture
def shop(project):
    return project.requires(">=3.10").write(
        {
            "shop/__init__.py": "import shop.web",
            "shop/web/views.py": "import shop.core, shop.web.forms",
            "shop/web/forms.py": "def check():\n    import shop.db",
            "shop/db.py": "import shop.core",
            "shop/jobs.py": "import shop.core\nif TYPE_CHECKING:\n    import shop.web.views",
            "shop/core.py": "import shop.db, shop.text" + WORK,
            "shop/text.py": "",
            "shop/spare.py": "",
            "tests/test_all.py": "import shop.spare",
            "setup.py": "import shop.text",
        }
    )


def test_the_stages(shop):
    wires = ["core db", "core text", "db core", "jobs core", "web core", "web db"]
    assert shop.lintwell("graph", "--format", "json").json == {
        "format": 1,
        "stages": [f"shop.{name}" for name in ("core", "db", "jobs", "spare", "text", "web")],
        "wires": [[f"shop.{name}" for name in wire.split()] for wire in wires],
        "cycles": [["shop.core", "shop.db"]],
        "god_modules": ["shop.core"],
        "dead_ends": ["shop.text"],
        "unconnected": ["shop.spare"],
    }


@pytest.mark.parametrize("package", ["shop.web", "shop/web"])
def test_inside_one_package(shop, package):
    graph = shop.lintwell("graph", package, "--format", "json").json
    assert graph["wires"] == [["shop.web.views", "shop.web.forms"]]


def test_diagrams_mark_cycles_and_god_modules(shop):
    mermaid = shop.lintwell("graph").lines
    assert mermaid[:2] == ["flowchart TD", '    n0{{"shop.core"}}']
    assert {"    n0 ==> n1", "    n0 --> n4"} < set(mermaid)
    dot = shop.lintwell("graph", "--format", "dot").lines
    assert '    "shop.core" [shape=hexagon];' in dot
    assert '    "shop.db" -> "shop.core" [color=red, penwidth=2];' in dot


@pytest.mark.parametrize(
    ("place", "complaint"), [("shop.wbe", "did you mean 'shop.web'"), ("shop/db.py", "is a file")]
)
def test_what_is_no_package_is_an_error(shop, place, complaint):
    run = shop.lintwell("graph", place)
    assert (run.status, complaint in run.err) == (2, True)
