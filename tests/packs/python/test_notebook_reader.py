import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lintwell.core.formats.text import UnreadableError
from lintwell.packs.python.facts import Import
from lintwell.packs.python.notebooks import Cell, LeftOut, SearchedFolder, Setup
from lintwell.packs.python.readers import size
from lintwell.packs.python.readers.notebook.document import Document
from lintwell.packs.python.readers.notebook.magics import split_cell
from lintwell.packs.python.readers.notebook.reader import read_notebook
from support import notebook


def imported(content):
    return [statement.module for statement in read_notebook(content)[Import]]


@pytest.mark.parametrize(
    "cell",
    [
        "%matplotlib inline\nimport a",
        "!echo it's (open\nimport a",
        "!ls \\\n  -l\nimport a",
        "files = !ls\nimport a",
        "x, y = %sx ls\nimport a",
        "import a\na.b?\n??a\na.*load*?",
        "pip install a\nimport a",
        "for n in (1, 2):\n    !echo {n}\nimport a",
        "if True:\n    %time import a",
        "%timeit -n 10 -q import a",
        "%time for n in (): pass\nimport a",
        "%%time\nimport a",
        "#@title Setup\n%%capture out\nimport a",
        "  import a\n  a.b",
        "import a\nawait a.b()\nasync with a.c: pass",
        "x = (5\n  % 2\n  != 1)\nimport a",
        "x = 5 \\\n  % 2\nimport a",
        "x = '''\n%%bash\n!'''\nimport a",
        "import a  # Why?",
        "# coding: ascii\nimport a\né = 1",
        "x = 1\r\nimport a\r\n",
    ],
)
def test_what_ipython_runs_is_read(cell):
    facts = read_notebook(notebook(cell))
    assert ([s.module for s in facts[Import]], facts[LeftOut]) == (["a"], [])


@pytest.mark.parametrize(
    "cell",
    [
        "%%bash\nimport b",
        "\n%%writefile x.py\nimport b",
        "%%capture\n%%sql\nimport b",
        {"cell_type": "markdown", "source": ["import b"]},
        {"cell_type": "raw", "source": "import b"},
        {"cell_type": "code", "source": "import b", "metadata": {"vscode": {"languageId": "java"}}},
        {"cell_type": "code", "source": "import b", "metadata": {"tags": ["raises-exception"]}},
        {"cell_type": "code", "source": None},
        None,
    ],
)
def test_what_is_not_python_is_passed_over(cell):
    facts = read_notebook(notebook(cell, "import a"))
    assert ([s.module for s in facts[Import]], facts[LeftOut]) == (["a"], [])


@pytest.mark.parametrize("cell", ["def f(:", "x = '''", "x = (", "if x:", "x = 1 \\", "\0"])
def test_a_half_written_cell_hides_no_other(cell):
    facts = read_notebook(notebook("import a", cell, "import b"))
    assert [s.module for s in facts[Import]] == ["a", "b"]
    assert facts[LeftOut] == [LeftOut("syntax")]


def test_format_3():
    cells = [
        {"cell_type": "heading", "source": ["Title"]},
        {"cell_type": "code", "language": "python", "input": ["x = 1\n", "import a"]},
    ]
    content = json.dumps({"nbformat": 3, "worksheets": [{"cells": cells}]}).encode()
    assert imported(content) == ["a"]
    assert read_notebook(content)[Cell][0].number == 2


@pytest.mark.parametrize(
    "metadata",
    [
        {"kernelspec": {"language": "julia"}},
        {"language_info": {"name": "R"}},
        {"kernelspec": {"name": "python2", "language": "python"}},
    ],
)
def test_a_kernel_of_another_language(metadata):
    facts = read_notebook(notebook("import a", **metadata))
    assert (facts[Import], facts[LeftOut]) == ([], [LeftOut("language")])


def test_the_version_in_the_metadata_may_be_wrong():
    assert imported(notebook("import a", language_info={"version": "2.7.6"})) == ["a"]


