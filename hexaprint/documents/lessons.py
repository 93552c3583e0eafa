"""The lessons that a teacher chooses from. Their words are under [lessons] in strings.toml."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hexaprint.documents.registry import DOCUMENTS, Audience, DocumentKind
from hexaprint.game.rules import Rules
from hexaprint.settings.printing import Printing
from hexaprint.simulation.plans import CODE_PERIODS, LAB_PLAN, PLAN
from hexaprint.starter import SOLUTION


class Lesson(NamedTuple):
    """One lesson, and the documents that it is taught from."""

    name: str
    number: int
    youngest: int
    oldest: int | None
    minutes: int
    kit_stem: str  # of its kit's file name
    paper: tuple[DocumentKind, ...]  # all that it needs, which its kit holds
    optional: tuple[DocumentKind, ...] = ()
    slides: DocumentKind | None = None
    robot: str = "play.html"  # the projector robot's address for it
    needs_computers: bool = False  # and then no die
    # The text of each to hand out, by name. It raises HexaprintError for rules that it refuses.
    files: Callable[[Rules], dict[str, str]] = lambda _: {}
    teachers_files: tuple[str, ...] = ()  # those of them that students should not get

    def file_names(self) -> list[str]:
        return list(self.files(Rules()))

    def kit_file_name(self, printing: Printing) -> str:
        return f"{self.kit_stem}{printing.suffix}.pdf"

    def key(self, part: str) -> str:
        """The key in strings.toml of its "title", its "question", or what to "gather"."""
        return f"lessons.{self.name}_{part}"


def _documents(*names: str) -> tuple[DocumentKind, ...]:
    return tuple(DOCUMENTS[name] for name in names)


def _python_files(rules: Rules) -> dict[str, str]:
    from hexaprint.starter.files import python_files  # every command loads this module

    return python_files(rules)


PLAY = Lesson(
    "play",
    number=1,
    youngest=9,
    oldest=14,
    minutes=sum(PLAN.values()),
    kit_stem="class-kit",
    paper=_documents("instructions", "rules", "mat", "log", "tickets", "pawns", "guide", "key"),
    optional=_documents("jobs", "worksheet", "answers", "home"),
    slides=DOCUMENTS["slides"],
)
_LAB = Lesson(
    "lab",
    number=2,
    youngest=9,
    oldest=14,
    minutes=sum(LAB_PLAN.values()),
    kit_stem="lab-kit",
    paper=_documents("mat", "lab", "lab-tickets", "pawns", "lab-guide"),
    slides=DOCUMENTS["lab-slides"],
    robot="play.html?lab=1",
)
_CODE = Lesson(
    "code",
    number=3,
    youngest=14,
    oldest=None,
    minutes=sum(sum(period.values()) for period in CODE_PERIODS),
    kit_stem="code-kit",
    paper=_documents("mat", "code", "code-guide"),
    needs_computers=True,
    files=_python_files,
    teachers_files=(SOLUTION,),
)
LESSONS = {lesson.name: lesson for lesson in (PLAY, _LAB, _CODE)}

# What each team plays the first lesson from, and what `build` makes by default.
TEAM_SET = [kind for kind in PLAY.paper if kind.audience is Audience.TEAM]
REUSABLE_SET = [kind for kind in TEAM_SET if not kind.has_names]


def lessons_in(documents: Iterable[DocumentKind]) -> list[Lesson]:
    """The lessons that these documents are for. One that several lessons use tells nothing."""
    users = ([each for each in LESSONS.values() if kind in each.paper] for kind in documents)
    certain = [lessons[0] for lessons in users if len(lessons) == 1]
    return [lesson for lesson in LESSONS.values() if lesson in certain]
