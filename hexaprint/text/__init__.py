"""Templates in, headings, paragraphs, lists and labels out."""
