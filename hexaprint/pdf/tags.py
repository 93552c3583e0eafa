"""The structure tree that screen readers follow."""

from itertools import groupby
from typing import NamedTuple

from hexaprint.page.shapes import Tag
from hexaprint.pdf.container import references, text_string
from hexaprint.pdf.content import Element

# Rows and list items flow over columns and pages one by one, so their wrappers are added here.
_WRAPPERS = {"LI": "L", "TR": "Table"}
_HEADINGS = {f"H{level}": level for level in range(1, 7)}

# `PageTags.objects` lists the object numbers of a page's elements, then of the tree's root and of
# the page. These are the indexes of the last two.
_ROOT = -2
_PAGE = -1


class _Object(NamedTuple):
    """A structure element. Its parent and children are indexes among the page's elements."""

    keys: bytes
    parent: int
    children: list[int]


class PageTags:
    """One page's elements, prepared once and numbered afresh for each copy of the page."""

    def __init__(self, elements: list[Element]) -> None:
        self._objects: list[_Object] = []
        self._element_of_mark: dict[int, int] = {}
        self._heading_level = 0
        self.top_level = self._add_all(elements, _ROOT, "")
        # Each object is a line with %d for each reference, so that a copy is formatted in one step.
        self._template = b"\n".join(map(_template, self._objects))
        self._references = [
            index for each in self._objects for index in (each.parent, _PAGE, *each.children)
        ]

    def __len__(self) -> int:
        return len(self._objects)

    def objects(self, first: int, root: int, page: int, language: str) -> list[bytes]:
        """Returns the elements for one copy of the page, numbered from `first`.

        `root` and `page` are object numbers. `language` is empty unless the page is in another
        than its file.
        """
        numbers = [*range(first, first + len(self)), root, page]
        filled = self._template % tuple([numbers[index] for index in self._references])
        objects = filled.splitlines()
        if language:
            for index in self.top_level:  # the others inherit it
                objects[index] = _with_key(objects[index], b"/Lang" + text_string(language))
        return objects

    def parent_tree_entry(self, first: int) -> bytes:
        """Returns the array that leads from each of the page's marks to its element."""
        return b"[%s]" % references(
            [first + self._element_of_mark[mark] for mark in sorted(self._element_of_mark)]
        )

    def _add_all(self, elements: list[Element], parent: int, role: str) -> list[int]:
        """Adds sibling elements, wrapping any run of rows or list items that lacks its wrapper."""
        added = []
        for wrapper, run in groupby(elements, lambda element: _WRAPPERS.get(element.tag.role)):
            members = list(run)
            if wrapper and wrapper != role:
                members = [Element(Tag(wrapper, numbered=members[0].tag.numbered), members)]
            added += [self._add(member, parent) for member in members]
        return added

    def _add(self, element: Element, parent: int) -> int:
        index = len(self._objects)
        tag = element.tag
        if tag.role in _HEADINGS:
            # Any page may be exported alone, and must not then skip a level.
            self._heading_level = min(_HEADINGS[tag.role], self._heading_level + 1)
            tag = Tag(f"H{self._heading_level}", tag.alt)
        keys = _keys(tag)
        if element.mark is not None:
            keys += b"/K %d" % element.mark
            self._element_of_mark[element.mark] = index
        children: list[int] = []
        self._objects.append(_Object(keys, parent, children))
        if element.children:
            children += self._add_all(element.children, index, tag.role)
        return index


def _template(element: _Object) -> bytes:
    """Returns an element's dictionary with %d for each reference.

    It is a single line, since `text_string` escapes line breaks.
    """
    keys = element.keys.replace(b"%", b"%%") + b"/P %d 0 R/Pg %d 0 R"
    if element.children:
        keys += b"/K[%s]" % b" ".join([b"%d 0 R"] * len(element.children))
    return b"<<%s>>" % keys


def _with_key(dictionary: bytes, key: bytes) -> bytes:
    return dictionary.removesuffix(b">>") + key + b">>"


def _keys(tag: Tag) -> bytes:
    keys = b"/S/" + tag.role.encode()
    if tag.alt:
        keys += b"/Alt" + text_string(tag.alt)
    if tag.role == "L":
        keys += b"/A<</O/List/ListNumbering/%s>>" % (b"Decimal" if tag.numbered else b"Disc")
    elif tag.scope:
        keys += b"/A<</O/Table/Scope/%s/ColSpan %d>>" % (tag.scope.encode(), tag.span)
    return keys
