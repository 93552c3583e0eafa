"""What a page puts on paper, as pdfium reads it."""
