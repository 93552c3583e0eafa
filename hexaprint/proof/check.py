"""Checks a whole PDF: that its pages are all there, and every tile on them right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from hexaprint.documents.registry import DOCUMENTS, Tiles, TileStyle
from hexaprint.files import read_limited
from hexaprint.game.brain import Brain, Tile, printable_brain
from hexaprint.game.rules import Rules, fingerprint
from hexaprint.manifest import BLANK, Entry, Manifest
from hexaprint.proof.compare import bead_clashes, differences
from hexaprint.proof.ink import Word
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
            f"page {p.number} of the file is not hexaprint's" for p in pages if not p.manifest
        ]
        manifests = {id(page.manifest): page.manifest for page in pages if page.manifest}
        checker = _Checker(problems)
        for manifest in manifests.values():
            checker.check(manifest, [page for page in pages if page.manifest is manifest])
    first = min(
        checker.copies, key=lambda copy: copy.kind.style is not TileStyle.BLANK, default=None
    )
    counts = first.counts if first else {"tiles": 0, "moves": 0, "losing": 0}
    rules = list(dict.fromkeys(manifest.rules for manifest in manifests.values()))
    if problems and rules[1:]:
        keys = [key for key in asdict(rules[0]) if len({getattr(r, key) for r in rules}) > 1]
        problems.insert(0, f"it mixes pages made under different rules ({', '.join(keys)})")
    return Findings(Report(dict(counts), problems), rules, checker.copies, len(pages))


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
        games = {name: tiles.under(brain) for name, tiles in _WITH_TILES.items()}
        listed = [item for item in enumerate(manifest.entries) if item[1].document in _WITH_TILES]
        for _, group in groupby(listed, lambda item: item[1].copy):
            sheets = [(entry, found.get(index)) for index, entry in group]
            self._check_copy(brain, games[sheets[0][0].document], sheets)

    def _check_copy(
        self, brain: Brain, game: Sequence[Tile], sheets: list[tuple[Entry, SourcePage | None]]
    ) -> None:
        first = sheets[0][0]
        kind = _WITH_TILES[first.document]
        places = {tile.code: place for place, tile in enumerate(game)}
        # A whole copy must hold every tile, whatever its manifest says that each page holds.
        unclaimed = dict.fromkeys(places if len(sheets) == first.of else ())
        read: list[ReadTile] = []
        faults: list[tuple[str, str]] = []
        for entry, page in sheets:
            due = (
                game[places[entry.first_tile] : places[entry.last_tile] + 1]
                if entry.first_tile
                else ()
            )
            for tile in due:
                unclaimed.pop(tile.code, None)
            if page:
                tiles = self._tiles_on(page, entry, brain.rules)
                faults += _tile_faults(tiles, due, brain, entry)
                read += tiles
        faults += [(code, "it is missing") for code in unclaimed]
        faults += bead_clashes(read)
        where = _owner(first) + ("" if kind.style is TileStyle.BLANK else f"{first.document}, ")
        self.problems += [f"{where}tile {code}: {fault}" for code, fault in faults]
        self.copies.append(ReadCopy(kind, first.team, read, _counts(read, game, places)))

    def _tiles_on(self, page: SourcePage, entry: Entry, rules: Rules) -> list[ReadTile]:
        layers = self._interpreter.layers(page.streams, page.resources)
        if not layers:
            return []
        body = layers[0]
        labels = _WITH_TILES[entry.document].style is TileStyle.LABEL
        # A kit's mats share one drawing, which is read once unless a team's stamp touches a tile.
        if id(body) not in self._read:
            self._read[id(body)] = read_tiles(body.marks, labels=labels)
        tiles = self._read[id(body)]
        extra = [mark for layer in layers[1:] for mark in layer.marks]
        if extra and (not tiles or any(t.area.meets(mark.area) for t in tiles for mark in extra)):
            tiles = read_tiles(body.marks + extra, labels=labels)
        where = f"{_owner(entry)}{entry.document} page {entry.number}"
        stamp = fingerprint(rules)
        if any(layer.foreign for layer in layers):
            self.problems.append(f"{where} has images, clipping or effects that could hide a tile")
        marks = (mark for layer in layers for mark in reversed(layer.marks))
        if not any(isinstance(mark, Word) and stamp in mark.text for mark in marks):
            self.problems.append(f"{where} lacks its rules' fingerprint, {stamp}, in the footer")
        return [
            tile
            for tile in tiles
            if page.visible.holds(tile.area[:2]) and tile.area.top <= page.visible.top
        ]


def _page_problems(entries: Sequence[Entry], present: list[int]) -> Iterator[str]:
    times = Counter(present)
    for index, entry in enumerate(entries):
        if times[index] != 1:
            page = f"{entry.document} page {entry.number} of {entry.of}"
            name = f"the blank back at page {index + 1}" if entry.document == BLANK else page
            tiles = f" (tiles {entry.first_tile} to {entry.last_tile})" * bool(entry.first_tile)
            yield f"{_owner(entry)}{name} is {'repeated' if times[index] else 'missing'}{tiles}"
    if present != sorted(present):
        yield "the pages are out of order"


def _tile_faults(
    read: Sequence[ReadTile], due: Sequence[Tile], brain: Brain, entry: Entry
) -> Iterator[tuple[str, str]]:
    waiting = {tile.code: tile for tile in due}
    for found in read:
        if tile := waiting.pop(found.code, None):
            yield from (
                (tile.code, d)
                for d in differences(found, tile, brain, _WITH_TILES[entry.document].style)
            )
        else:
            yield found.code, f"it is repeated, or does not belong on page {entry.number}"
    yield from ((code, f"it is missing from page {entry.number}") for code in waiting)


def _counts(
    read: Sequence[ReadTile], game: Sequence[Tile], places: dict[str, int]
) -> dict[str, int]:
    losing = sum(
        move.losing and (move.letter, move.origin, move.target) in tile.arrows
        for tile in read
        if tile.code in places
        for move in game[places[tile.code]].moves
    )
    return {"tiles": len(read), "moves": sum(len(tile.arrows) for tile in read), "losing": losing}
