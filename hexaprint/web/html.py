"""Renders a page's HTML template, with the styles, scripts and artwork inlined."""

import json
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from hexaprint.base.resources import FONTS
from hexaprint.design.art import icons, mascot
from hexaprint.design.theme import Palette
from hexaprint.documents.lessons import LESSONS
from hexaprint.game.rules import fingerprint
from hexaprint.page.fonts import andika
from hexaprint.svg import Sprites
from hexaprint.web.authorship import with_digest
from hexaprint.web.switches import SWITCHES
from hexaprint.web.words import Words, own_name

FONT_FILES = {400: andika(False).path, 700: andika(True).path}  # by CSS weight
FONT_LICENSE = FONTS / "OFL.txt"

_WEB = Path(__file__).parent
# CSS scales these drawings, so their sizes only decide how heavy the lines look.
_ICON = 32
_MASCOT = 137
_MASCOT_HEAD = 84


def render_page(
    template: str, translations: Sequence[Words], sprites: Sprites, **values: object
) -> bytes:
    """Renders a page that holds every translation, and shows the first unless scripts run."""
    jinja = Environment(
        loader=FileSystemLoader(_WEB),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(svg=sprites.svg, embedded=_embedded_json)
    rules = translations[0].edition.rules
    palette = translations[0].edition.palette
    jinja.globals.update(
        values,
        translations=translations,
        lessons=LESSONS.values(),
        own_name=own_name,
        rules=rules,
        fingerprint=fingerprint(rules),
        site_choices={
            "offered": {
                "language": [words.code for words in translations],
                **SWITCHES,
                "students": list(translations[0].student_languages),
            },
            "followsBrowser": translations[0].follows_browser,
        },
        sprites=sprites,
        source=_source,
        colors={"accent": palette.accent, "tint": palette.tint, "highlight": palette.highlight},
        favicon=_favicon(palette),
        icons={name: sprites.svg(draw(_ICON)) for name, draw in icons.named_icons(palette).items()},
        art={
            "mascot": mascot.mascot(palette, _MASCOT),
            "graduate": mascot.graduate(palette, _MASCOT),
            "mascot_head": mascot.mascot_head(palette, _MASCOT_HEAD),
        },
    )
    return with_digest(jinja.get_template(template).render().encode())


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def _source(path: str) -> Markup:
    """Reads a style sheet or script, to be inlined as it is."""
    return Markup((_WEB / path).read_text("utf-8"))


def _embedded_json(data: object) -> Markup:
    """Writes JSON that is safe inside a script element.

    Jinja's `tojson` is safe too, but escapes every angle bracket, which bloats the SVG inside.
    """
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("</", "<\\/").replace("<!", "\\u003c!"))


def _favicon(palette: Palette) -> str:
    """Returns the icon as a data URL. Without one, a browser would request /favicon.ico."""
    sprites = Sprites()
    head = sprites.svg(mascot.mascot_head(palette, _MASCOT_HEAD))
    image = f'<svg xmlns="http://www.w3.org/2000/svg">{sprites.definitions()}{head}</svg>'
    return data_url("image/svg+xml", image.encode())
