import textwrap

import pytest

from packs.python.sizes import SHARED_CONSTANTS, function_chain, lines_by_group
from support import lines_of


def test_groups_that_share_only_constants_have_low_cohesion(project):
    project.write(
        {"shop.py": SHARED_CONSTANTS + function_chain("tax", 25) + function_chain("mail", 20)}
    )
    (finding,) = project.findings("--select", "low-cohesion")
    assert lines_by_group(finding) == {"tax_0": 252, "mail_0": 200}
    assert finding["message"].endswith("tax_0 (252 lines) and mail_0 (200 lines)")


@pytest.mark.parametrize(
    "source",
    [
        function_chain("tax", 25)
        + function_chain("mail", 20)
        + "def run():\n    return tax_0(), mail_0()",
        function_chain("tax", 25) + function_chain("mail", 20) + "register(tax_0, mail_0)",
        function_chain("tax", 45) + function_chain("mail", 2),
        function_chain("tax", 5) + function_chain("mail", 5),
        "from orm import Model\n"
        + "".join(f"class {n}(Model):\n" + textwrap.indent(lines_of(250), "    ") for n in "AB"),
    ],
    ids=["one caller", "one statement", "a stray helper", "small", "one base"],
)
def test_a_cohesive_module_is_not_reported(project, source):
    assert project.write({"shop.py": SHARED_CONSTANTS + source}).places("low-cohesion") == []


def test_many_small_groups_have_low_cohesion_too(project):
    source = "".join(
        function_chain(name, 8) for name in ("tax", "mail", "cart", "user", "ship", "sale")
    )
    guard = "if __name__ == '__main__':\n    tax_0(), mail_0(), cart_0(), user_0(), ship_0()"
    (finding,) = project.write({"shop.py": SHARED_CONSTANTS + source + guard}).findings(
        "--select=LW307"
    )
    assert len(lines_by_group(finding)) == 6
