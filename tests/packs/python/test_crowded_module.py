import pytest


@pytest.mark.parametrize(
    ("number", "severity"), [(30, None), (31, "medium"), (50, "medium"), (51, "high")]
)
def test_bands_of_classes(project, number, severity):
    classes = "".join(f"class C{n}:\n    class Meta: ...\n" for n in range(number))
    findings = project.write({"shop.py": classes}).findings("--select", "crowded-module")
    assert [f["severity"] for f in findings] == ([severity] if severity else [])
