"""A drawing at another size, with its lines and type in proportion."""

from hexaprint.page.shapes import Box, Image, Node, Shape, Text, scaled


def enlarged(box: Box, factor: float) -> Box:
    shapes: dict[int, Shape] = {}  # by the original's id, so that shared ones stay shared

    def larger_box(box: Box) -> Box:
        return box._replace(
            width=box.width * factor,
            height=box.height * factor,
            children=[larger(child) for child in box.children],
            x=box.x * factor,
            y=box.y * factor,
        )

    def larger(node: Node) -> Node:
        if isinstance(node, Box):
            return larger_box(node)
        if isinstance(node, Text):
            size = round(node.size * factor, 3)
            return node._replace(x=node.x * factor, baseline=node.baseline * factor, size=size)
        if isinstance(node, Image):
            return node._replace(width=node.width * factor, height=node.height * factor)
        if id(node) not in shapes:
            shapes[id(node)] = _larger_shape(node, factor)
        return shapes[id(node)]

    return larger_box(box)


def _larger_shape(shape: Shape, factor: float) -> Shape:
    dash = None
    if shape.dash:
        on, off = shape.dash
        dash = on * factor, off * factor
    return shape._replace(path=scaled(shape.path, factor), weight=shape.weight * factor, dash=dash)
