"""Ways to spoil the operators of a real PDF, leaving its tags and metadata as they were."""

import re
from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject

from hexaprint.proof.source import source_pages
from tests.support.paper import reader

# A head and its face, at one place, once the arrows have been drawn.
ROBOT = rb"q 1 0 0 1 (\S+) (\S+) cm /X\d+ Do Q\nq 1 0 0 1 \1 \2 cm /X\d+ Do Q\n(?![\s\S]* l h f Q)"
SHAFT = rb"q [^\n]* RG 2[.\d]* w [^\n]* l S Q\n"
HEAD = rb"q [^\n]* rg \S+ \S+ m \S+ \S+ l \S+ \S+ l h f Q\n"
LAST_BOX = rb"q [^\n]* h B Q\n(?![\s\S]* h B Q)"


def saved(writer):
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def edited(pdf, page_number, change):
    writer = PdfWriter(clone_from=reader(pdf))
    page = writer.pages[page_number - 1]
    before = page.get_contents().get_data()
    stream = DecodedStreamObject()
    stream.set_data(change(before))
    assert stream.get_data() != before
    page[NameObject("/Contents")] = writer._add_object(stream)
    return saved(writer)


def page_of(pdf, code):
    """By the manifest, since a linked tile's code is also on its twin."""
    for page in source_pages(pdf):
        entry = page.manifest.entries[page.entry]
        if entry.first_tile and _in_order(entry.last_tile) >= _in_order(code):
            return page.number
    raise LookupError(code)


def _in_order(code):
    return [int(number) for number in code.split("-")]


def in_tile(code, pattern, replacement, count=1):
    def change(operators):
        start = operators.rindex(b"BDC", 0, operators.index(b"(%s)" % code.encode()))
        end = operators.index(b"EMC", start)
        tile = re.sub(pattern, replacement, operators[start:end], count=count)
        return operators[:start] + tile + operators[end:]

    return change


def shifted(dx, dy):
    def move(match):
        def place(m):
            return b"%.2f %.2f %s" % (float(m[1]) + dx, float(m[2]) + dy, m[3])

        return re.sub(rb"(\S+) (\S+) (cm|Tm)", place, match[0])

    return move


def swap_letters(match):
    return b"(B)" if match[0] == b"(A)" else b"(A)"


def tile_faults(square):
    """For tile 2-07 in any format: a pattern, its replacement, how often, and the complaint."""
    left = shifted(-square, 0)
    return {
        "moved pawn": (ROBOT, left, 1, "its pawns show R.R/.T./T.."),
        "nudged pawn": (ROBOT, shifted(-square / 2, 0), 1, "between squares"),
        "missing pawn": (ROBOT, b"", 1, "its pawns show ..R/.T./T.."),
        "missing arrow": (SHAFT + HEAD, b"", 1, "arrow A, from square 2 to 4, is missing"),
        "headless arrow": (HEAD, b"", 1, "lacks its head"),
        "wrong arrow": (SHAFT + HEAD, left, 1, "from square 1 to 3, which is not legal"),
        "mislabelled arrow": (rb"\(A\)", b"(C)", 1, "is lettered C, but should be A"),
        "swapped letters": (rb"\([AB]\)", swap_letters, 2, "is lettered B, but should be A"),
        "missing box": (LAST_BOX, b"", 1, "it has tick boxes A, but should have A and B"),
        "wrong code": (rb"2-07", b"2-77", 1, "it is missing from page 2"),
    }
