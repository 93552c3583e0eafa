"""The little Markdown that templates use: headings, paragraphs, lists, bold and icons."""

from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token


class Span(NamedTuple):
    text: str
    bold: bool = False
    icon: bool = False  # `![](die)`: the text names a small picture


class Passage(NamedTuple):
    kind: str  # "heading", "paragraph", "bullet", "step", "note" or "picture"
    spans: tuple[Span, ...]
    number: int = 0  # of a step

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans if not span.icon)


@cache
def _parser() -> MarkdownIt:
    rules = ["heading", "list", "blockquote", "emphasis", "image", "newline", "escape"]
    return MarkdownIt("zero").enable(rules)


def parse(source: str) -> list[Passage]:
    passages = []
    kind = "paragraph"
    steps = 0
    for token in _parser().parse(source):
        if token.type == "inline":
            spans = _spans(token)
            alone = kind == "paragraph" and len(spans) == 1 and spans[0].icon
            passages.append(Passage("picture" if alone else kind, spans, steps))
        elif token.type == "list_item_open":
            kind, steps = ("step", steps + 1) if token.info else ("bullet", 0)
        elif token.type in {"heading_open", "blockquote_open"}:
            kind = "heading" if token.type == "heading_open" else "note"
        elif token.type in {"heading_close", "blockquote_close", "list_item_close"}:
            kind = "paragraph"
    return passages


def _spans(inline: Token) -> tuple[Span, ...]:
    spans = []
    bold = False
    for token in inline.children or ():
        if token.tag == "strong":
            bold = token.nesting > 0
        elif token.type == "image":
            spans.append(Span(str(token.attrs["src"]), icon=True))
        elif token.type == "softbreak" or token.content:
            spans.append(Span(token.content or " ", bold))
    return tuple(spans)
