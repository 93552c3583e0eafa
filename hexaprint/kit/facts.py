"""What the cover's and the private notes' templates may say about a kit."""

from collections.abc import Mapping

from hexaprint.design.edition import Edition
from hexaprint.documents.lessons import REUSABLE_SET, Lesson, lessons_in
from hexaprint.documents.registry import (
    KIT_DOCUMENTS,
    WORD_DOCUMENTS,
    Audience,
    DocumentKind,
    OwnCopies,
)
from hexaprint.game.rules import Rules
from hexaprint.kit.contents import Kit

_MAT = KIT_DOCUMENTS["mat"]
_IN_BRAILLE = ("mat", "log")


def title_of(kind: DocumentKind, edition: Edition) -> str:
    return edition.in_teachers_language.text.say(f"{kind.name}.title")


def kit_facts(edition: Edition, kit: Kit, pages: Mapping[DocumentKind, int]) -> dict[str, object]:
    """The templates' variables. `pages` counts the pages that each document has in the kit."""

    def titles(kinds: list[DocumentKind]) -> list[str]:
        return [title_of(kind, edition) for kind in kinds]

    holds = [kind.name for kind in kit.documents]
    printed = [kind for kind in KIT_DOCUMENTS.values() if kind in pages]
    extras = [kind for kind in printed if kind not in kit.documents]
    are_large = {team.has_large_mat for team in kit.teams}
    is_lab_alone = "lab" in holds and "log" not in holds
    is_code_alone = "code" in holds and not {"log", "lab"} & set(holds)  # its mat is only read
    missing = [kind for kind in REUSABLE_SET if kind not in kit.documents]
    if _MAT in extras and all(are_large):
        missing.remove(_MAT)
    enlarged = [kind for kind in printed if kind.own_copies is OwnCopies.TEAMS]
    two_sided = [
        kind for kind in kit.kinds_for(Audience.TEAM) if kind.duplex and kind not in REUSABLE_SET
    ]
    return {
        "lessons": [_about(lesson, edition) for lesson in lessons_in(kit.documents)],
        "classes": len(kit.classes),
        "teams": edition.teams,
        "all_teams": len(kit.teams),
        "from_a_list": kit.is_from_a_list,
        "duplex": kit.duplex,
        "paper_name": edition.text.say(f"paper.{edition.printing.paper}"),
        "holds": holds,
        "has_mats": _MAT in printed,
        "some_mats": _MAT in extras and _MAT in missing,
        "for_playing": not is_code_alone
        and any(kind.needs_pencil for kind in kit.kinds_for(Audience.TEAM)),
        "lab_alone": is_lab_alone,
        "to_cut": titles([kind for kind in kit.documents if kind.is_cut_up]),
        "for_teacher": titles(kit.kinds_for(Audience.TEACHER)),
        "for_teams": titles(kit.kinds_for(Audience.TEAM)),
        "for_classes": {
            title_of(kind, edition): pages[kind] // kit.pages_a_sheet
            for kind in kit.kinds_for(Audience.CLASS)
        },
        "extras": titles(extras),
        "extra_sheets": sum(pages[kind] for kind in extras) // kit.pages_a_sheet,
        "split_sheets": [] if kit.duplex else titles(two_sided),
        "from_elsewhere": [] if is_lab_alone else titles(missing),
        "enlarged": titles(enlarged) if any(are_large) else [],
        "mats_differ": len(are_large) > 1,
        "for_braille": _for_braille(edition, kit),
    }


def _for_braille(edition: Edition, kit: Kit) -> dict[str, object]:
    """The titles, by name, of what students read in this kit, by the way to get each in braille."""
    used = set(kit.documents)
    if any(kind.has_names for kind in used):
        used.update(REUSABLE_SET)
    if any(kind.needs_pencil for kind in kit.kinds_for(Audience.TEAM)):
        used.add(_MAT)
    titles = {
        name: title_of(kind, edition)
        for name, kind in KIT_DOCUMENTS.items()
        if kind in used and kind.is_for_students and name != "pawns"
    }
    return {
        "embossed": {name: titles.pop(name) for name in _IN_BRAILLE if name in titles},
        "in_word": {name: titles.pop(name) for name in WORD_DOCUMENTS if name in titles},
        "others": list(titles.values()),
        "is_ready_made": edition.rules == Rules(),
    }


def _about(lesson: Lesson, edition: Edition) -> dict[str, object]:
    say = edition.in_teachers_language.text.say
    slides = bool(lesson.slides)
    words = {part: say(lesson.key(part)) for part in ("title", "question")}
    return {"number": lesson.number, "minutes": lesson.minutes, "slides": slides, **words}
