"""The first lesson's exit tickets."""

from hexaprint.design.edition import Edition
from hexaprint.figures.tickets import ticket_sheet, tickets_a_sheet
from hexaprint.printout.print_job import Page

users_of_a_copy = tickets_a_sheet


def pages(edition: Edition) -> list[Page]:
    return ticket_sheet(edition, "tickets", edition.text.section("tickets.ticket"))
