"""The PDF operators that a drawing may use, and their syntax.

pdfium forgives a missing operand or a stray `Q`, where other viewers drop the rest of the page.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from pypdf.generic import ContentStream, DecodedStreamObject

Operation = tuple[Sequence[Any], bytes]  # the operands, and the operator

PATH_STEPS = {b"m", b"l", b"c", b"h", b"re"}
PAINTING = {b"f", b"S", b"B"}
SHOWING = {b"Tj", b"TJ"}

_NUMBER = (int, float)
_LARGEST_NUMBER = 32_767  # viewers differ over bigger ones
# Those that hexaprint writes, and the equivalents that other programs write on saving.
_OPERANDS: dict[bytes, Sequence[Any]] = {
    **dict.fromkeys(b"q Q h f S B BT ET EMC".split(), ()),
    **dict.fromkeys(b"w J j g G Tr Tz".split(), (_NUMBER,)),
    **dict.fromkeys(b"m l Td TD".split(), (_NUMBER,) * 2),
    **dict.fromkeys(b"rg RG".split(), (_NUMBER,) * 3),
    **dict.fromkeys(b"c cm Tm".split(), (_NUMBER,) * 6),
    b"re": (_NUMBER,) * 4,
    b"d": (list, _NUMBER),
    b"Do": (str,),
    b"Tf": (str, _NUMBER),
    b"Tj": (bytes,),
    b"TJ": (list,),
    b"BMC": (str,),
    b"BDC": (str, (dict, str)),
}
_NEED_A_PATH = {b"l", b"c", b"h", *PAINTING}
_NOT_IN_A_PATH = {b"q", b"Q", b"cm", b"Do", b"BT"}
_OPENED_BY = {b"Q": b"q", b"ET": b"BT"}


def parse(content: bytes) -> list[Operation]:
    stream = DecodedStreamObject()
    stream.set_data(content)
    return list(ContentStream(stream, None, "bytes").operations)


def syntax_anomalies(operations: Sequence[Operation]) -> Iterator[str]:
    """Yields each operator that is unknown, out of place, or given the wrong operands."""
    unclosed: list[bytes] = []
    in_path = False
    for operands, name in operations:
        is_in_place = name not in (_NOT_IN_A_PATH if in_path else _NEED_A_PATH)
        in_path = name in PATH_STEPS or (in_path and name not in PAINTING)
        if name in _OPENED_BY.values():
            unclosed.append(name)
        elif name in _OPENED_BY:
            is_in_place &= bool(unclosed) and unclosed.pop() == _OPENED_BY[name]
        if name not in _OPERANDS:
            yield f"the operator {name.decode('latin-1').encode('unicode_escape').decode()}"
        elif not (is_in_place and _fit(operands, _OPERANDS[name]) and _is_usual(name, operands)):
            yield f"a misused {name.decode()} operator"


def is_self_contained(operations: Sequence[Operation]) -> bool:
    """Tells whether all of a drawing is within one `q` and `Q`, so that it changes no later ink."""
    depth = 0
    for count, (_, name) in enumerate(operations, 1):
        depth += (name == b"q") - (name == b"Q")
        if depth <= 0:
            return name == b"Q" and count == len(operations)
    return False


def _fit(operands: Sequence[Any], types: Sequence[Any]) -> bool:
    return len(operands) == len(types) and all(
        isinstance(operand, kind) and (kind is not _NUMBER or abs(operand) <= _LARGEST_NUMBER)
        for operand, kind in zip(operands, types, strict=True)
    )


def _is_usual(name: bytes, operands: Sequence[Any]) -> bool:
    """Tells whether a matrix keeps ink upright, and whether dashes are coarse enough to draw."""
    if name == b"cm":
        across, shear, other_shear, up, _, _ = operands
        return bool(across > 0 and up > 0 and shear == other_shear == 0)
    if name == b"d" and (lengths := operands[0]):
        return _fit(lengths, (_NUMBER,) * 2) and min(lengths) >= 0 and sum(lengths) >= 1
    return True
