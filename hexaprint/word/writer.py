"""Writes a document as a Word file, with python-docx."""

from collections.abc import Sequence
from io import BytesIO
from itertools import accumulate, groupby, islice, zip_longest
from math import fsum

import docx
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_TABLE_DIRECTION
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.shared import Pt
from docx.text.paragraph import Paragraph as WordParagraph

from hexaprint.design.edition import Edition
from hexaprint.design.theme import bold
from hexaprint.page.scripts.shaped_text import direction_levels
from hexaprint.page.typeset import longest_word
from hexaprint.printout.print_job import Document
from hexaprint.word import pictures, styles
from hexaprint.word.archive import repacked
from hexaprint.word.reading import Blank, Cell, Inline, Paragraph, Picture, Reading, Table, Words
from hexaprint.word.styles import NAMESPACE, Style

# The rest of the library's template would be most of each file.
_KEPT_PARTS = {
    RELATIONSHIP_TYPE.OFFICE_DOCUMENT,
    RELATIONSHIP_TYPE.CORE_PROPERTIES,
    RELATIONSHIP_TYPE.STYLES,
    RELATIONSHIP_TYPE.NUMBERING,
    RELATIONSHIP_TYPE.SETTINGS,
}
# Without these, Word opens a file in its mode for old ones.
_SETTINGS = f"""<w:settings {NAMESPACE}><w:compat><w:compatSetting w:name="compatibilityMode"
  w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>"""
_PAGE_NUMBER = f'<w:fldSimple {NAMESPACE} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'
_FOLLOWERS = {Style.PICTURES, Style.CAPTION, Style.CHOICE, Style.ANSWER}  # no page starts with one
_LONGEST_BLANK = 10  # in type sizes: a longer one runs to the margin
_UNDERSCORE = 0.5  # its width, likewise
_LTR, _RTL = "\N{LEFT-TO-RIGHT MARK}", "\N{RIGHT-TO-LEFT MARK}"


def write_docx(edition: Edition, document: Document) -> bytes:
    """`edition` is the one that the document is worded in."""
    reading = Reading([page.body for page in document.pages])
    writer = _Writer(edition, document.title)
    for block, following in zip_longest(reading.blocks, reading.blocks[1:]):
        keep = _stays_with(block, following)
        if isinstance(block, Paragraph):
            writer.add_paragraph(block, keep=keep)
        else:
            writer.add_table(block, keep=keep)
            if isinstance(following, list):  # or Word would join the two
                writer.add_paragraph(Paragraph(Style.BODY, []), keep=True)
    return writer.finish(reading.footer)


def _stays_with(block: Paragraph | Table, following: Paragraph | Table | None) -> bool:
    if not isinstance(following, Paragraph):
        return following is not None
    is_caption = isinstance(block, Paragraph) and block.style is Style.CAPTION
    return following.style in _FOLLOWERS and not is_caption