@pytest.mark.parametrize("content", [b"", b"\n", b"{}", b"version https://git-lfs.github.com/v1\n"])
def test_a_file_without_cells_is_no_error(content):
    assert imported(content) == []


@pytest.mark.parametrize(
    ("content", "cause", "line"),
    [
        (b'{\n"cells": [\n<<<<<<< HEAD\n]}', "not valid JSON", 3),
        (b"[]", "no list of cells", 1),
        (b'{"cells": [{"cell_type": "code",\n"source": [1]}]}', "cell 1 is not text", 2),
        (b"[" * 200_000, "nested too deeply", 1),
    ],
    ids=["conflict", "list", "number", "deep"],
)
def test_a_broken_notebook_is_unreadable(content, cause, line):
    with pytest.raises(UnreadableError, match=cause) as raised:
        read_notebook(content)
    assert raised.value.fact.line == line


def test_outputs_do_not_count_towards_the_limits():
    output = {"text": ['"source": "import b"', "a " * size.MAX_BYTES], "source": "import c"}
    cell = {"cell_type": "code", "outputs": [output], "source": "import a"}
    assert imported(notebook(cell)) == ["a"]


@given(st.lists(st.text("a\\n\"\n%!(['# ", max_size=8), min_size=1), st.sampled_from([None, 1]))
def test_each_line_is_found_in_the_file(parts, indent):
    text = notebook({"cell_type": "code", "source": parts}, indent=indent).decode()
    (cell,) = Document(text).code_cells()
    assert len(split_cell(cell.lines)[0]) == len(cell.positions) == len(cell.lines)
    for source, (line, column) in zip(cell.lines, cell.positions, strict=True):
        assert text.split("\n")[line - 1][column - 1 :].startswith(json.dumps(source[:1])[1:-1])


@pytest.mark.parametrize(
    ("cell", "setup"),
    [
        ("%pip install -qU A_b 'c>=1' d==2 > /dev/null", Setup(["a-b", "c", "d"], [])),
        ("!{sys.executable} -m pip -q install a && ls b", Setup(["a"], [])),
        ("%%bash\nconda install -c forge \\\n a", Setup(["a"], [])),
        ("# !pip install a", Setup(["a"], [])),
        ("!uv add a", Setup(["a"], [])),
        ("!pip uninstall a", Setup([], [])),
        ("%%writefile tools.py\nx = 1", Setup([], ["tools"])),
        ("!pip install 'a[all]'", Setup(["a"], [], installs_more=True)),
        ("!pip install -e .", Setup([], [], installs_more=True)),
        ("!pip install git+https://example.invalid/a", Setup([], [], installs_more=True)),
    ],
)
def test_what_a_notebook_gets_for_itself(cell, setup):
    assert read_notebook(notebook(cell))[Setup] == [setup]


@pytest.mark.parametrize(
    ("cell", "folders"),
    [
        ("sys.path.append('..')", [".."]),
        ("sys.path.insert(0, os.path.abspath('../lib'))", ["../lib"]),
        ("up = os.path.dirname(os.getcwd())\nif up not in sys.path: sys.path.append(up)", [".."]),
        ("sys.path.append(str(Path.cwd().resolve().parent / 'lib'))", ["../lib"]),
        ("sys.path += ['..', 'lib']", ["..", "lib"]),
        ("sys.path = ['..'] + sys.path", [".."]),
        ("sys.path.extend([os.path.join(os.getcwd(), os.pardir)])", [".."]),
        ("sys.path.append(str(Path.cwd().parents[1]))", ["../.."]),
        ("sys.path.append(f'{Path.cwd().parent}/lib')", ["../lib"]),
        ("sys.path.append(os.getcwd() + '/../lib')", ["./../lib"]),
        ("%cd ../lib", ["../lib"]),
        ("os.chdir('..')", [".."]),
        ("sys.path.append(os.environ['LIB'])", []),
    ],
)
def test_the_folders_that_a_notebook_searches(cell, folders):
    assert read_notebook(notebook(cell))[SearchedFolder] == list(map(SearchedFolder, folders))
