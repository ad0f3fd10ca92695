"""After the safe fixes, random packages import and resolve their hints as they did before."""

import sys

import pytest

from generated_hints import INSPECTIONS, PROBE, VENDOR, differences, random_package


@pytest.mark.parametrize("seed", range(2, len(INSPECTIONS)))
def test_hints_resolve_as_before(project, seed):
    files = random_package(seed, 15)
    project.requires(">={}.{}".format(*sys.version_info)).write(files | {"vendor.py": VENDOR})
    project.configure('exclude = ["vendor.py"]\n[fix]\nallow = ["LW1", "LW401"]\n').commit()
    before = project.python("-B", "-c", PROBE).json
    assert project.lintwell("fix", "--apply").out.startswith("Fixed, in ")
    assert differences(before, project.python("-B", "-c", PROBE).json) == []
