"""Checks a whole PDF: that its pages are all there, and every tile on them right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from hexaprint.documents.registry import DOCUMENTS, Tiles, TileStyle
from hexaprint.files import read_limited
from hexaprint.game.brain import Brain, Tile, count, printable_brain
from hexaprint.game.rules import Rules, fingerprint
from hexaprint.manifest import BLANK, Entry, Manifest
from hexaprint.proof.arrows import Arrow
from hexaprint.proof.compare import Fault, bead_clashes, differences
from hexaprint.proof.ink import Area, Word
from hexaprint.proof.layouts import LAYOUTS
from hexaprint.proof.operators import Interpreter
from hexaprint.proof.report import Report
from hexaprint.proof.source import SourcePage, reading, source_pages
from hexaprint.proof.tiles import ReadTile, read_tiles

LARGEST_PDF = 200_000_000
_WITH_TILES = {name: kind.tiles for name, kind in DOCUMENTS.items() if kind.tiles}


class ReadCopy(NamedTuple):
    """One mat, key or matchbox set, as read from the paper."""

    kind: Tiles
    team: str
    tiles: list[ReadTile]
    counts: dict[str, int]


class Findings(NamedTuple):
    report: Report
    rules: list[Rules]  # more than one only if several PDFs were merged
    copies: list[ReadCopy]
    pages: int


class _Sheet(NamedTuple):
    entry: Entry
    page: SourcePage | None  # None if the file lacks it


def check_pdf(pdf: bytes | bytearray | str | PathLike[str]) -> Findings:
    if isinstance(pdf, bytes | bytearray):
        name = "this PDF"
        data = bytes(pdf)
    else:
        name = str(pdf)
        data = read_limited(Path(pdf), LARGEST_PDF, "200 MB for a PDF to verify")
    with reading(name):
        pages = source_pages(data)
        problems = [
            f"page {page.number} of the file is not hexaprint's"
            for page in pages
            if not page.manifest
        ]
        manifests = {id(page.manifest): page.manifest for page in pages if page.manifest}
        checker = _Checker(problems)
        for manifest in manifests.values():
            checker.check(manifest, [page for page in pages if page.manifest is manifest])
    rules = list(dict.fromkeys(manifest.rules for manifest in manifests.values()))
    if problems and len(rules) > 1:
        differing = ", ".join(_differing_rules(rules))
        problems.insert(0, f"it mixes pages made under different rules ({differing})")
    report = Report(_main_counts(checker.copies), problems)
    return Findings(report, rules, checker.copies, len(pages))


def _differing_rules(rule_sets: Sequence[Rules]) -> list[str]:
    keys = (field.name for field in fields(Rules))
    return [key for key in keys if len({getattr(rules, key) for rules in rule_sets}) > 1]


def _main_counts(copies: Sequence[ReadCopy]) -> dict[str, int]:
    """Those of the first mat, or else of the first thing with tiles."""
    if not copies:
        return count(())
    mats = [copy for copy in copies if copy.kind.style is TileStyle.BLANK]
    return dict((mats or copies)[0].counts)


def _owner(entry: Entry) -> str:
    return f"{entry.team}, " if entry.team else ""


class _Checker:
    def __init__(self, problems: list[str]) -> None:
        self.problems = problems
        self.copies: list[ReadCopy] = []
        self._interpreter = Interpreter()
        self._read: dict[int, list[ReadTile]] = {}

    def check(self, manifest: Manifest, pages: Sequence[SourcePage]) -> None:
        self.problems += _page_problems(manifest.entries, [page.entry for page in pages])
        brain = printable_brain(manifest.rules)
        found = {page.entry: page for page in pages}
        due_tiles = {name: tiles.under(brain) for name, tiles in _WITH_TILES.items()}
        sheets = [
            _Sheet(entry, found.get(index))
            for index, entry in enumerate(manifest.entries)
            if entry.document in _WITH_TILES
        ]
        for _, group in groupby(sheets, lambda sheet: sheet.entry.copy):
            copy = list(group)
            self._check_copy(manifest, brain, due_tiles[copy[0].entry.document], copy)

    def _check_copy(
        self, manifest: Manifest, brain: Brain, all_due: Sequence[Tile], sheets: list[_Sheet]
    ) -> None:
        first = sheets[0].entry
        kind = _WITH_TILES[first.document]
        places = {tile.code: place for place, tile in enumerate(all_due)}
        # A whole copy must hold every tile, whatever its manifest says that each page holds.
        unclaimed = dict.fromkeys(places if len(sheets) == first.of else ())
        read: list[ReadTile] = []
        faults: list[Fault] = []
        for entry, page in sheets:
            due: Sequence[Tile] = ()
            if entry.first_tile:
                due = all_due[places[entry.first_tile] : places[entry.last_tile] + 1]
            for tile in due:
                unclaimed.pop(tile.code, None)
            if page:
                tiles = self._tiles_on(page, entry, manifest)
                faults += _tile_faults(tiles, due, brain, entry)
                read += tiles
        faults += [Fault(code, "it is missing") for code in unclaimed]
        faults += bead_clashes(read)
        where = _owner(first)
        if kind.style is not TileStyle.BLANK:
            where += f"{first.document}, "
        self.problems += [f"{where}tile {fault.code}: {fault.text}" for fault in faults]
        self.copies.append(ReadCopy(kind, first.team, read, _counts(read, all_due)))

    def _tiles_on(self, page: SourcePage, entry: Entry, manifest: Manifest) -> list[ReadTile]:
        layers = self._interpreter.layers(page.streams, page.resources)
        if not layers:
            return []
        body, *stamps = layers
        labels = _WITH_TILES[entry.document].style is TileStyle.LABEL
        layout = LAYOUTS[manifest.format]
        # A kit's mats share one drawing, which is read once unless a team's stamp touches a tile.
        if id(body) not in self._read:
            self._read[id(body)] = read_tiles(body.marks, layout, labels=labels)
        tiles = self._read[id(body)]
        stamped = [mark for layer in stamps for mark in layer.marks]
        touched = any(tile.area.meets(mark.area) for tile in tiles for mark in stamped)
        if touched or (stamped and not tiles):
            tiles = read_tiles(body.marks + stamped, layout, labels=labels)
        where = f"{_owner(entry)}{entry.document} page {entry.number}"
        if any(layer.foreign for layer in layers):
            self.problems.append(f"{where} has images, clipping or effects that could hide a tile")
        marks = (mark for layer in layers for mark in reversed(layer.marks))
        wanted = fingerprint(manifest.rules)
        if not any(isinstance(mark, Word) and wanted in mark.text for mark in marks):
            self.problems.append(f"{where} lacks its rules' fingerprint, {wanted}, in the footer")
        return [tile for tile in tiles if _is_in_view(tile.area, page.visible)]


def _is_in_view(tile: Area, visible: Area) -> bool:
    """An unframed tile's right edge is only how far we looked, and may be off the page."""
    return visible.holds((tile.left, tile.bottom)) and tile.top <= visible.top


