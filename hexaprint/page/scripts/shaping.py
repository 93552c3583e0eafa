"""Text to placed glyphs, by HarfBuzz."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from hexaprint.page.scripts import bidi
from hexaprint.page.scripts.clusters import clusters, script_of
from hexaprint.page.scripts.faces import Face
from hexaprint.page.scripts.library import Library, andika_face
from hexaprint.page.scripts.pieces import EM, Part, Piece, PlacedGlyph, ShapedName
from hexaprint.page.scripts.preference import region_of

_COMMON_SCRIPT = "Zyyy"


class _Setting(NamedTuple):
    """Neighboring clusters that agree in all of this are shaped together."""

    face: Face
    script: str
    language: str
    part: int
    level: int


class Shaper:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._used: list[Face] = []

    def shape(self, parts: Sequence[Part], bold: bool) -> ShapedName | None:
        """None if any of it would be missing, or if it would leave no mark."""
        pieces: list[Piece] = []
        used_before = self._used
        for number, part in enumerate(parts):
            units = clusters(part.text)
            levels = bidi.levels("".join(u[0] for u in units), left_to_right=part.left_to_right)
            own = self.pieces(units, [bold] * len(units), levels, number)
            if own is None:
                pieces = []
                break
            pieces += own
        if not any(piece.glyphs for piece in pieces):
            self._used = used_before  # a font that prints nothing gets no note
            return None
        return ShapedName("".join(part.text for part in parts), pieces)

    def pieces(
        self, units: Sequence[str], bold: Sequence[bool], levels: Sequence[int], part: int = 0
    ) -> list[Piece] | None:
        """Shapes clusters, each in its weight and direction. None if no font has one of them."""
        scripts = _scripts(units)
        region = region_of("".join(units))
        language = region.language if region else ""
        faces = [face for face in self._library.choose(units, scripts, region) if face]
        if len(faces) < len(units):
            return None
        self._used = list(dict.fromkeys([*self._used, *faces]))
        settings = [
            _Setting(_in_bold(face) if is_bold else face, script, language, part, level)
            for face, is_bold, script, level in zip(faces, bold, scripts, levels, strict=True)
        ]
        return list(_shape_runs(units, settings))

    def lacking(self, text: str) -> str:
        """The clusters of the text that no font has."""
        return "".join(unit for unit, face in self._faces_of(text) if not face)

    def with_stand_ins(self, text: str, stand_in: str) -> str:
        return "".join(unit if face else stand_in for unit, face in self._faces_of(text))

    def _faces_of(self, text: str) -> Iterator[tuple[str, Face | None]]:
        units = clusters(text)
        faces = self._library.choose(units, _scripts(units), region_of(text))
        return zip(units, faces, strict=True)

    def notes(self) -> list[str]:
        return list(dict.fromkeys(filter(None, map(self._library.note_about, self._used))))


def _in_bold(face: Face) -> Face:
    return andika_face(bold=True) if face is andika_face(bold=False) else face.bold


def _scripts(units: Sequence[str]) -> list[str]:
    """Digits and punctuation take the script before them, or else the first."""
    own = [script_of(unit) for unit in units]
    first = next(filter(None, own), _COMMON_SCRIPT)
    return list(accumulate(own, lambda before, script: script or before, initial=first))[1:]


def _shape_runs(units: Sequence[str], settings: Sequence[_Setting]) -> Iterator[Piece]:
    first = 0
    for setting, group in groupby(settings):
        last = first + len(list(group))
        run = tuple(units[first:last])
        # Nothing joins a space, and with no context every space is the same run to the cache.
        before = "".join(units[max(first - 1, 0) : first]) if run[0] != " " else ""
        after = "".join(units[last : last + 1]) if run[-1] != " " else ""
        yield from _shape_run(before, run, after, setting)
        first = last


@lru_cache(maxsize=4096)  # a run is mostly one word or one space, and these recur
def _shape_run(before: str, run: tuple[str, ...], after: str, setting: _Setting) -> list[Piece]:
    """The clusters on each side are context: an Arabic letter joins one that is in another font."""
    text = "".join([before, *run, after])
    start, *inner, end = accumulate(map(len, run), initial=len(before))
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)), start, end - start)
    buffer.direction = "rtl" if setting.level % 2 else "ltr"
    buffer.script = setting.script
    if setting.language:
        buffer.language = setting.language
    face = setting.face
    hb.shape(face.font, buffer)
    infos = buffer.glyph_infos
    # HarfBuzz merges the clusters of a ligature, so some edges are gone.
    starts = sorted({start} | {info.cluster for info in infos}.intersection(inner))
    glyphs: list[list[PlacedGlyph]] = [[] for _ in starts]
    advances = [0] * len(starts)
    em = face.source.upem
    for info, position in zip(infos, buffer.glyph_positions or (), strict=True):
        index = bisect_right(starts, info.cluster) - 1
        glyph = face.glyph(info.codepoint)
        if glyph.outline:
            x = advances[index] + position.x_offset
            glyphs[index].append(PlacedGlyph(glyph, x * EM / em, -position.y_offset * EM / em))
        advances[index] += position.x_advance
    texts = [text[left:right] for left, right in pairwise([*starts, end])]
    return [
        Piece(own, tuple(placed), advance / em, setting.part, setting.level)
        for own, placed, advance in zip(texts, glyphs, advances, strict=True)
    ]
