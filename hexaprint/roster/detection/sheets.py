"""Chooses the sheets of a workbook to read."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from hexaprint.base.errors import did_you_mean
from hexaprint.base.remark import Remark, remark
from hexaprint.roster.column_flags import has_heading
from hexaprint.roster.detection.heading_row import are_labels
from hexaprint.roster.detection.proposal import Proposal
from hexaprint.roster.doubt import Option, UnclearError
from hexaprint.roster.layout import Choices
from hexaprint.roster.notes import every, quoted, some
from hexaprint.roster.sheets.rows import RosterError, Sheet, tidy
from hexaprint.roster.words.cells import most
from hexaprint.roster.words.headings import names_students
from hexaprint.roster.words.vocabulary import is_a, words_of

_Names = dict[tuple[str, ...], str]  # by their words, in any order


class ChosenSheets(NamedTuple):
    proposals: list[Proposal]  # in the workbook's order
    notes: list[Remark]  # on the sheets that are left out


def choose_sheets(sheets: Sequence[Sheet], choices: Choices) -> ChosenSheets:
    """The sheets to read: one that heads names, and those with its headings and other students."""
    if choices.sheets and sheets[0].name:
        named = {_sheet_named(name, sheets).name for name in choices.sheets}
        return ChosenSheets([Proposal(each, choices) for each in sheets if each.name in named], [])
    proposals = [Proposal(sheet, choices) for sheet in sheets]
    if len(proposals) == 1:
        return ChosenSheets(proposals, [])
    headings = {each: _headings_of_students(each, choices) for each in proposals}
    best = max(proposals, key=lambda each: (headings[each][0], each.sheet.is_open))
    if not headings[best][0]:
        raise _no_sheet_is_headed(proposals)
    chosen = {best: _names(best)}
    notes = []
    for proposal in proposals:
        if proposal is not best and headings[proposal] == headings[best]:
            names = _names(proposal)
            if repeated := next(
                (each for each in chosen if _share_most(names, chosen[each])), None
            ):
                newcomers = [name for key, name in names.items() if key not in chosen[repeated]]
                notes.append(_repeat_note(proposal, repeated, newcomers))
            else:
                chosen[proposal] = names
    if others := [
        quoted(each.sheet.name) for each in proposals if headings[each] != headings[best]
    ]:
        sentence = "did not read {others}. --sheet chooses which to read."
        notes.append(remark("file.other_sheets", sentence, others=every(others)))
    return ChosenSheets([each for each in proposals if each in chosen], notes)


def _headings_of_students(proposal: Proposal, choices: Choices) -> tuple[int, set[tuple[str, ...]]]:
    """A sheet's headings, after a rank: 2 if one was asked for, 1 if one is known, or else 0."""
    with suppress(RosterError):  # it may lack the heading row that was asked for
        header, rows = proposal.table.header, proposal.table.rows
        if header and rows:
            titles = list(header.cells.values())
            is_known = any(map(names_students, titles)) or are_labels(titles)
            is_known = is_known and not is_a("not_students", proposal.sheet.name)
            is_asked_for = has_heading(header, choices.name_column)
            return max(2 * is_asked_for, is_known), set(map(words_of, titles))
    return 0, set()


def _no_sheet_is_headed(proposals: Sequence[Proposal]) -> UnclearError:
    names = [each.sheet.name for each in proposals]
    options: list[Option] = [{"sheets": (name,)} for name in names]
    lists = {each.sheet.name: found for each in proposals if (found := _names(each))}
    if len(lists) > 1 and len(set().union(*lists.values())) == sum(map(len, lists.values())):
        options.insert(0, {"sheets": tuple(lists)})  # each has other students
    sentence = (
        "none of the sheets {sheets} has a heading such as 'Name'. --sheet chooses among them."
    )
    fault = remark(
        "file.which_sheet", sentence, "name_column", sheets=some(list(map(quoted, names)))
    )
    return UnclearError(fault, proposals[0].sheet.rows, options)


def _sheet_named(typed: str, sheets: Sequence[Sheet]) -> Sheet:
    for sheet in sheets:
        if sheet.name.casefold() == tidy(typed).casefold():
            return sheet
    names = [sheet.name for sheet in sheets]
    sentence = "has no filled sheet called {name}. Give --sheet one of {sheets}."
    missing = remark(
        "file.missing_sheet", sentence, name=quoted(typed), sheets=some(list(map(quoted, names)))
    )
    raise RosterError(missing.between("", did_you_mean(typed, names)))


def _names(proposal: Proposal) -> _Names:
    with suppress(RosterError):  # reading the sheet will say what is wrong
        return {tuple(sorted(words_of(entry.name))): entry.name for entry in proposal.entries}
    return {}


def _share_most(one: _Names, other: _Names) -> bool:
    shorter, longer = sorted([one, other], key=len)
    return most(key in longer for key in shorter)


def _repeat_note(repeat: Proposal, read: Proposal, newcomers: Sequence[str]) -> Remark:
    sentence = "sheet {repeat} repeats {read}, and was not read."
    if newcomers:
        sentence += " Only it has {names}; --sheet chooses it."
    return remark(
        "file.repeated_sheet",
        sentence,
        "name_column" if newcomers else "",
        repeat=quoted(repeat.sheet.name),
        read=quoted(read.sheet.name),
        names=every([quoted(name) for name in newcomers]),
    )
