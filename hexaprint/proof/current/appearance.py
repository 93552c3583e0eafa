"""Renders pages with pdfium, and says in words how two renderings differ."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from math import isclose
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops, ImageDraw

from hexaprint.proof.ink.geometry import Area
from hexaprint.settings.printing import PAPERS

_PIXELS_A_POINT = 2
_MOST_PIXELS_ACROSS = 3_400  # a wall poster is a smaller one enlarged, and needs no more
_LEVEL_TOLERANCE = 2  # of 255 levels, between two renderings of the same ink
_SIZE_TOLERANCE = 0.1  # points
_WORDS_QUOTED = 8
_BREAKING_HYPHEN = "\ufffe"  # how pdfium reports a hyphen at the end of a line
_THIRDS_DOWN = ("top", "middle", "bottom")
_THIRDS_ACROSS = ("left", "center", "right")


class Rendering(NamedTuple):
    """A page and its picture, in which the masked rectangles are white."""

    page: pypdfium2.PdfPage
    masked: Sequence[Area]
    picture: Image.Image | None  # None if the page's size already differs from the reference's


def render_page(
    page: pypdfium2.PdfPage, masked: Sequence[Area], reference: Rendering | None = None
) -> Rendering:
    """Renders a page, at the scale of the reference that it is to be compared with, if any."""
    if reference and not _same_size(page.get_size(), reference.page.get_size()):
        return Rendering(page, masked, None)
    size = reference.page.get_size() if reference else page.get_size()
    scale = min(_PIXELS_A_POINT, _MOST_PIXELS_ACROSS / max(size))
    picture = page.render(scale=scale).to_pil().convert("RGB")
    pen = ImageDraw.Draw(picture)
    _, height = size
    for left, bottom, right, top in masked:
        pen.rectangle([at * scale for at in (left, height - top, right, height - bottom)], "white")
    return Rendering(page, masked, picture)


def difference(old: Rendering, new: Rendering) -> str:
    """Names the likeliest cause of a visible difference, or returns "" if there is none."""
    if old.picture is None or new.picture is None:
        return f"it is on {_paper(old)}, not {_paper(new)}"
    changes = ImageChops.difference(old.picture, new.picture)
    if not changes.getbbox():
        return ""
    changed_box = changes.point(lambda level: 0 if level <= _LEVEL_TOLERANCE else level).getbbox()
    if not changed_box:
        return ""
    old_ink, new_ink = _ink_of(old.picture), _ink_of(new.picture)
    if old_ink != new_ink and _is_widespread(changed_box, changes):
        return f"its ink is {old_ink}, not {new_ink}"
    rewording = _first_rewording(_words(old), _words(new))
    return rewording or f"its ink differs {_whereabouts(changed_box, changes)}"


def _same_size(one: Sequence[float], other: Sequence[float]) -> bool:
    return all(isclose(a, b, abs_tol=_SIZE_TOLERANCE) for a, b in zip(one, other, strict=True))


def _paper(rendering: Rendering) -> str:
    width, height = rendering.page.get_size()
    names = (name for name, size in PAPERS.items() if _same_size(size, (width, height)))
    name = next(names, f"{width:.0f} x {height:.0f} pt")
    return f"{name} paper"


def _ink_of(picture: Image.Image) -> str:
    red, _, blue = picture.split()
    return "color" if ImageChops.difference(red, blue).getbbox() else "black"


def _is_widespread(changed_box: tuple[int, int, int, int], picture: Image.Image) -> bool:
    left, _, right, _ = changed_box
    return right - left > picture.width / 2


def _words(rendering: Rendering) -> list[str]:
    """Extracts the page's words, but for those under a mask."""
    text = rendering.page.get_textpage()
    characters = []
    for index in range(text.count_chars()):
        left, bottom, _, _ = text.get_charbox(index)
        if not any(mask.holds((left, bottom)) for mask in rendering.masked):
            characters.append(text.get_text_range(index, 1))
    return "".join(characters).replace(_BREAKING_HYPHEN, "-").split()


def _first_rewording(old: list[str], new: list[str]) -> str:
    """Describes the first change between two lists of words, or returns "" if they are equal."""
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for change, old_start, old_end, new_start, new_end in changes:
        was = _quoted(old[old_start:old_end])
        now = _quoted(new[new_start:new_end])
        if change == "replace":
            return f"it says {was}, and would now say {now}"
        if change == "delete":
            return f"it says {was}, and would no longer"
        if change == "insert":
            return f"it would now also say {now}"
    return ""


def _quoted(words: list[str]) -> str:
    more = " ..." if len(words) > _WORDS_QUOTED else ""
    return repr(" ".join(words[:_WORDS_QUOTED]) + more)


def _whereabouts(changed_box: tuple[int, int, int, int], picture: Image.Image) -> str:
    """Says in which part of the page the changed pixels lie."""
    left, top, right, bottom = changed_box
    if _is_widespread(changed_box, picture) and bottom - top > picture.height / 2:
        return "all over the page"
    down = _THIRDS_DOWN[int((top + bottom) / 2 / picture.height * len(_THIRDS_DOWN))]
    across = _THIRDS_ACROSS[int((left + right) / 2 / picture.width * len(_THIRDS_ACROSS))]
    return f"at the {down} {across}"
