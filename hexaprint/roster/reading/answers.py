"""What a cell answers: yes or no, and to which of large print and braille."""

import re
from collections.abc import Collection

from hexaprint.roster.words.vocabulary import is_a, known, marks, terms_of

# Each is a field of `Handouts` and of `Layout`, with the kinds of word that name it in a cell.
FORMATS = {"large_print": ("large_print", "large"), "braille": ("braille",)}
_NAMES = tuple(kind for kinds in FORMATS.values() for kind in kinds)
_QUESTION = re.compile("[?？؟]")


def yes_or_no(cell: str) -> bool | None:
    """What a cell answers, whatever remark follows the answer. None if that is not clear."""
    if not cell or re.fullmatch(f"[{marks('no_mark')}]\ufe0f?", cell) or is_a("nothing", cell):
        return False
    if re.match(f"[{marks('yes_mark')}]", cell):
        return True
    answer, *_ = _clauses(cell)
    words = _words(answer)
    if not words or _QUESTION.search(answer):
        return None
    if words[0] in known("no"):
        return False if known("no").issuperset(words) else None
    return (words[0] in known("yes") and known("no").isdisjoint(words[1:2])) or None


def formats_in(cell: str, headed: Collection[str]) -> dict[str, bool | None]:
    """What a cell says of each format that it or its heading names. None where that is not clear.

    So under "Large print", "braille" and "yes - braille" ask for braille alone.
    """
    plain, said = yes_or_no(cell), _named_formats(cell)
    if len(headed) > 1:  # a bare yes does not say to which
        return said or dict.fromkeys(headed, False if plain is False else None)
    (own,) = headed
    if own in said:
        answers = {plain, said[own]} - {None}
        return said | {own: answers.pop() if len(answers) == 1 else None}
    if True in said.values():
        return said | {own: None if plain and own == "braille" else False}
    return said | {own: bool(plain) if None in said.values() else plain}


def is_negated(heading: str, name: str) -> bool:
    """Whether a heading asks who does without a format, so that its yes would mean no."""
    for clause in _clauses(heading):
        words = terms_of(clause, "not", name)
        if not known(name).isdisjoint(words):
            answers = (word for word in words if word in known("yes", "not"))
            return next(answers, "") in known("not")  # "yes/no" only lists the answers
    return False


def _named_formats(cell: str) -> dict[str, bool | None]:
    """What the first clause to name each format says of it. An unknown word may undo a yes."""
    said: dict[str, bool | None] = {}
    clauses = _clauses(cell)
    for clause, following in zip(clauses, [*clauses[1:], ""], strict=True):
        words = [word for word in _words(clause) if word not in known("uses")]
        for name, kinds in FORMATS.items():
            rest = set(words) - known(*kinds)
            if name in said or rest == set(words):
                continue
            if _QUESTION.search(clause) or is_a("no", following):
                said[name] = None
            elif rest & known("no", "not"):
                said[name] = False if rest <= known("no", "not") else None
            else:
                said[name] = words[0] in known(*kinds) or rest <= known("yes", *_NAMES) or None
    return said


def _clauses(cell: str) -> list[str]:
    return re.split(f"[{marks('comma', 'separator')}(\\[（:：.!。]|\\s[-–—]", cell)


def _words(clause: str) -> list[str]:
    terms = terms_of(clause, "yes", "no", "not", "uses", "polite", *_NAMES)
    return [word for word in terms if word not in known("polite")]