def _page_problems(entries: Sequence[Entry], present: list[int]) -> Iterator[str]:
    times = Counter(present)
    for index, entry in enumerate(entries):
        if times[index] == 1:
            continue
        if entry.document == BLANK:
            name = f"the blank back at page {index + 1}"
        else:
            name = f"{entry.document} page {entry.number} of {entry.of}"
        problem = f"{_owner(entry)}{name} is {'repeated' if times[index] else 'missing'}"
        if entry.first_tile:
            problem += f" (tiles {entry.first_tile} to {entry.last_tile})"
        yield problem
    if present != sorted(present):
        yield "the pages are out of order"


def _tile_faults(
    read: Sequence[ReadTile], due: Sequence[Tile], brain: Brain, entry: Entry
) -> Iterator[Fault]:
    style = _WITH_TILES[entry.document].style
    waiting = {tile.code: tile for tile in due}
    for found in read:
        if tile := waiting.pop(found.code, None):
            for difference in differences(found, tile, brain, style):
                yield Fault(tile.code, difference)
        else:
            yield Fault(found.code, f"it is repeated, or does not belong on page {entry.number}")
    for code in waiting:
        yield Fault(code, f"it is missing from page {entry.number}")


def _counts(read: Sequence[ReadTile], due: Sequence[Tile]) -> dict[str, int]:
    moves = {tile.code: tile.moves for tile in due}
    arrows = [arrow for tile in read for arrow in tile.arrows]
    losing = [
        move
        for tile in read
        for move in moves.get(tile.code, ())
        if move.losing and Arrow(move.letter, move.origin, move.target) in tile.arrows
    ]
    return {"tiles": len(read), "moves": len(arrows), "losing": len(losing)}
