"""Ways to spoil the operators of a real PDF, leaving its tags and metadata as they were."""

import re
from io import BytesIO

from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, NameObject, read_object

from hexaprint.proof.guards.source import source_pages
from tests.support.paper import reader

# A head and its face, at one place, once the arrows have been drawn.
ROBOT = rb"q 1 0 0 1 (\S+) (\S+) cm /X\d+ Do Q\nq 1 0 0 1 \1 \2 cm /X\d+ Do Q\n(?![\s\S]* l h f Q)"
SHAFT = rb"q [^\n]* (?:RG|G) 2[.\d]* w [^\n]* l S Q\n"
HEAD = rb"q [^\n]* (?:rg|g) \S+ \S+ m \S+ \S+ l \S+ \S+ l h f Q\n"
LAST_BOX = rb"q [^\n]* h B Q\n(?![\s\S]* h B Q)"
CMAP_HEAD = 22  # bytes before an embedded font lists its glyphs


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


def resized_head(along, across):
    """Stretches an arrowhead from the middle of its base."""

    def resize(match):
        corners = re.search(rb"(\S+) (\S+) m (\S+) (\S+) l (\S+) (\S+) l", match[0])
        numbers = [float(number) for number in corners.groups()]
        tip, one, other = map(complex, numbers[::2], numbers[1::2])
        middle = (one + other) / 2
        scales = (tip, along), (one, across), (other, across)
        points = (middle + (point - middle) * scale for point, scale in scales)
        places = tuple(b"%.2f %.2f" % (point.real, point.imag) for point in points)
        return match[0].replace(corners[0], b"%s m %s l %s l" % places)

    return resize


def corner_cut(match):
    """Puts a path's third corner on its second."""
    return re.sub(rb"(\S+ \S+ l) \S+ \S+ l", rb"\1 \1", match[0], count=1)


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
        "mislabeled arrow": (rb"\(A\)", b"(C)", 1, "is lettered C, but should be A"),
        "swapped letters": (rb"\([AB]\)", swap_letters, 2, "is lettered B, but should be A"),
        "missing box": (LAST_BOX, b"", 1, "it has tick boxes A, but should have A and B"),
        "box like a slash": (LAST_BOX, corner_cut, 1, "it has tick boxes A, but should have"),
        "wrong code": (rb"2-07", b"2-77", 1, "it is missing from page 2"),
    }


def pdf_object(source):
    return read_object(BytesIO(source.encode() + b" "), None)


def changed(pdf, change):
    """`change` is given a pypdf writer that holds the file."""
    writer = PdfWriter(clone_from=reader(pdf))
    change(writer)
    return saved(writer)


def stream_of(writer, data, keys="<<>>"):
    stream = DecodedStreamObject()
    stream.set_data(data)
    stream.update(pdf_object(keys))
    return writer._add_object(stream)


def set_entry(entries, key, source):
    entries[NameObject(key)] = pdf_object(source) if isinstance(source, str) else source


def rewrite(stream, change):
    """In place, so that all that refers to it sees the change."""
    stream = stream.get_object()
    data = change(stream.get_data())
    set_entry(stream, "/Filter", "/FlateDecode")
    stream.set_data(data)


def drawing_of(page):
    """Without its stamp, if it has one."""
    contents = page["/Contents"]
    return contents[0].get_object() if isinstance(contents, list) else contents


def add_annotation(writer, page, area):
    """A white patch, as a PDF editor's eraser leaves."""
    look = stream_of(writer, b"1 g 0 0 1 1 re f", "<</Subtype/Form/BBox[0 0 1 1]>>")
    note = pdf_object("<</Type/Annot/Subtype/Stamp/F 4/AP<<>>/Rect[{} {} {} {}]>>".format(*area))
    set_entry(note["/AP"], "/N", look)
    set_entry(page, "/Annots", ArrayObject([writer._add_object(note)]))


def add_hidden_layer(writer, page):
    """Whatever is marked `/OC /Hidden BDC` then vanishes."""
    layer = writer._add_object(pdf_object("<</Type/OCG/Name(Hidden)>>"))
    layers = pdf_object("<</OCGs[]/D<</OFF[]>>>>")
    layers["/OCGs"].append(layer)
    layers["/D"]["/OFF"].append(layer)
    set_entry(writer.root_object, "/OCProperties", layers)
    set_entry(page["/Resources"], "/Properties", "<<>>")
    set_entry(page["/Resources"]["/Properties"], "/Hidden", layer)
    return layer


def add_image(writer, page, keys=""):
    """One gray pixel, called /Image."""
    keys += "/Subtype/Image/Width 1/Height 1/ColorSpace/DeviceRGB/BitsPerComponent 8"
    image = stream_of(writer, b"\x40\x40\x40", f"<<{keys}>>")
    set_entry(page["/Resources"]["/XObject"], "/Image", image)


def bold_font(page):
    fonts = (font.get_object() for font in page["/Resources"]["/Font"].values())
    return next(font for font in fonts if font["/BaseFont"].endswith("Bold"))


def swap_glyphs(font, one, other):
    """The font stays sound, and its text reads as before."""

    def swapped(program):
        parsed = TTFont(BytesIO(program), lazy=True)
        cmap = bytearray(parsed.reader["cmap"])
        first, second = (slice(at, at + 2) for at in (CMAP_HEAD + 2 * ord(c) for c in (one, other)))
        cmap[first], cmap[second] = cmap[second], cmap[first]
        parsed["cmap"] = DefaultTable("cmap")
        parsed["cmap"].data = bytes(cmap)
        file = BytesIO()
        parsed.save(file)
        return file.getvalue()

    rewrite(font["/FontDescriptor"]["/FontFile2"], swapped)
