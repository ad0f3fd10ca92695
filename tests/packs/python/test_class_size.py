import textwrap

import pytest

from packs.python.sizes import measured_values
from support import lines_of


@pytest.mark.parametrize(
    ("member_count", "severity"), [(50, None), (51, "medium"), (100, "medium"), (101, "high")]
)
def test_severity_rises_with_the_member_count(project, member_count, severity):
    source = "class C:\n" + textwrap.indent(lines_of(member_count), "    ")
    findings = project.write({"shop.py": source}).findings("--select", "class-size")
    assert [f["severity"] for f in findings] == ([severity] if severity else [])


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
    assert measured_values(project, "class-size", source) == {
        "Cart": 4,
        "Cart.Meta": 2,
        "Colour": 1,
    }
