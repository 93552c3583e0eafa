"""Answers the maker's page. Requests and replies are JSON, with sentences ready to show.

A request holds the whole form and an `action`, which names the function that answers it.
"""

import json
from functools import cache
from importlib import import_module
from pathlib import Path

from hexaprint.maker.form import FieldError, Form, Reply, field_to_open
from hexaprint.maker.words import MakerWords
from hexaprint.text.rewording import TemplateFolder

OWN_TEMPLATES = "own-templates"  # the folder next to the package that holds a site's --templates

# Each module is imported when it is first needed, so that teams show before any layout has loaded.
_MODULE_OF_ACTION = {
    **dict.fromkeys(["teams", "teams_file"], "team_actions"),
    "grid": "grid",
    **dict.fromkeys(
        ["rules", "settings", "preview", "kit", "private", "document", "lesson_file"],
        "print_actions",
    ),
}


def answer(request: str, uploads: str) -> tuple[str, bytes]:
    """Returns the reply as JSON, and the bytes of a file to save if the action makes one."""
    form = Form(request, Path(uploads), _own_templates())
    words = MakerWords(form.values["screen_language"], form.templates)
    action = form.values["action"]
    module = import_module(f"hexaprint.maker.{_MODULE_OF_ACTION[action]}")
    reply: Reply = {"problems": {}}
    try:
        reply |= getattr(module, action)(form, words)
    except FieldError as error:
        reply["problems"] = {field: words.remark(text) for field, text in error.messages.items()}
        reply["asks"] = [field_to_open(message) for message in error.messages.values()]
    except ModuleNotFoundError as missing:
        if missing.name != "uharfbuzz":  # the one library that a site may be made without
            raise
        reply["problems"] = {"language": words.say("maker.no_shaping")}
    content = reply.pop("content", b"")
    return json.dumps(reply), content


@cache
def _own_templates() -> TemplateFolder | None:
    folder = Path(__file__).parents[2] / OWN_TEMPLATES
    if not folder.is_dir():
        return None
    from hexaprint.text.user_folder import read_folder

    return read_folder(folder)
