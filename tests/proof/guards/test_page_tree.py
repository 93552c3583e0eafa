"""Viewers trust the counts in a page tree, so `verify` must not pass a wrong one."""

import pytest
from pypdf.generic import ArrayObject

from hexaprint import HexaprintError, verify
from tests.support.faults import changed, pdf_object, set_entry
from tests.support.paper import printed


def mat_counted_as(root_count, branch_count):
    """The mat's three pages, with the last two under a node of their own."""

    def change(writer):
        root = writer.root_object["/Pages"]
        first, *others = root["/Kids"]
        branch = pdf_object("<</Type/Pages>>")
        reference = writer._add_object(branch)
        set_entry(branch, "/Parent", root.indirect_reference)
        set_entry(branch, "/Kids", ArrayObject(others))
        if branch_count:
            set_entry(branch, "/Count", branch_count)
        for page in others:
            set_entry(page.get_object(), "/Parent", reference)
        set_entry(root, "/Kids", ArrayObject([first, reference]))
        set_entry(root, "/Count", root_count)

    return changed(printed("mat"), change)


def test_a_nested_tree_with_true_counts_passes():
    assert verify(mat_counted_as("3", "2")).ok


@pytest.mark.parametrize(
    ("root", "branch"),
    [("1", "2"), ("4", "2"), ("3", "1"), ("3", "3"), ("2", "1"), ("3", None), ("(3)", "2")],
)
def test_a_wrong_count_in_any_node_is_damage(root, branch):
    with pytest.raises(HexaprintError, match=r"damaged: its page count \(/Count\) disagrees"):
        verify(mat_counted_as(root, branch))
