"""Pages as Word files, whose text flows in one column. Only `writer` loads python-docx."""