class _Writer:
    def __init__(self, edition: Edition, title: str) -> None:
        self._edition = edition
        self._width = styles.text_width(edition)
        self._lists = styles.Lists(edition)
        self._file = file = docx.Document()
        for links in (file.part.package.rels, file.part.rels):
            for key in [key for key, link in links.items() if link.reltype not in _KEPT_PARTS]:
                del links[key]
        file.styles.element[:] = parse_xml(styles.styles_xml(edition))
        file.settings.element[:] = parse_xml(_SETTINGS)
        file.part.package.part_related_by(RELATIONSHIP_TYPE.CORE_PROPERTIES).element[:] = []
        about = file.core_properties
        about.title, about.language = title, edition.printing.language
        about.author = "hexaprint"
        (page,) = file.sections
        page.page_width, page.page_height = map(Pt, edition.size)
        page.left_margin = page.right_margin = Pt(styles.MARGIN)
        page.top_margin = page.bottom_margin = Pt(styles.MARGIN)
        page.footer_distance = Pt(edition.theme.margin)
        if edition.is_mirrored:
            (grid,) = file.element.xpath("//w:sectPr/w:docGrid")
            grid.addprevious(parse_xml(f"<w:bidi {NAMESPACE}/>"))

    def add_paragraph(self, block: Paragraph, *, keep: bool) -> None:
        paragraph = self._file.add_paragraph(style=block.style.value)
        layout = paragraph.paragraph_format
        layout.keep_with_next = keep or None
        layout.page_break_before = block.starts_page or None
        if block.number:
            numbering = layout.element.get_or_add_pPr().get_or_add_numPr()
            numbering.get_or_add_ilvl().val = 0
            numbering.get_or_add_numId().val = self._lists.id_for(block.style, block.number)
        self._fill(paragraph, block.inlines, block.style)

    def add_table(self, rows: Table, *, keep: bool) -> None:
        """The table takes the page's width, and is kept on one page."""
        widths = self._column_widths(rows)
        table = self._file.add_table(len(rows), len(widths), styles.TABLE)
        table.autofit = False
        if self._edition.is_mirrored:
            table.table_direction = WD_TABLE_DIRECTION.RTL
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Pt(width)
            for place in column.cells:
                place.width = column.width
        for row, line in zip(rows, table.rows, strict=True):
            places = iter(line.cells)
            for cell in row.cells:
                place, *spanned = islice(places, cell.span)
                if spanned:
                    place = place.merge(spanned[-1])
                place.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
                (paragraph,) = place.paragraphs
                style = _style_of(cell)
                paragraph.style = style.value
                paragraph.paragraph_format.keep_with_next = keep or row is not rows[-1] or None
                self._fill(paragraph, cell.inlines, style)
            (element,) = paragraph.paragraph_format.element.xpath("ancestor::w:tr")
            element.get_or_add_trPr().append(parse_xml(f"<w:cantSplit {NAMESPACE}/>"))
            if row.cells[0].scope == "Column":
                element.trPr.append(parse_xml(f"<w:tblHeader {NAMESPACE}/>"))
            else:
                line.height = Pt(self._edition.theme.writing_height)

    def _column_widths(self, rows: Table) -> list[float]:
        """Each column has room for its longest word, and shares the rest as on the page."""
        style = bold(self._edition.theme.reading)
        on_page = [cell.width for cell in max((row.cells for row in rows), key=len)]
        least = [style.size] * len(on_page)
        for row in rows:
            starts = accumulate((cell.span for cell in row.cells), initial=0)
            for column, cell in zip(starts, row.cells, strict=False):
                words = " ".join(each.text for each in cell.inlines if isinstance(each, Words))
                needed = longest_word(" ".join(words.split()), style) + style.size
                least[column] = max(least[column], needed / cell.span)
        spare = max(self._width - fsum(least), 0)
        widths = [a + spare * b / fsum(on_page) for a, b in zip(least, on_page, strict=True)]
        return [width * self._width / fsum(widths) for width in widths]

    def finish(self, footer: str) -> bytes:
        (paragraph,) = self._file.sections[0].footer.paragraphs
        self._fill(paragraph, [Words(f"{footer}\t")], Style.FOOTER)
        paragraph.paragraph_format.element.append(parse_xml(_PAGE_NUMBER))
        self._file.part.numbering_part.element[:] = parse_xml(self._lists.xml())
        saved = BytesIO()
        self._file.save(saved)
        return repacked(saved.getvalue())

    def _fill(self, paragraph: WordParagraph, inlines: Sequence[Inline], style: Style) -> None:
        spelled = [self._line(each) if isinstance(each, Blank) else each for each in inlines]
        texts = [each.text if isinstance(each, Words) else " " for each in spelled]
        is_mirrored = self._edition.is_mirrored and style is not Style.CODE_CELL
        levels = iter(direction_levels("".join(texts)))
        is_bold = style.is_heading or style is Style.HEAD_CELL
        for inline, text in zip(spelled, texts, strict=True):
            directions = [level % 2 == 1 for level in islice(levels, len(text))]
            if isinstance(inline, Picture):
                self._add_picture(paragraph, inline)
                continue
            strong = styles.STRONG if inline.bold and not is_bold else None
            for is_rtl, group in groupby(zip(text, directions, strict=True), lambda pair: pair[1]):
                words = "".join(letter for letter, _ in group)
                # Beside Arabic, a code such as 2-09 A would be turned round without these marks.
                is_code = (
                    is_mirrored
                    and not is_rtl
                    and not words.strip().isdigit()
                    and not words.isspace()
                )
                run = paragraph.add_run(f"{_LTR}{words}{_LTR}" if is_code else words, strong)
                if is_rtl:
                    run.font.rtl = True
                if is_code:
                    paragraph.add_run(_RTL).font.rtl = True

    def _line(self, blank: Blank) -> Words:
        sizes = blank.width / self._edition.theme.reading.size
        return Words("\t" if sizes > _LONGEST_BLANK else "_" * round(sizes / _UNDERSCORE))

    def _add_picture(self, paragraph: WordParagraph, picture: Picture) -> None:
        png = pictures.as_png(self._edition, picture.drawing.at(0, 0))
        width = min(picture.drawing.width + 2 * pictures.MARGIN, self._width)
        run = paragraph.add_run()
        run.add_picture(BytesIO(png), Pt(width))
        (about,) = run.element.xpath(".//wp:docPr")
        about.set("descr", picture.alt)
        for side in ("distL", "distR"):  # or LibreOffice leaves a gap there
            about.getparent().set(side, "0")


def _style_of(cell: Cell) -> Style:
    if cell.scope:
        return Style.HEAD_CELL
    return Style.CODE_CELL if cell.is_left_to_right else Style.CELL
