"""Builds make.html: the form for a class kit, with hexaprint and Python inside the file."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

from PIL import Image

from hexaprint.base.bitmap import Bitmap
from hexaprint.base.choices import Choice
from hexaprint.documents.lessons import LESSONS, PLAY
from hexaprint.documents.registry import DOCUMENTS, KIT_DOCUMENTS, Audience, Paper
from hexaprint.game.rules import RULE_CHOICES, Rules
from hexaprint.roster import LARGEST_TEAM, USUAL_TEAM_SIZE
from hexaprint.roster.sheets.rows import LONGEST_NAME
from hexaprint.roster.teams import MOST_TEAMS
from hexaprint.settings import logo
from hexaprint.settings.printing import Printing, print_choices
from hexaprint.svg import Sprites
from hexaprint.web.html import FONT_FILES, render_page
from hexaprint.web.maker_page.bundle import licenses, packed, packed_parts
from hexaprint.web.maker_page.pyodide import Pyodide
from hexaprint.web.words import Words

_USUAL_TEAMS = 7
_LARGEST_UPLOAD = 200_000_000  # bytes: the limit for a font; Python holds a roster to less
_SITE_LOGO = "logo"  # the name of the part that holds the site's --logo


def make_page(translations: Sequence[Words], chosen: Printing, pyodide: Pyodide) -> bytes:
    rules = translations[0].edition.rules
    choices = print_choices(chosen.templates)
    parts = packed_parts(pyodide, chosen.templates)
    if chosen.logo:
        parts[_SITE_LOGO] = packed(_rgba_bytes(chosen.logo))
    paper_of = {name: [kind.name for kind in lesson.paper] for name, lesson in LESSONS.items()}
    return render_page(
        "maker_page/make.html",
        translations,
        Sprites(),
        fonts={},
        parts=parts,
        licenses=licenses(pyodide),
        print_choices=choices,
        rule_choices=RULE_CHOICES,
        label_of=_label_of,
        value_labels=partial(_value_labels, translations),
        encoding_labels=_encoding_labels,
        sentences={words.code: _script_sentences(words) for words in translations},
        has_harfbuzz=bool(pyodide.harfbuzz),
        kit_documents={
            audience.name.lower(): [
                kind for kind in KIT_DOCUMENTS.values() if kind.audience is audience
            ]
            for audience in Audience
        },
        # The poster and the slides come first, since no kit holds them.
        single_documents=sorted(DOCUMENTS.values(), key=lambda kind: kind.paper is Paper.SHEET),
        limits={"teams": MOST_TEAMS, "team_size": LARGEST_TEAM, "name": LONGEST_NAME},
        data={
            "start": {
                "teams": _USUAL_TEAMS,
                "team_size": USUAL_TEAM_SIZE,
                "lesson": PLAY.name,
                "documents": paper_of[PLAY.name],
                "rules": asdict(rules),
                "print": {key: getattr(chosen, key) for key in (*choices, "school", "accent")},
                "logo": chosen.logo and _logo_json(chosen.logo),
            },
            "paperOfLesson": paper_of,
            "standardRules": asdict(Rules()),
            "partCount": len(parts),
            "largestUpload": _LARGEST_UPLOAD,
            "logoLimits": {
                "bytes": logo.MOST_BYTES,
                "pixels": logo.MOST_PIXELS,
                "kept": logo.KEPT_PIXELS,
            },
            "build": pyodide.build,
            "fonts": {path.name: weight for weight, path in FONT_FILES.items()},
        },
    )


def _label_of(words: Words, key: str, choice: Choice) -> str:
    """Returns a setting's label from maker.toml, or else its help text from the command line."""
    return words.say(f"settings.{key}") if key in words.keys_in("settings") else choice.meaning


def _value_labels(
    translations: Sequence[Words], words: Words, key: str, choice: Choice
) -> dict[str, str]:
    """Returns the labels of a setting's options, keyed by values such as "a4" and "true"."""
    if key == "language":
        own_names = {other.code: other.name for other in sorted(translations, key=lambda w: w.code)}
        others = words.student_languages
        return own_names | {
            code: words.say("maker.for_students", name=label) for code, label in others.items()
        }
    if key == "paper":
        return {str(paper): words.say(f"paper.{paper}") for paper in choice.values}
    spellings = [str(value).lower() for value in choice.values]
    return {value: _value_label(words, key, value) for value in spellings}


def _value_label(words: Words, key: str, value: str) -> str:
    """Returns the label from maker.toml. A value such as "a2" needs none, and shows as "A2"."""
    name = f"{key}_{value}"
    return words.say(f"values.{name}") if name in words.keys_in("values") else value.upper()


def _encoding_labels(words: Words) -> dict[str, str]:
    """Returns the labels of the encodings on offer, keyed by their Python codec names."""
    return {name: words.say(f"encodings.{name}") for name in words.keys_in("encodings")}


def _script_sentences(words: Words) -> dict[str, str]:
    """Returns the sentences that the scripts show without Python, with `{name}` placeholders."""
    blanks = {name: f"{{{name}}}" for name in ("name", "least", "most", "count")}
    own = {name: words.say(f"script.{name}", **blanks) for name in words.keys_in("script")}
    return own | {"removed": words.say("maker.removed")}


def _logo_json(picture: Bitmap) -> dict[str, object]:
    return {"upload": _SITE_LOGO, "width": picture.width, "height": picture.height}


def _rgba_bytes(picture: Bitmap) -> bytes:
    """Returns the pixels as a browser's canvas holds them, as the form expects of any logo."""
    size = picture.width, picture.height
    return Image.frombytes("RGB", size, picture.pixels).convert("RGBA").tobytes()
