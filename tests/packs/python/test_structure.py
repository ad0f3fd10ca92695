"""god-module, orphan-module and imports-test-code."""

import pytest

WORK = "def work(job):\n    return job()\n"
KERNEL = """
import shop.tax
class Price:
    def __init__(self, net):
        self.net = net
class PriceError(Exception):
    def describe(self):
        return str(self)
"""


def hub(core, users=3, idle=0):
    return {
        "shop/__init__.py": "",
        "shop/tax.py": "RATE = 1",
        "shop/core/__init__.py": core,
        **{f"shop/user{n}.py": "from shop import core" for n in range(users)},
        **{f"shop/idle{n}.py": "A = 1" for n in range(idle)},
    }


@pytest.mark.parametrize(
    ("files", "severities"),
    [
        (hub(f"import shop.tax\n{WORK}", idle=2), ["medium"]),
        (hub(f"import shop.tax\n{WORK}", idle=3), []),
        (hub(f"import shop.tax\n{WORK}", users=5, idle=2), ["high"]),
        (hub(f"import shop.tax\n{WORK}"), ["high"]),
        (hub(f"import shop.tax\n{WORK}", users=2), []),
        (hub(WORK), []),
        (hub(f"if TYPE_CHECKING:\n    import shop.tax\n{WORK}"), []),
        (hub(KERNEL), []),
    ],
    ids=["half", "under half", "five", "all", "two", "leaf", "only hints", "kernel"],
)
def test_god_module(project, files, severities):
    findings = project.write(files).findings("--select", "god-module")
    expected = [("shop/core/__init__.py", severity) for severity in severities]
    assert [(finding["path"], finding["severity"]) for finding in findings] == expected


def test_orphan_module(project):
    project.write(
        {
            "pyproject.toml": "project.scripts.shop = 'shop.cli:main'",
            "shop/__init__.py": "BACKEND = 'shop.mail.Backend'\ndef f():\n    from . import late",
            "setup.cfg": "[options.entry_points]\nconsole_scripts =\n  a = shop.named:main",
            "shop/named.py": "",
            "shop/dead.py": "import shop.dead  # hit",
            "tests/test_used.py": "import shop.tested",
            "shop/tool.py": "if __name__ == '__main__': ...",
            **dict.fromkeys(["shop/cli.py", "shop/mail.py", "shop/late.py", "shop/tested.py"], ""),
            **dict.fromkeys(["shop/admin.py", "shop/__main__.py", "setup.py", "docs/conf.py"], ""),
        }
    )
    assert project.places("orphan-module") == project.marked()


def test_imports_test_code(project):
    source = """
        from tests import data  # hit
        import benchmarks.load  # hit
        from .examples import demo  # hit
        from . import test_cart  # hit
        from . import rank_test, test_results, testing
        import shop.test.client, django.test
        def check():
            import shop.tests.fakes  # hit
        if __name__ == "__main__":
            import tests.data
    """
    empty = """tests/data benchmarks/load shop/__init__ shop/examples/demo shop/rank_test
        shop/test/client shop/tests/fakes"""
    project.write({f"{name}.py": "" for name in empty.split()}).write(
        {
            "shop/cart.py": source,
            "shop/test_cart.py": "def test_total(): ...",
            "shop/test_results.py": "class TestResult: ...",
            **dict.fromkeys(
                ["shop/testing.py", "examples/a.py", "scripts/b.py"], "import tests.data"
            ),
        }
    )
    assert project.places("imports-test-code") == project.marked()
