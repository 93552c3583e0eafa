"""A Word file's styles and list formats, from the edition's theme and language."""

from enum import Enum

from hexaprint.design.edition import Edition

TWIPS_A_POINT = 20
MARGIN = 54  # points
STRONG = "Strong"
TABLE = "Table Grid"
NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'

# Fonts that most computers have. A file that is passed around cannot count on Andika.
_FONTS = 'w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial" w:eastAsia="Microsoft YaHei"'
_SYMBOLS = '<w:rFonts w:ascii="Segoe UI Symbol" w:hAnsi="Segoe UI Symbol" w:cs="Segoe UI Symbol"/>'
_EAST_ASIAN = {"zh": "zh-CN", "ja": "ja-JP", "ko": "ko-KR"}
_BOLD = "<w:b/><w:bCs/>"
_SIDES = ("top", "left", "bottom", "right")
_INDENT = 2  # of a list, in type sizes
_HEADING_2 = 1.15  # times the theme's, which has a rule or a disc to mark it


class Style(Enum):
    """The paragraph styles, by their names in Word."""

    HEADING_1 = "Heading 1"
    HEADING_2 = "Heading 2"
    HEADING_3 = "Heading 3"
    BODY = "Body Text"
    BULLET = "List Bullet"
    NUMBER = "List Number"
    CHOICE = "List Choice"
    NOTE = "Note"
    PICTURES = "Picture"
    CAPTION = "Caption"
    ANSWER = "Answer Line"
    CELL = "Table Text"
    CODE_CELL = "Table Code"
    HEAD_CELL = "Table Heading"
    FOOTER = "Footer"

    @property
    def is_heading(self) -> bool:
        return self.value.startswith("Heading")


# The first lists, in order: each one's sign, and how many times the type's size it is.
_BULLETS = {Style.BULLET: ("•", 1), Style.CHOICE: ("⬭", 1.4)}


def twips(points: float) -> int:
    return round(points * TWIPS_A_POINT)


def text_width(edition: Edition) -> float:
    return edition.size[0] - 2 * MARGIN


def styles_xml(edition: Edition) -> str:
    theme = edition.theme
    size = theme.reading.size
    accent, tint = (color.lstrip("#") for color in (theme.palette.accent, theme.palette.tint))
    colored = f'{_BOLD}<w:color w:val="{accent}"/>'
    shading = f'<w:shd w:val="clear" w:color="auto" w:fill="{tint}"/>'
    centered = '<w:jc w:val="center"/>'

    def spacing(before: float, after: float) -> str:
        return f'<w:spacing w:before="{twips(before * size)}" w:after="{twips(after * size)}"/>'

    def heading(level: int, before: float) -> str:
        return f'<w:keepNext/>{spacing(before, 0.3)}<w:outlineLvl w:val="{level - 1}"/>'

    def bulleted(style: Style) -> str:
        return f'<w:numPr><w:numId w:val="{list(_BULLETS).index(style) + 1}"/></w:numPr>'

    def tab(leader: str) -> str:
        place = twips(text_width(edition))
        return f'<w:tabs><w:tab w:val="right" w:leader="{leader}" w:pos="{place}"/></w:tabs>'

    def borders(color: str, space: int, *inner: str) -> str:
        line = f'w:val="single" w:sz="6" w:space="{space}" w:color="{color}"'
        return "".join(f"<w:{side} {line}/>" for side in (*_SIDES, *inner))

    in_a_cell = spacing(0.15, 0.15)
    formats = {  # of the paragraph, and of its type
        Style.HEADING_1: (heading(1, 0), _BOLD + _size(theme.title.size)),
        Style.HEADING_2: (heading(2, 1.3), colored + _size(theme.heading.size * _HEADING_2)),
        Style.HEADING_3: (heading(3, 0.8), colored),
        Style.BODY: (spacing(0.5, 0.3), ""),
        Style.BULLET: (bulleted(Style.BULLET) + spacing(0.3, 0.3), ""),
        Style.NUMBER: (spacing(0.9, 0.3), ""),
        Style.CHOICE: (bulleted(Style.CHOICE) + spacing(0, 0), ""),
        Style.NOTE: (f"<w:pBdr>{borders(accent, 4)}</w:pBdr>{shading}{spacing(0.9, 0.9)}", ""),
        Style.PICTURES: (spacing(0.6, 0.2), ""),
        Style.CAPTION: (spacing(0, 1.1), ""),
        Style.ANSWER: (tab("underscore") + spacing(theme.writing_height / size - 1, 0), ""),
        Style.CELL: (in_a_cell + centered, ""),
        Style.CODE_CELL: (f'<w:bidi w:val="0"/>{in_a_cell}', ""),
        Style.HEAD_CELL: (in_a_cell + centered, _BOLD),
        Style.FOOTER: (tab("none"), _size(theme.small.size)),
    }
    paragraphs = "".join(
        f'<w:style w:type="paragraph" {_named(style.value)}<w:basedOn w:val="Normal"/>'
        + '<w:next w:val="BodyText"/>' * style.is_heading
        + f"<w:qFormat/><w:pPr>{of_paragraph}</w:pPr><w:rPr>{of_type}</w:rPr></w:style>"
        for style, (of_paragraph, of_type) in formats.items()
    )
    code = edition.printing.language
    east_asian = _EAST_ASIAN.get(code)
    hint = ' w:hint="eastAsia"' if east_asian else ""  # for its quotation marks
    language = f'w:val="{east_asian or code}" w:bidi="{code}"'
    if east_asian:
        language += f' w:eastAsia="{east_asian}"'
    margins = "".join(f'<w:{side} w:w="80" w:type="dxa"/>' for side in ("left", "right"))
    return f"""<w:styles {NAMESPACE}>
      <w:docDefaults><w:rPrDefault><w:rPr>
        <w:rFonts {_FONTS}{hint}/>{_size(size)}<w:lang {language}/>
      </w:rPr></w:rPrDefault></w:docDefaults>
      <w:style w:type="paragraph" w:default="1" {_named("Normal")}<w:qFormat/>
        <w:pPr><w:keepLines/><w:widowControl/>{"<w:bidi/>" * edition.is_mirrored}</w:pPr>
      </w:style>
      {paragraphs}
      <w:style w:type="character" {_named(STRONG)}<w:qFormat/><w:rPr>{_BOLD}</w:rPr></w:style>
      <w:style w:type="table" {_named(TABLE)}
        <w:tblPr>
          <w:tblBorders>{borders("000000", 0, "insideH", "insideV")}</w:tblBorders>
          <w:tblCellMar>{margins}</w:tblCellMar>
        </w:tblPr>
        <w:tblStylePr w:type="firstRow"><w:tcPr>{shading}</w:tcPr></w:tblStylePr>
      </w:style>
    </w:styles>"""


