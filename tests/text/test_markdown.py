import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexaprint.text.markdown import parse


def outline(source):
    return [f"{passage.number or passage.kind}: {passage.text}" for passage in parse(source)]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("1. a\n2. b\n\nc\n\n1. d", ["1: a", "2: b", "paragraph: c", "1: d"]),
        ("1. a\n\n# b\n\n1. c\n1. d", ["1: a", "heading: b", "1: c", "2: d"]),
        ("1. a\n\nb\n\n2. c", ["1: a", "paragraph: b", "2: c"]),
        ("1. a\n   - b\n2. c", ["1: a", "bullet: b", "2: c"]),
        ("1. a\n   1. b\n   2. c\n2. d", ["1: a", "1: b", "2: c", "2: d"]),
        ("1. a\n   - b\n\n   c\n2. d", ["1: a", "bullet: b", "paragraph: c", "2: d"]),
        ("1. a\n\n   b\n2. c", ["1: a", "paragraph: b", "2: c"]),
        ("> a\n> 1. b\n>\n> c\n\nd", ["note: a", "1: b", "note: c", "paragraph: d"]),
        ("> # a\n> b", ["heading: a", "note: b"]),
        ("1.\n\na", ["paragraph: a"]),
        ("a\\\nb  \nc\nd", ["paragraph: a b c d"]),
    ],
)
def test_lists_notes_and_breaks(source, expected):
    assert outline(source) == expected


@given(st.lists(st.sampled_from(["1. ", "- ", "> ", "# ", "   ", "\n", "\\\n", "a"]), max_size=20))
def test_no_word_is_lost_however_blocks_nest(parts):
    assert "".join(passage.text for passage in parse("".join(parts))).count("a") == parts.count("a")
