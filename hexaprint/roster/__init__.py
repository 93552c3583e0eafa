"""A class list in, teams of pupils out. Knows nothing of pages."""
