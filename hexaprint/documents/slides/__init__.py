"""The slides: the guide's plan, from the opening vote to the closing one, for a projector."""

from hexaprint.design.edition import Edition
from hexaprint.design.slides.slide import canvas
from hexaprint.documents.slides import discussion, playing, vote
from hexaprint.documents.slides.after_game import after_game
from hexaprint.documents.slides.class_chart import class_chart
from hexaprint.documents.slides.worked_game import worked_game
from hexaprint.printout.print_job import Page

__all__ = ["canvas", "pages"]


def pages(edition: Edition) -> list[Page]:
    slides = [
        vote.opening(edition),
        playing.moves(edition),
        playing.winning(edition),
        *worked_game(edition),
        *after_game(edition),
        playing.jobs(edition),
        *class_chart(edition),
        discussion.debrief(edition),
        discussion.real_learning(edition),
    ]
    return [Page(slide) for slide in slides]
