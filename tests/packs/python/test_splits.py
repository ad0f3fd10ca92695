import graphlib

from hypothesis import given
from hypothesis import strategies as st

from lintwell.packs.python.facts import Definition
from lintwell.packs.python.readers.reader import read_module
from lintwell.packs.python.splits import propose


def split_of(source, max_lines):
    return propose(read_module(source.encode())[Definition], max_lines)


def function(name, *used, lines=10):
    return f"def {name}():\n" + "    run()\n" * (lines - 2) + f"    return [{', '.join(used)}]\n"


@st.composite
def modules(draw):
    names = [f"name{number}" for number in range(draw(st.integers(2, 14)))]
    definitions = []
    for name in names:
        used = draw(st.sets(st.sampled_from(names), max_size=2)) - {name}
        lines = draw(st.integers(1, 40))
        is_constant = not used and draw(st.booleans())
        definitions.append(Definition(name, lines, sorted(used), is_constant))
    return definitions


@given(modules())
def test_the_parts_fit_and_form_no_cycle(definitions):
    split = propose(definitions, 60)
    assert bool(split.parts) != bool(split.obstacle)
    part_of = {name: part.name for part in split.parts for name in part.definitions}
    if split.parts:
        assert len(split.parts) == len(set(part_of.values())) > 1
        assert len(part_of) == len(definitions)
        assert max(part.lines for part in split.parts) <= 60
        order = graphlib.TopologicalSorter()
        for definition in definitions:
            own = part_of[definition.name]
            order.add(own, *{part_of[used] for used in definition.dependencies} - {own})
        order.prepare()


def test_a_part_is_named_for_its_main_definition():
    methods = "".join(f"    def step{n}(self): _high_freq()\n" for n in range(9))
    source = function("_high_freq", lines=12) + f"class HighFreqProvider:\n{methods}"
    source += function("Import", lines=20)
    assert [part.name for part in split_of(source, 25).parts] == ["high_freq_provider", "import_"]


def test_definitions_that_use_each_other_are_the_obstacle():
    source = function("a", "b") + function("b", "c") + function("c", "a") + function("d")
    assert split_of(source, 25).obstacle == "`a`, `b` and `c` use each other and take 30 lines"


def test_the_users_of_a_variable_that_a_function_rebinds_stay_together():
    writer = "def load():\n    global CACHE\n    CACHE = {}\n"
    source = "CACHE = None\n" + function("read", "CACHE") + function("other", lines=14) + writer
    groups = {frozenset(part.definitions) for part in split_of(source, 15).parts}
    assert groups == {frozenset({"CACHE", "read", "load"}), frozenset({"other"})}


def test_the_names_of_one_statement_stay_together():
    source = "LOW, HIGH = bounds()\n" + function("a", "LOW") + function("b", "HIGH")
    parts = split_of(source, 12).parts
    assert any({"LOW", "HIGH"}.issubset(part.definitions) for part in parts)
