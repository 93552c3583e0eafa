"""Turns a finished page round, for a language that reads from right to left.

Every layout is made from left to right. A picture that must look the same in every language says so
itself, with `fixed`.
"""

from collections.abc import Sequence
from math import isclose

from hexaprint.page.lines import BASELINE_DROP
from hexaprint.page.shapes import Box, Image, Node, Shape, Sides, Text

_SAME_LINE = 0.1  # points between the middles of two words


def fixed(picture: Box) -> Box:
    """The picture, marked so that a mirrored page may move it but never turns it round."""
    return picture._replace(sides=Sides.FIXED)


def in_fixed_order(parts: Box) -> Box:
    """The box, marked so that its left part stays on the left. Each part is still mirrored."""
    return parts._replace(sides=Sides.FIXED_ORDER)


def mirrored(page: Box) -> Box:
    shapes: dict[tuple[int, float], Shape] = {}  # by the original's id, so shared ones stay shared

    def flipped(shape: Shape, width: float) -> Shape:
        if (id(shape), width) not in shapes:
            path = tuple(
                (op, tuple((width - x, y) for x, y in points)) for op, points in shape.path
            )
            shapes[id(shape), width] = shape._replace(path=path)
        return shapes[id(shape), width]

    def turned(box: Box) -> Box:
        """The box with its contents mirrored. Its own place is its parent's business."""
        if box.sides is Sides.FIXED:
            return box
        inner = [turned(child) if isinstance(child, Box) else child for child in box.children]
        if box.sides is Sides.FIXED_ORDER:
            return box._replace(children=inner)
        if any(isinstance(child, Text) for child in inner):
            return box._replace(children=_lines_moved(inner, box.width))
        return box._replace(children=[moved(child, box.width) for child in inner])

    def moved(node: Node, width: float) -> Node:
        if isinstance(node, Shape):
            return flipped(node, width)
        return node.at(width - node.x - node.width, node.y) if isinstance(node, Box) else node

    return turned(page)


def _lines_moved(ink: Sequence[Node], width: float) -> list[Node]:
    """Moves each line of a paragraph to its mirror place, whole: its words are in order already."""
    moved: list[Node] = []
    for line in _lines_of(ink):
        lefts, rights = zip(*map(_edges, line), strict=True)
        shift = width - max(rights) - min(lefts)
        for node in line:
            assert not isinstance(node, Shape | Image)
            moved.append(node._replace(x=node.x + shift))
    return moved


def _lines_of(ink: Sequence[Node]) -> list[list[Node]]:
    lines: list[list[Node]] = []
    for node in ink:
        if lines and isclose(_middle(node), _middle(lines[-1][0]), abs_tol=_SAME_LINE):
            lines[-1].append(node)
        else:
            lines.append([node])
    return lines


def _middle(node: Node) -> float:
    if isinstance(node, Text):
        return node.baseline - node.size * BASELINE_DROP
    assert isinstance(node, Box)
    return node.y + node.height / 2


def _edges(node: Node) -> tuple[float, float]:
    assert isinstance(node, Text | Box)
    return node.x, node.x + node.width
