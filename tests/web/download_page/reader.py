"""index.html, worked as a reader works it."""


def unfolded(page):
    """Opens the disclosures that the single documents are behind."""
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    return page


def card(page, document):
    """A document that several lessons use has a card in each."""
    return unfolded(page).locator(f"[data-document={document}]:visible").first
