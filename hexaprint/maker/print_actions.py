"""Answers the page's requests about the rules and the printed pages."""

from collections.abc import Iterator

from hexaprint.design.edition import Edition
from hexaprint.documents.layout import job_for, lay_out
from hexaprint.documents.lessons import LESSONS
from hexaprint.documents.registry import DOCUMENTS, KIT_DOCUMENTS
from hexaprint.game.brain import count, printable_brain
from hexaprint.game.rules import Rules
from hexaprint.kit.collate import KitJobs
from hexaprint.kit.order import Order, private_file_name
from hexaprint.maker.form import Form, Reply, errors_at
from hexaprint.maker.print_form import edition_in, rules_in
from hexaprint.maker.team_actions import classes_and_notes, notes_json
from hexaprint.maker.words import MakerWords
from hexaprint.page.shapes import filled
from hexaprint.pdf.writer import write_pdf
from hexaprint.printout.print_job import Copy, Job, Page
from hexaprint.roster.teams import present
from hexaprint.settings.logo_colors import logo_warnings
from hexaprint.svg import Sprites

_MOST_PRIVATE_PAGES_SHOWN = 4


def rules(form: Form, words: MakerWords) -> Reply:
    """Counts the tiles and moves, and warns if the robot cannot force a win."""
    brain = printable_brain(rules_in(form))
    counts = words.say("maker.counts", **count(brain.tiles))
    return {"counts": counts, "warning": words.say("maker.best_play", best=brain.start.value.word)}


def settings(form: Form, words: MakerWords) -> Reply:
    """Checks the print settings, for when there is no class to lay a kit out for."""
    return _logo_json(edition_in(form, Rules()), form, words)


def _logo_json(edition: Edition, form: Form, words: MakerWords) -> Reply:
    printing = edition.printing
    if not printing.logo:
        return {"logo_warning": ""}
    warnings = logo_warnings(printing.logo, printing.ink, form.values["logo"].get("name", "logo"))
    return {"logo_warning": " ".join(map(words.remark, warnings))}


def preview(form: Form, words: MakerWords) -> Reply:
    """Counts the kit's sheets, and draws two pages and the private notes. It writes no PDF."""
    order, (job, notes), edition = _kit_jobs(form, words)
    private_pages = (
        [(copy, page) for copy in notes.copies for page in copy.document.pages] if notes else []
    )
    return {
        "sheets": words.say("maker.sheets", sheets=job.sheet_count),
        "sheets_for": words.say(
            "maker.sheets_for",
            number=LESSONS[form.values["lesson"]].number,
            teams=sum(len(each.teams) for each in order.classes),
        ),
        "pages": [_page_json(copy, copy.document.pages[0], edition) for copy in _samples(job)],
        "private_pages": [
            _page_json(*each, edition) for each in private_pages[:_MOST_PRIVATE_PAGES_SHOWN]
        ],
        **notes_json(order.notes, words),
        **_logo_json(edition, form, words),
    }


def _samples(job: Job) -> Iterator[Copy]:
    """The cover, and the first team's Log or, in a kit with none, the page after the cover."""
    cover, *rest = job.copies
    yield cover
    yield next((copy for copy in rest if copy.document.name_room), rest[0])


def _page_json(copy: Copy, page: Page, edition: Edition) -> Reply:
    body = filled(page.body, lambda slot: copy.slots.get(slot.slot, slot))
    sprites = Sprites()
    drawing = sprites.svg(body, bleed=0)
    title = edition.in_teachers_language.text.say(f"{copy.document.name}.title")
    return {
        "caption": " · ".join(filter(None, [title, copy.team])),
        "svg": sprites.definitions() + drawing,
    }


def kit(form: Form, words: MakerWords) -> Reply:
    _, jobs, edition = _kit_jobs(form, words)
    return {"file": _file_name(form, edition), "content": write_pdf(jobs.kit)}


def private(form: Form, words: MakerWords) -> Reply:
    _, (_, notes), edition = _kit_jobs(form, words)
    file_name = private_file_name(_file_name(form, edition))
    return {"file": file_name, "content": write_pdf(notes)} if notes else {}


def document(form: Form, words: MakerWords) -> Reply:
    kind = DOCUMENTS[form.values["document"]]
    edition = edition_in(form, rules_in(form))
    with errors_at("single"):
        job = job_for(edition, lay_out(kind, edition))
    return {"file": kind.file_name(edition.printing), "content": write_pdf(job)}


def lesson_file(form: Form, words: MakerWords) -> Reply:
    name = form.values["file"]
    rules = rules_in(form)
    with errors_at("documents"):
        text = LESSONS[form.values["lesson"]].files(rules)[name]
    return {"file": name, "content": text.encode()}


def _kit_jobs(form: Form, words: MakerWords) -> tuple[Order, KitJobs, Edition]:
    classes, notes = classes_and_notes(form, words)
    edition = edition_in(form, rules_in(form))
    documents = [kind for name, kind in KIT_DOCUMENTS.items() if name in form.values["documents"]]
    order = Order(edition, present(classes), notes, form.values["team_size"])
    with errors_at("documents"):
        jobs = order.jobs(documents, _file_name(form, edition), duplex=form.values["duplex"])
    return order, jobs, edition


def _file_name(form: Form, edition: Edition) -> str:
    return LESSONS[form.values["lesson"]].kit_file_name(edition.printing)
