import textwrap

import pytest

from packs.python.sizes import measured_values


def class_with(fields, methods, field="a{n}: int = {n}"):
    body = [field.format(n=n) for n in range(fields)]
    body += [f"def m{n}(self): ..." for n in range(methods)]
    return "class C:\n" + textwrap.indent("\n".join(body), "    ")


@pytest.mark.parametrize("field", ["a{n}: int", "a{n}: int = Field({n})", "a{n} = models.Text()"])
@pytest.mark.parametrize(
    ("methods", "sizes"), [(0, {}), (5, {}), (20, {"C": 60}), (40, {"C": 100})]
)
def test_fields_count_only_beside_many_methods(project, field, methods, sizes):
    assert measured_values(project, "class-size", class_with(60, methods, field), 50) == sizes


@pytest.mark.parametrize(
    ("member_count", "severity"), [(50, None), (51, "medium"), (100, "medium"), (101, "high")]
)
def test_severity_rises_with_the_member_count(project, member_count, severity):
    source = class_with(fields=0, methods=member_count)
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
        "Colour": 1,
    }
