"""The structure tree that screen readers follow."""

from itertools import groupby
from typing import NamedTuple

from hexaprint.page.shapes import Tag
from hexaprint.pdf.container import references, text_string
from hexaprint.pdf.content import Element

# Rows and list items flow over columns and pages one by one, so their wrappers are added here.
_WRAPPERS = {"LI": "L", "TR": "Table"}
_HEADINGS = {f"H{level}": level for level in range(1, 7)}


class _Entry(NamedTuple):
    keys: bytes
    parent: int | None
    children: list[int]


class PageTags:
    """One page's elements, prepared once and numbered afresh for each copy of the page."""

    def __init__(self, elements: list[Element]) -> None:
        self._entries: list[_Entry] = []
        self._owners: dict[int, int] = {}
        self._level = 0
        self.top = self._add_all(elements, None, "")

    def __len__(self) -> int:
        return len(self._entries)

    def objects(self, first: int, root: int, page: int) -> list[bytes]:
        return [
            b"<<%s/P %d 0 R/Pg %d 0 R%s>>"
            % (
                keys,
                root if parent is None else first + parent,
                page,
                b"/K[%s]" % references([first + child for child in children]) if children else b"",
            )
            for keys, parent, children in self._entries
        ]

    def owners(self, first: int) -> bytes:
        """The page's entry in the parent tree: the element of each mark."""
        return b"[%s]" % references([first + self._owners[mark] for mark in sorted(self._owners)])

    def _add_all(self, elements: list[Element], parent: int | None, role: str) -> list[int]:
        added = []
        for wrapper, run in groupby(elements, lambda element: _WRAPPERS.get(element.tag.role)):
            members = list(run)
            if wrapper and wrapper != role:
                members = [Element(Tag(wrapper, numbered=members[0].tag.numbered), members)]
            added += [self._add(member, parent) for member in members]
        return added

    def _add(self, element: Element, parent: int | None) -> int:
        index = len(self._entries)
        tag = element.tag
        if tag.role in _HEADINGS:
            # Any page may be exported alone, and must not then skip a level.
            self._level = min(_HEADINGS[tag.role], self._level + 1)
            tag = Tag(f"H{self._level}", tag.alt)
        keys = _keys(tag)
        if element.mark is not None:
            keys += b"/K %d" % element.mark
            self._owners[element.mark] = index
        entry = _Entry(keys, parent, [])
        self._entries.append(entry)
        entry.children.extend(self._add_all(element.children, index, tag.role))
        return index


def _keys(tag: Tag) -> bytes:
    keys = b"/S/" + tag.role.encode()
    if tag.alt:
        keys += b"/Alt" + text_string(tag.alt)
    if tag.role == "L":
        keys += b"/A<</O/List/ListNumbering/%s>>" % (b"Decimal" if tag.numbered else b"Disc")
    elif tag.scope:
        keys += b"/A<</O/Table/Scope/%s/ColSpan %d>>" % (tag.scope.encode(), tag.span)
    return keys
