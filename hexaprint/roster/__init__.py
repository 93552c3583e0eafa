"""Reads class lists, and forms teams from them. It knows nothing of pages.

`sheets` turns a file into rows of text. `detection` finds a `Layout` for each sheet, and the
teacher's `Choices` override any part of it. `reading` then reads the students by that layout.

1. Who is a student is decided only on evidence: a known heading, or a single plain list. Anything
   else is a `doubt`, which is refused with the choices that settle it.
2. A heading counts only if all its words are known. The words are data, in `words`.
3. A word that is also somebody's name proves nothing without a second sign.
4. Only a name, a language's code and a yes or no leave a student's row.
5. A row that is left out is named in a note.
6. People put a space after a comma, and programs do not.
"""

# Here, so that the command line can declare its flags without loading the readers.
USUAL_TEAM_SIZE = 4
LARGEST_TEAM = 5000
NO_HEADINGS = 0  # as the number of the heading row
GRANT, IGNORE = "grant", "ignore"  # what to do with a wish that is unclear
