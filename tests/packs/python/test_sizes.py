"""The limits on modules, classes and functions, and the splits that are proposed."""

import textwrap

import pytest

from support import lines_of


def measured(project, rule, source, limit=0):
    project.configure(f"rules.{rule}.limit = {limit}").write({"shop.py": source})
    return {f["symbol"]: f["value"] for f in project.findings("--select", rule)}


def family(name, size, lines=10):
    """Functions that call each other in a chain."""
    body = textwrap.indent(lines_of(lines - 2), "    ")
    return "".join(
        f"def {name}_{n}():\n{body}    return LOG, LIMIT, {name}_{max(n - 1, 0)}()\n"
        for n in range(size)
    )


HEAD = "import logging\nLOG = logging.getLogger(__name__)\nLIMIT = 5\n"


@pytest.mark.parametrize(
    ("rule", "number", "severity"),
    [
        *[
            ("crowded-module", *row)
            for row in [(30, None), (31, "medium"), (50, "medium"), (51, "high")]
        ],
        *[
            ("class-size", *row)
            for row in [(50, None), (51, "medium"), (100, "medium"), (101, "high")]
        ],
    ],
)
def test_bands(project, rule, number, severity):
    classes = "".join(f"class C{n}:\n    class Meta: ...\n" for n in range(number))
    members = "class C:\n" + textwrap.indent(lines_of(number), "    ")
    project.write({"shop.py": members if rule == "class-size" else classes})
    assert [f["severity"] for f in project.findings("--select", rule)] == [severity] * bool(
        severity
    )


def test_a_class_counts_each_member_once(project):
    source = """
        class Cart:
            limit: int
            @property
            def total(self): ...
            @total.setter
            def total(self, value):
                self.limit = self.items = other.name = value
            class Meta:
                a = b = 1
        class Colour(enum.IntEnum):
            RED = GREEN = 1
            def lighter(self): ...
    """
    assert measured(project, "class-size", source) == {"Cart": 4, "Cart.Meta": 2, "Colour": 1}


def test_a_function_is_as_long_as_its_own_body(project):
    source = '''
        def outer(
            a,
        ):
            """Notes."""
            # More notes.
            b = (
                a
            )

            @mark
            def inner():
                return a
            return inner
    '''
    assert measured(project, "function-length", source) == {"outer": 4, "outer.inner": 1}


def test_depth(project):
    source = """
        def flat(a):
            if a: pass
            elif b: pass
            else: pass
            try: pass
            except Error: pass
            match a:
                case 1: pass
        def deep(a):
            with a:
                for b in a:
                    if b: pass
                    else:
                        if a:
                            def inner():
                                while a: pass
    """
    assert measured(project, "deep-nesting", source) == {"flat": 1, "deep": 4, "deep.inner": 1}


def test_empty_module(project):
    project.write(
        {
            "shop/__init__.py": "",
            "shop/apps.py": "A = 1",
            "shop/models.py": "",
            "shop/notes.py": '"""Notes."""  # hit\nfrom __future__ import annotations\npass',
            "shop/alias.py": "from shop.apps import *",
            "conftest.py": "",
        }
    )
    assert project.places("empty-module") == project.marked()


def groups(finding):
    return {group["name"]: group["lines"] for group in finding["data"]["split"]}


def test_groups_that_share_only_constants_have_low_cohesion(project):
    project.write({"shop.py": HEAD + family("tax", 25) + family("mail", 20)})
    (finding,) = project.findings("--select", "low-cohesion")
    assert groups(finding) == {"tax": 252, "mail": 200}
    assert finding["message"].endswith("tax (252 lines) and mail (200 lines)")


@pytest.mark.parametrize(
    "source",
    [
        family("tax", 25) + family("mail", 20) + "def run():\n    return tax_0(), mail_0()",
        family("tax", 25) + family("mail", 20) + "register(tax_0, mail_0)",
        family("tax", 45) + family("mail", 2),
        family("tax", 5) + family("mail", 5),
        "from orm import Model\n"
        + "".join(f"class {n}(Model):\n" + textwrap.indent(lines_of(250), "    ") for n in "AB"),
    ],
    ids=["one caller", "one statement", "a stray helper", "small", "one base"],
)
def test_a_module_that_hangs_together(project, source):
    assert project.write({"shop.py": HEAD + source}).places("low-cohesion") == []


def test_a_long_module_is_split_within_the_limit_and_loses_no_definition(project):
    (finding,) = project.write({"shop.py": HEAD + family("tax", 120)}).findings("--select=LW301")
    split = finding["data"]["split"]
    assert max(group["lines"] for group in split) <= 502
    assert len({name for group in split for name in group["definitions"]}) == 122
    assert len(groups(finding)) == len(split) == 3


def test_one_long_class_gets_no_proposal(project):
    project.write({"shop.py": "def f(): ...\nclass C:\n" + textwrap.indent(lines_of(600), "    ")})
    assert project.findings("--select=LW301")[0]["data"]["split"] == []


@pytest.mark.parametrize(
    ("name", "others", "reported"),
    [("utils", 400, True), ("_helpers", 400, True), ("utils", 800, False), ("tax", 400, False)],
)
def test_catch_all_module(project, name, others, reported):
    source = family("tax", 15) + family("mail", 15)
    project.write({"shop/__init__.py": lines_of(others), f"shop/{name}.py": source})
    findings = project.findings("--select", "catch-all-module")
    assert [groups(finding) for finding in findings] == [{"tax": 150, "mail": 150}] * reported


def test_a_small_package_may_be_mostly_utils(project):
    project.write({"shop/__init__.py": "", "shop/utils.py": lines_of(99)})
    assert project.places("catch-all-module") == []


def test_many_small_groups_have_low_cohesion_too(project):
    source = "".join(family(name, 8) for name in ("tax", "mail", "cart", "user", "ship", "sale"))
    guard = "if __name__ == '__main__':\n    tax_0(), mail_0(), cart_0(), user_0(), ship_0()"
    (finding,) = project.write({"shop.py": HEAD + source + guard}).findings("--select=LW307")
    assert len(groups(finding)) == 6
