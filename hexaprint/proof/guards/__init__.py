"""The checks that pypdf makes of a file, before pdfium is given any of it."""
