"""The cycle algorithms agree with a brute-force search on random graphs."""

from hypothesis import given
from hypothesis import strategies as st

from lintwell.core.graph.cycles import cheapest_cut, components

NODES = "abcdefg"
EDGES = st.sets(
    st.tuples(st.sampled_from(NODES), st.sampled_from(NODES)).filter(lambda e: e[0] != e[1])
)


def transitive_closure(edges):
    closure = set(edges)
    for via in NODES:
        closure |= {(a, b) for a in NODES for b in NODES if {(a, via), (via, b)} <= closure}
    return closure


def has_cycle(edges):
    return any(tail == head for tail, head in transitive_closure(edges))


@given(EDGES)
def test_components_are_what_reaches_each_other_in_dependency_order(edges):
    groups = components(NODES, lambda node: [head for tail, head in sorted(edges) if tail == node])
    index = {node: position for position, members in enumerate(groups) for node in members}
    closure = transitive_closure(edges)
    assert sorted(node for members in groups for node in members) == list(NODES)
    for tail, head in closure:
        assert index[tail] == index[head] if (head, tail) in closure else index[tail] > index[head]


@given(EDGES)
def test_a_cut_breaks_every_cycle_and_needs_every_edge(edges):
    cut = cheapest_cut(dict.fromkeys(edges, 1))
    kept_edges = edges - set(cut)
    assert not has_cycle(kept_edges)
    assert all(has_cycle(kept_edges | {edge}) for edge in cut)
