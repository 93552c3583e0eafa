"""Checks a whole PDF: that its pages are all there, and that every tile on them is right."""

from collections.abc import Sequence
from dataclasses import fields
from itertools import groupby
from typing import NamedTuple

from hexaprint.documents.registry import DOCUMENTS, Tiles, TileStyle
from hexaprint.game.brain import Tile, count, printable_brain
from hexaprint.game.rules import Rules
from hexaprint.printout.manifest import Entry, Manifest
from hexaprint.proof.guards.damage import reporting_damage
from hexaprint.proof.guards.source import SourcePage, manifests_of
from hexaprint.proof.page_checks import PageChecker, Verdict
from hexaprint.proof.page_list import (
    ChangedPage,
    changed_pages_problem,
    page_name,
    sequence_problems,
    team_prefix,
)
from hexaprint.proof.page_tiles import ExpectedTiles
from hexaprint.proof.pdf_file import PdfFile, PdfSource, open_pdf
from hexaprint.proof.recognition.arrows import Arrow
from hexaprint.proof.recognition.layouts import LAYOUTS
from hexaprint.proof.recognition.tiles import ReadTile
from hexaprint.proof.report import Report
from hexaprint.proof.tile_differences import Fault, bead_clashes

_WITH_TILES = {name: kind.tiles for name, kind in DOCUMENTS.items() if kind.tiles}


class ReadCopy(NamedTuple):
    """One mat, key or matchbox set, as read from the paper."""

    kind: Tiles
    team: str
    tiles: list[ReadTile]
    counts: dict[str, int]
    is_readable: bool  # False if another program has changed a page's drawing


class Findings(NamedTuple):
    """The public report on a file, with the details that the command also needs."""

    report: Report
    rules: list[Rules]  # more than one only if several PDFs were merged
    copies: list[ReadCopy]
    pages: int


def check_pdf(pdf: PdfSource) -> Findings:
    """Checks a PDF, given as bytes or a path. One that cannot be read raises `HexaprintError`."""
    with open_pdf(pdf) as file:
        return check_file(file)


def check_file(file: PdfFile) -> Findings:
    checker, pages = _FileChecker(file), file.pages
    manifests = manifests_of(pages)
    with reporting_damage(file.name):
        for manifest in manifests:
            checker.check(manifest, [page for page in pages if page.manifest is manifest])
    problems = []
    rules = list(dict.fromkeys(manifest.rules for manifest in manifests))
    if len(rules) > 1:
        differing = ", ".join(_differing_rules(rules))
        problems.append(f"it mixes pages made under different rules ({differing})")
    foreign = [page for page in pages if not page.manifest]
    problems += [f"page {page.number} of the file is not hexaprint's" for page in foreign]
    if checker.changed:
        problems.append(changed_pages_problem(checker.changed))
    problems += checker.problems
    report = Report(_main_counts(checker.copies), problems)
    return Findings(report, rules, checker.copies, len(pages))


def _differing_rules(rule_sets: Sequence[Rules]) -> list[str]:
    keys = (field.name for field in fields(Rules))
    return [key for key in keys if len({getattr(rules, key) for rules in rule_sets}) > 1]


def _main_counts(copies: Sequence[ReadCopy]) -> dict[str, int]:
    """Returns the counts of the first mat, or else of the first document with tiles."""
    if not copies:
        return count(())
    mats = [copy for copy in copies if copy.kind.style is TileStyle.BLANK]
    return dict((mats or copies)[0].counts)


class _FileChecker:
    """Gathers the problems of one file, a manifest at a time."""

    def __init__(self, file: PdfFile) -> None:
        self.problems: list[str] = []
        self.changed: list[ChangedPage] = []
        self.copies: list[ReadCopy] = []
        self._file = file

    def check(self, manifest: Manifest, pages: Sequence[SourcePage]) -> None:
        self.problems += sequence_problems(manifest.entries, [page.entry for page in pages])
        brain, checker = printable_brain(manifest.rules), PageChecker(self._file, manifest)
        documents = _WITH_TILES.keys() & {entry.document for entry in manifest.entries}
        tiles_of = {name: _WITH_TILES[name].under(brain) for name in documents}
        verdicts = {}
        for page in pages:
            entry, expected = page.listing, None
            if entry.document in documents:
                style, layout = _WITH_TILES[entry.document].style, LAYOUTS[manifest.format]
                tiles = _listed(entry, tiles_of[entry.document])
                expected = ExpectedTiles(tiles, style, layout, brain, entry.number)
            verdicts[page.entry] = verdict = checker.check(page, expected)
            name = page_name(entry, page.entry)
            if anomalies := [*verdict.anomalies, *page.anomalies]:
                self.changed.append(ChangedPage(name, anomalies))
            else:
                self.problems += [f"{name} {fault}" for fault in verdict.faults]
        listed = [(entry, verdicts.get(index)) for index, entry in enumerate(manifest.entries)]
        with_tiles = (each for each in listed if each[0].document in documents)
        for (document, _), copy in groupby(with_tiles, lambda each: each[0][:2]):
            self._check_copy(tiles_of[document], list(copy))

    def _check_copy(
        self, all_tiles: Sequence[Tile], pages: list[tuple[Entry, Verdict | None]]
    ) -> None:
        """Gathers the tiles of one mat, key or matchbox set. A missing page has no verdict."""
        first, _ = pages[0]
        kind = _WITH_TILES[first.document]
        verdicts = [verdict for _, verdict in pages if verdict]
        read = [tile for verdict in verdicts for tile in verdict.tiles]
        faults = [fault for verdict in verdicts for fault in verdict.tile_faults]
        # A whole copy must hold every tile, whatever its manifest says that each page holds.
        if len(pages) == first.of:
            listed = {tile.code for entry, _ in pages for tile in _listed(entry, all_tiles)}
            faults += [Fault(t.code, "it is missing") for t in all_tiles if t.code not in listed]
        faults += bead_clashes(read)
        where = team_prefix(first)
        if kind.style is not TileStyle.BLANK:
            where += f"{first.document}, "
        self.problems += [f"{where}tile {fault.code}: {fault.text}" for fault in faults]
        is_readable = not any(verdict.anomalies for verdict in verdicts)
        self.copies.append(ReadCopy(kind, first.team, read, _counts(read, all_tiles), is_readable))


def _listed(entry: Entry, all_tiles: Sequence[Tile]) -> Sequence[Tile]:
    """The tiles that the manifest says are on a page."""
    if not entry.first_tile:
        return ()
    codes = [tile.code for tile in all_tiles]
    return all_tiles[codes.index(entry.first_tile) : codes.index(entry.last_tile) + 1]


def _counts(read: Sequence[ReadTile], expected: Sequence[Tile]) -> dict[str, int]:
    """Counts the tiles and arrows on the paper, and the arrows that the game says are losing."""
    moves = {tile.code: tile.moves for tile in expected}
    arrows = [arrow for tile in read for arrow in tile.arrows]
    losing = [
        move
        for tile in read
        for move in moves.get(tile.code, ())
        if move.losing and Arrow(move.letter, move.origin, move.target) in tile.arrows
    ]
    return {"tiles": len(read), "moves": len(arrows), "losing": len(losing)}
