"""The lab's exit tickets."""

from hexaprint.design.edition import Edition
from hexaprint.documents.lab.sheet_words import section
from hexaprint.figures.tickets import ticket_sheet, tickets_a_sheet
from hexaprint.printout.print_job import Page

users_of_a_copy = tickets_a_sheet


def pages(edition: Edition) -> list[Page]:
    return ticket_sheet(edition, "lab-tickets", section(edition, "ticket"))
