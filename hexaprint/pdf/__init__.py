"""Pages in, tagged PDF or PNG out."""
