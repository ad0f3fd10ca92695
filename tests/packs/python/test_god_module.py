import pytest

LOGIC = "def work(job):\n    return job()\n"
ONLY_TYPES = """
import shop.tax
class Price:
    def __init__(self, net):
        self.net = net
class PriceError(Exception):
    def describe(self):
        return str(self)
"""


def package_with_core(core, importers=3, idle=0):
    return {
        "shop/__init__.py": "",
        "shop/tax.py": "RATE = 1",
        "shop/core/__init__.py": core,
        **{f"shop/user{n}.py": "from shop import core" for n in range(importers)},
        **{f"shop/idle{n}.py": "A = 1" for n in range(idle)},
    }


@pytest.mark.parametrize(
    ("files", "severities"),
    [
        (package_with_core(f"import shop.tax\n{LOGIC}", idle=2), ["medium"]),
        (package_with_core(f"import shop.tax\n{LOGIC}", idle=3), []),
        (package_with_core(f"import shop.tax\n{LOGIC}", importers=5, idle=2), ["high"]),
        (package_with_core(f"import shop.tax\n{LOGIC}"), ["high"]),
        (package_with_core(f"import shop.tax\n{LOGIC}", importers=2), []),
        (package_with_core(LOGIC), []),
        (package_with_core(f"if TYPE_CHECKING:\n    import shop.tax\n{LOGIC}"), []),
        (package_with_core(ONLY_TYPES), []),
    ],
    ids=["half", "under half", "five", "all", "two", "leaf", "only hints", "kernel"],
)
def test_god_module(project, files, severities):
    findings = project.write(files).findings("--select", "god-module")
    expected = [("shop/core/__init__.py", severity) for severity in severities]
    assert [(finding["path"], finding["severity"]) for finding in findings] == expected
