"""Hypothesis strategies for data that is nearly right, which is what finds faults in a parser."""

from copy import deepcopy

from hypothesis import strategies as st

json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 30) | st.floats(-1e9, 1e9) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=6,
)


@st.composite
def damaged_json(draw, whole):
    """A copy with one part, at any depth, replaced or removed."""
    top = {"root": deepcopy(whole)}
    parent, key = top, "root"
    while isinstance(parent[key], dict | list) and parent[key] and draw(st.integers(0, 5)):
        parent = parent[key]
        key = draw(
            st.sampled_from(list(parent if isinstance(parent, dict) else range(len(parent))))
        )
    if parent is not top and draw(st.booleans()):
        del parent[key]
    else:
        parent[key] = draw(json_values)
    return top["root"]


@st.composite
def damaged_text(draw, whole, letters):
    start = draw(st.integers(0, len(whole)))
    end = draw(st.sampled_from([start, start + 1, start + 5, len(whole)]))
    return whole[:start] + draw(st.text(letters, max_size=3)) + whole[end:]
