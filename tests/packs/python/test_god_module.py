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
        (hub(f"import shop.tax\n{LOGIC}", idle=2), ["medium"]),
        (hub(f"import shop.tax\n{LOGIC}", idle=3), []),
        (hub(f"import shop.tax\n{LOGIC}", users=5, idle=2), ["high"]),
        (hub(f"import shop.tax\n{LOGIC}"), ["high"]),
        (hub(f"import shop.tax\n{LOGIC}", users=2), []),
        (hub(LOGIC), []),
        (hub(f"if TYPE_CHECKING:\n    import shop.tax\n{LOGIC}"), []),
        (hub(ONLY_TYPES), []),
    ],
    ids=["half", "under half", "five", "all", "two", "leaf", "only hints", "kernel"],
)
def test_god_module(project, files, severities):
    findings = project.write(files).findings("--select", "god-module")
    expected = [("shop/core/__init__.py", severity) for severity in severities]
    assert [(finding["path"], finding["severity"]) for finding in findings] == expected
