"""Reads what a list asks for its students: a language, and large print."""

import re
from collections.abc import Sequence

from hexaprint.base.remark import remark
from hexaprint.roster import GRANT, IGNORE
from hexaprint.roster.doubt import UnclearError
from hexaprint.roster.handouts import language_code
from hexaprint.roster.layout import Choices, Columns, Layout
from hexaprint.roster.notes import Notes, quoted, some
from hexaprint.roster.reading.entry import Entry, cells_in
from hexaprint.roster.school import Handouts
from hexaprint.roster.sheets.rows import row_of
from hexaprint.roster.table import Table
from hexaprint.roster.words.vocabulary import is_a, known, marks, mentions, terms_of

_PARTS = re.compile(r"[^\w\s\u0900-\u0963'’-]|\s-+|-\s")  # any punctuation but a word's own
_UNCLEAR = remark("rows.unclear_wish", "it is not clear what these ask for", "wishes")
_GRANTED = remark("rows.wish_granted", "an unclear wish was granted")
_IGNORED = remark("rows.wish_ignored", "an unclear wish was ignored")
_ELSEWHERE = remark(
    "rows.wish_elsewhere",
    "large print or a language is mentioned, but only a column headed 'Large print' or "
    "'Handout language' asks for it",
)


def large_print_columns(table: Table) -> Columns:
    """The columns whose headings mention large print, as "Needs large print?" does."""
    return table.mentioning("large_print")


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


def yes_or_no(cell: str) -> bool | None:
    """What a cell answers, whatever remark follows the answer. None if that is not clear."""
    if not cell or re.fullmatch(f"[{marks('no_mark')}]\ufe0f?", cell) or is_a("nothing", cell):
        return False
    if re.match(f"[{marks('yes_mark')}]", cell):
        return True
    answer, *_ = re.split(f"[{marks('comma', 'separator')}(\\[（:：.!。]|\\s[-–—]", cell)
    terms = terms_of(answer, "yes", "no", "polite", "large_print")
    words = [word for word in terms if word not in known("polite")]
    if not words or re.search("[?？؟]", answer):
        return None
    if words[0] in known("no"):
        return False if known("no", "large_print").issuperset(words) else None
    is_yes = words[0] in known("yes", "large_print") and known("no").isdisjoint(words[1:2])
    return is_yes or None


class Wishes:
    """The wishes of one sheet's students. `settle` then deals with those that were unclear."""

    def __init__(self, layout: Layout, choices: Choices, notes: Notes) -> None:
        self._layout = layout
        self._own_languages = dict(choices.own_languages)
        self._if_unclear = choices.unclear_wishes
        self._notes = notes
        self._unclear: list[Entry] = []

    def of(self, entries: Sequence[Entry]) -> Handouts:
        """What one student asks for, in all of their rows together."""
        columns = self._layout.large_print
        answers = {yes_or_no(cell) for each in entries for cell in cells_in(each.row, columns)}
        codes = [code for each in entries for code in self._languages(each)]
        # "Chinese" beside "Traditional" is one language.
        codes = [code for code in codes if not any(each.startswith(f"{code}-") for each in codes)]
        is_granted = self._if_unclear == GRANT
        has_two_languages = len(set(codes)) > 1
        if has_two_languages or (None in answers and True not in answers):
            self._unclear.append(entries[0])
        asked = Handouts(
            language=codes[0] if codes and (is_granted or not has_two_languages) else "",
            large_print=True in answers or (is_granted and None in answers),
        )
        self._note_if_elsewhere(entries[0], asked)
        return asked

    def settle(self) -> None:
        if self._unclear and not self._if_unclear:
            names = some([quoted(each.name) for each in self._unclear])
            fix = f": {names}. Type yes or no for large print, and one language."
            columns = self._layout.languages + self._layout.large_print
            rows = [
                row_of(each.row.number, dict(enumerate([each.name, *cells_in(each.row, columns)])))
                for each in self._unclear
            ]
            options = [{"unclear_wishes": each} for each in (GRANT, IGNORE)]
            raise UnclearError(_UNCLEAR.between("", fix, names=names), rows, options)
        for entry in self._unclear:
            entry.note(self._notes, _GRANTED if self._if_unclear == GRANT else _IGNORED)

    def _languages(self, entry: Entry) -> list[str]:
        """The codes of the languages that a row names, with "" for a first one that is unknown."""
        codes = []
        for cell in cells_in(entry.row, self._layout.languages):
            if whole := language_code(cell, self._own_languages):
                codes.append(whole)
            elif yes_or_no(cell) is not False:
                first, *rest = [part.strip() for part in _PARTS.split(cell) if part.strip()] or [
                    cell
                ]
                codes += [language_code(first, self._own_languages), *self._named_in(rest)]
                if not language_code(first, self._own_languages):
                    sentence = "no language called {language} is known, so the kit's is used"
                    unknown = remark("rows.unknown_language", sentence, language=quoted(first))
                    entry.note(self._notes, unknown)
        return codes

    def _named_in(self, remarks: Sequence[str]) -> list[str]:
        """The languages among some remarks, where two letters are a country and not a code."""
        names = [text.strip() for text in remarks if len(text.strip().encode()) > len("UK")]
        return [code for name in names if (code := language_code(name, self._own_languages))]

    def _note_if_elsewhere(self, entry: Entry, asked: Handouts) -> None:
        row = entry.row
        others = [text for at, text in row.cells.items() if at not in self._layout.large_print]
        is_large = not asked.large_print and mentions("large_print", " ".join(others))
        asides = [part for part in _PARTS.split(entry.cell)[1:] if part.strip() not in entry.name]
        if is_large or (not asked.language and self._named_in(asides)):
            entry.note(self._notes, _ELSEWHERE)
