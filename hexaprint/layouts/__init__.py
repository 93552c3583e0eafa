"""One module a document, and the drawings that they share."""
