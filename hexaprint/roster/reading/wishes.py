"""Reads what a list asks for its students: a language, large print, braille, or no place at all."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from hexaprint.base.remark import remark
from hexaprint.roster import GRANT, IGNORE
from hexaprint.roster.doubt import UnclearError
from hexaprint.roster.languages import language_code
from hexaprint.roster.layout import Choices, Columns, Layout
from hexaprint.roster.notes import Notes, quoted, some
from hexaprint.roster.reading.answers import FORMATS, formats_in, yes_or_no
from hexaprint.roster.reading.entry import Entry, cells_in
from hexaprint.roster.school import Handouts
from hexaprint.roster.sheets.rows import RosterError, row_of
from hexaprint.roster.table import Table
from hexaprint.roster.words.vocabulary import mentions

_PARTS = re.compile(r"[^\w\s\u0900-\u0963'’-]|\s-+|-\s")  # any punctuation but a word's own
_UNCLEAR = (
    "it is not clear what these ask for: {names}. "
    "Type yes, no, large print or braille, and one language."
)
_GRANTED = remark("rows.wish_granted", "an unclear wish was granted")
_IGNORED = remark("rows.wish_ignored", "an unclear wish was ignored")
_ELSEWHERE = remark(
    "rows.wish_elsewhere",
    "large print, braille or a language is mentioned, but only a column headed 'Large print', "
    "'Braille' or 'Handout language' asks for it",
)


def language_columns(table: Table, notes: Notes) -> Columns:
    """The columns of the handouts' language. A student may not read their "Home language"."""
    columns = [
        column
        for column in table.mentioning("language")
        # A gradebook has a "Language Arts worksheet".
        if column in table.headings or any(language_code(cell, {}) for cell in table.sample(column))
    ]
    wanted = tuple(column for column in table.mentioning("handout") if column in columns)
    for column in () if wanted else columns:
        sentence = "{source} was not used. For pages in its languages, give it to --language-column"
        notes.add(remark("columns.languages", sentence, source=table.title(column)))
    return wanted


def wishes_of(
    students: Sequence[Sequence[Entry]], layout: Layout, choices: Choices, notes: Notes
) -> dict[int, tuple[Handouts, bool]]:
    """By each entry's `id`, what all of its student's rows ask for, and whether they are absent."""
    own, if_unclear = dict(choices.own_languages), choices.unclear_wishes or layout.unclear_wishes
    wishes: dict[int, tuple[Handouts, bool]] = {}
    unclear = []
    for entries in students:
        first = entries[0]
        answers = {answer for each in entries for answer in _formats(each, layout)}
        wanted = {name for name, answer in answers if answer}
        in_doubt = {name for name, answer in answers if answer is None} - wanted
        codes = [code for each in entries for code in _languages(each, layout, own, notes)]
        # "Chinese" beside "Traditional" is one language.
        codes = [code for code in codes if not any(each.startswith(f"{code}-") for each in codes)]
        if len(set(codes)) > 1 or in_doubt:
            unclear.append(first)
            first.note(notes, _GRANTED if if_unclear == GRANT else _IGNORED)
        is_granted = if_unclear == GRANT
        language = codes[0] if len(set(codes)) == 1 or (codes and is_granted) else ""
        asked = Handouts(
            language, **dict.fromkeys(wanted | in_doubt if is_granted else wanted, True)
        )
        if any(_asks_elsewhere(each, asked, layout, own) for each in entries):
            first.note(notes, _ELSEWHERE)
        wishes |= dict.fromkeys(map(id, entries), (asked, _is_absent(first, layout, notes)))
    if unclear and not if_unclear:
        names = some([quoted(each.name) for each in unclear])
        columns = layout.languages + layout.formats
        shown = {each.row.number: [each.name, *cells_in(each.row, columns)] for each in unclear}
        rows = [row_of(number, dict(enumerate(cells))) for number, cells in shown.items()]
        options = [{"unclear_wishes": each} for each in (GRANT, IGNORE)]
        raise UnclearError(
            remark("rows.unclear_wish", _UNCLEAR, "wishes", names=names), rows, options
        )
    return wishes


def _formats(entry: Entry, layout: Layout) -> Iterator[tuple[str, bool | None]]:
    for column in layout.formats:
        headed = [name for name in FORMATS if column in getattr(layout, name)]
        for cell in cells_in(entry.row, (column,)):
            yield from formats_in(cell, headed).items()


def _languages(entry: Entry, layout: Layout, own: Mapping[str, str], notes: Notes) -> Iterator[str]:
    """The codes of the languages that a row names, with "" for a first one that is unknown."""
    for cell in cells_in(entry.row, layout.languages):
        if code := language_code(cell, own):
            yield code
        elif yes_or_no(cell) is not False:
            first, *rest = [part.strip() for part in _PARTS.split(cell) if part.strip()] or [cell]
            yield from (language_code(first, own), *_named_in(rest, own))
            if not language_code(first, own):
                sentence = "no language called {language} is known, so the kit's is used"
                entry.note(notes, remark("rows.unknown_language", sentence, language=quoted(first)))


def _named_in(remarks: Iterable[str], own: Mapping[str, str]) -> list[str]:
    """The languages among some remarks, where two letters are a country and not a code."""
    names = [text for text in remarks if len(text.strip().encode()) > len("UK")]
    return [code for name in names if (code := language_code(name, own))]


def _asks_elsewhere(entry: Entry, asked: Handouts, layout: Layout, own: Mapping[str, str]) -> bool:
    others = " ".join(text for at, text in entry.row.cells.items() if at not in layout.formats)
    asides = (part for part in _PARTS.split(entry.cell)[1:] if part.strip() not in entry.name)
    unmet = (name for name in FORMATS if not getattr(asked, name))
    is_mentioned = any(mentions(name, others) and not mentions(name, entry.name) for name in unmet)
    return is_mentioned or (not asked.language and bool(_named_in(asides, own)))


def _is_absent(entry: Entry, layout: Layout, notes: Notes) -> bool:
    cell = entry.row.joined(layout.absent)
    is_absent = cell.capitalize() == "Absent" or yes_or_no(cell)
    if is_absent is None:
        sentence = "row {row} says {text} under 'Absent'. Type yes there, or empty the cell."
        raise RosterError(
            remark("roster.absent", sentence, row=entry.row.number, text=quoted(cell))
        )
    if is_absent:
        entry.note(notes, remark("rows.absent", "left off the pages, as absent"))
    return is_absent
