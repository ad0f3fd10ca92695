import pytest


@pytest.mark.parametrize(
    ("class_count", "severity"), [(30, None), (31, "medium"), (50, "medium"), (51, "high")]
)
def test_severity_rises_with_the_class_count(project, class_count, severity):
    classes = "".join(f"class C{n}:\n    class Meta: ...\n" for n in range(class_count))
    findings = project.write({"shop.py": classes}).findings("--select", "crowded-module")
    assert [f["severity"] for f in findings] == ([severity] if severity else [])