def _named(name: str) -> str:
    """The end of a style's opening tag, and its name. Word stores a few in small letters."""
    stored = name.lower() if name.startswith(("Heading", "Caption", "Footer")) else name
    return f'w:styleId="{name.replace(" ", "")}"><w:name w:val="{stored}"/>'


def _size(points: float) -> str:
    halves = round(points * 2)
    return f'<w:sz w:val="{halves}"/><w:szCs w:val="{halves}"/>'


class Lists:
    """A file's lists. Each run of numbers or letters is one, which Word keeps in order."""

    def __init__(self, edition: Edition) -> None:
        size = edition.theme.reading.size
        self._indent = twips(size * _INDENT)
        self._levels = [
            self._level("bullet", sign, 1, _SYMBOLS + _size(size * scale))
            for sign, scale in _BULLETS.values()
        ]
        self._awaited: dict[tuple[Style, str, int], int] = {}  # each list, by its next item

    def id_for(self, style: Style, number: str) -> int:
        """The list that goes on with this number or letter, or else a new one."""
        if number.isdigit():
            kind, value = "decimal", int(number)
        else:
            kind, value = "upperLetter", ord(number) - ord("A") + 1
        found = self._awaited.pop((style, kind, value), None)
        if found is None:
            self._levels.append(self._level(kind, "%1.", value, _BOLD))
            found = len(self._levels)
        self._awaited[style, kind, value + 1] = found
        return found

    def xml(self) -> str:
        numbered = list(enumerate(self._levels, 1))
        formats = "".join(
            f'<w:abstractNum w:abstractNumId="{n}">{level}</w:abstractNum>' for n, level in numbered
        )
        lists = "".join(
            f'<w:num w:numId="{n}"><w:abstractNumId w:val="{n}"/></w:num>' for n, _ in numbered
        )
        return f"<w:numbering {NAMESPACE}>{formats}{lists}</w:numbering>"

    def _level(self, kind: str, text: str, start: int, of_type: str) -> str:
        return f"""<w:lvl w:ilvl="0">
          <w:start w:val="{start}"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/>
          <w:lvlJc w:val="left"/>
          <w:pPr><w:ind w:left="{self._indent}" w:hanging="{self._indent}"/></w:pPr>
          <w:rPr>{of_type}</w:rPr>
        </w:lvl>"""
