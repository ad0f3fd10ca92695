"""What the automatic fix for deprecated-type writes, and what it leaves."""

import pytest

from fixing import fixed, one


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "from typing import Any, Dict, Optional, Union\n"
            "x: Optional[Dict[Union[int, str], Any]]\n",
            "from typing import Any\nx: dict[int | str, Any] | None\n",
        ),
        (
            "import typing as t\nx: t.Iterable[t.Any]\n",
            "from collections.abc import Iterable\nimport typing as t\nx: Iterable[t.Any]\n",
        ),
        (
            "from typing import Union\nx: Union[\n    int,  # one\n    str,\n]\n",
            "x: (\n    int  # one\n    | str\n)\n",
        ),
        (
            "from typing import List\n__all__ = ['List']\nx: List[int]\n",
            "from typing import List\n__all__ = ['List']\nx: list[int]\n",
        ),
        (
            "from typing import List\nx: List[int]  # lintwell: ignore[LW401]\ny: List[int]\n",
            "from typing import List\nx: List[int]  # lintwell: ignore[LW401]\ny: list[int]\n",
        ),
    ],
)
def test_deprecated_types(project, old, new):
    assert one(project, "deprecated-type", old) == new
    assert project.python("m.py").status == 0


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"list[Optional[int]]"', '"list[int | None]"'),
        ('"Optional[int]"', '"int | None"'),
        ("'Dict[str, typing.List[int]]'", "'dict[str, list[int]]'"),
        ('"""\n  Dict[\n  str, Optional[int]]"""', '"""\n  dict[\n  str, int | None]"""'),
        ('"Dict[str," " int]"', '"Dict[str," " int]"'),
        ("Optional[InitVar[int]]", "Optional[InitVar[int]]"),
    ],
)
def test_types_in_quotes_and_odd_operands(project, old, new):
    head = "import typing\nfrom dataclasses import InitVar\nfrom typing import Dict, Optional\n"
    written = one(project, "deprecated-type", f"{head}def f(é: {old}): ...\n")
    assert written.endswith(f"def f(é: {new}): ...\n")
    assert project.python("m.py").status == 0


@pytest.mark.parametrize(
    "code",
    [
        "import typing\nPattern = 1\nx: typing.Pattern[str]\nimport re\n",
        "import typing, re as r\nPattern = 1\nx: typing.Pattern[str]\n",
        "from typing import Callable\nx: Callable[[], int]\nCallable.__origin__\n",
        "from typing import List\nx: List[int]\neval('List[int]')\n",
        "from typing import List as List\nx: List[int]\nglobals()['LIST'.title()]\n",
        "from typing import List  # noqa: F401\nx: List[int]\nglobals()['LIST'.title()]\n",
    ],
)
def test_the_imports_that_are_needed_are_there(project, code):
    files = {"m.py": code}
    assert fixed(project.requires(">=3.11"), "deprecated-type", files, "--unsafe") != files
    assert project.python("m.py") == (0, "", "")


def test_a_shadowed_builtin_is_not_written(project):
    code = "from typing import List\nclass A:\n    def list(self): ...\n    x: List[int]\n"
    assert one(project, "deprecated-type", code) == code


def test_a_name_that_another_module_takes_stays(project):
    files = {"a.py": "from typing import List\nx: List[int]\n", "b.py": "from a import List\n"}
    assert "x: list[int]" in fixed(project.requires(">=3.11"), "deprecated-type", files)["a.py"]
    assert project.python("b.py").status == 0
