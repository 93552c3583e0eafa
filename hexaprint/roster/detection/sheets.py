"""Chooses the sheets of a workbook to read."""

from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.base.errors import did_you_mean
from hexaprint.base.remark import Remark, remark
from hexaprint.roster.column_flags import has_heading
from hexaprint.roster.detection.heading_row import are_labels
from hexaprint.roster.detection.proposal import Proposal
from hexaprint.roster.doubt import UnclearError
from hexaprint.roster.layout import Choices
from hexaprint.roster.notes import every, quoted, some
from hexaprint.roster.sheets.rows import RosterError, Sheet, tidy
from hexaprint.roster.words.cells import most
from hexaprint.roster.words.headings import names_students
from hexaprint.roster.words.vocabulary import is_a, words_of


class _Rank(NamedTuple):
    """How likely a sheet is to be the class list. Earlier fields count for more."""

    has_heading_for_names: bool
    has_heading_asked_for: bool
    is_open: bool


class ChosenSheets(NamedTuple):
    proposals: list[Proposal]  # in the workbook's order
    notes: list[Remark]  # on the sheets that are left out


def choose_sheets(sheets: Sequence[Sheet], choices: Choices) -> ChosenSheets:
    """The likeliest sheet, and those with the same headings and other students."""
    is_workbook = bool(sheets[0].name)
    if choices.sheets and is_workbook:
        named = {_sheet_named(name, sheets).name for name in choices.sheets}
        return ChosenSheets([Proposal(each, choices) for each in sheets if each.name in named], [])
    proposals = [Proposal(sheet, choices) for sheet in sheets]
    if len(proposals) == 1:
        return ChosenSheets(proposals, [])
    best = max(proposals, key=lambda proposal: _rank(proposal, choices))
    if not _rank(best, choices).has_heading_for_names:
        raise _no_sheet_is_headed(sheets)
    chosen = {best: _names(best)}
    notes = []
    others = []
    for proposal in proposals:
        if proposal is best:
            continue
        if not _is_like(proposal, best):
            others.append(proposal)
            continue
        names = _names(proposal)
        repeated = next((each for each in chosen if _share_most(names, chosen[each])), None)
        if repeated:
            newcomers = [name for key, name in names.items() if key not in chosen[repeated]]
            notes.append(_repeat_note(proposal, repeated, newcomers))
        else:
            chosen[proposal] = names
    if others:
        sentence = ("read this sheet, not" if len(chosen) == 1 else "did not read") + " {others}. "
        unread = every([quoted(each.sheet.name) for each in others])
        advice = "--sheet chooses which to read."
        notes.append(remark("file.other_sheets", sentence + advice, others=unread))
    return ChosenSheets([each for each in proposals if each in chosen], notes)


def _no_sheet_is_headed(sheets: Sequence[Sheet]) -> UnclearError:
    names = [sheet.name for sheet in sheets]
    sentence = (
        "none of the sheets {sheets} has a heading such as 'Name'. --sheet chooses which to read."
    )
    fault = remark(
        "file.which_sheet", sentence, "name_column", sheets=some(list(map(quoted, names)))
    )
    listed = [each for each in (Proposal(sheet, Choices()) for sheet in sheets) if _names(each)]
    everyone = [key for each in listed for key in _names(each)]
    are_different_classes = len(listed) > 1 and len(set(everyone)) == len(everyone)
    together = [{"sheets": tuple(each.sheet.name for each in listed)}] * are_different_classes
    return UnclearError(
        fault, sheets[0].rows, [*together, *({"sheets": (name,)} for name in names)]
    )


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


def _rank(proposal: Proposal, choices: Choices) -> _Rank:
    sheet = proposal.sheet
    try:
        table = proposal.table
    except RosterError:  # it lacks the heading row that was asked for
        return _Rank(False, False, sheet.is_open)
    typed = choices.name_column if isinstance(choices.name_column, str) else None
    is_asked_for = bool(table.header and table.rows and has_heading(table.header, typed))
    titles = list(table.titles.values())
    is_headed = bool(table.rows) and (any(map(names_students, titles)) or are_labels(titles))
    is_about_students = not is_a("not_students", sheet.name)
    is_evident = is_asked_for or (is_headed and is_about_students)
    return _Rank(is_evident, is_asked_for, sheet.is_open)


def _is_like(other: Proposal, best: Proposal) -> bool:
    """Whether a sheet has the same headings as the best one, and students under them."""
    try:
        has_same_headings = _headings(other) == _headings(best) and bool(other.with_names)
    except UnclearError:
        return True  # so that its doubt is raised
    except RosterError:  # such as a blank form, with the headings and no names
        return False
    return has_same_headings and not is_a("not_students", other.sheet.name)


def _headings(proposal: Proposal) -> set[tuple[str, ...]]:
    return {words_of(text) for text in proposal.table.titles.values()}


def _names(proposal: Proposal) -> dict[tuple[str, ...], str]:
    """The sheet's names, by their words in any order."""
    return {_key(name): name for name in _readable_names(proposal)}


def _key(name: str) -> tuple[str, ...]:
    return tuple(sorted(words_of(name)))


def _readable_names(proposal: Proposal) -> list[str]:
    try:
        return [entry.name for entry in proposal.entries]
    except RosterError:
        return []


def _share_most(one: dict[tuple[str, ...], str], other: dict[tuple[str, ...], str]) -> bool:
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
