"""Where the templates, the fonts and the cache are."""

import tomllib
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"
ENGLISH = "en"  # the one language that has every template and key

# Where compiled templates may be kept. Only the command sets it: the public API writes no file.
CACHE_FOLDER: ContextVar[Path | None] = ContextVar("CACHE_FOLDER", default=None)


def shipped_languages() -> list[str]:
    return sorted(path.parent.name for path in TEMPLATES.glob("*/strings.toml"))


def shipped_template(code: str, name: str) -> Path:
    """A language's template, or the English one where it has only the students' documents."""
    own = TEMPLATES / nearest_shipped_language(code) / name
    return own if own.is_file() else TEMPLATES / ENGLISH / name


@cache
def shipped_tables(code: str, name: str) -> dict[str, Any]:
    """The contents of a `shipped_template` in TOML."""
    return tomllib.loads(shipped_template(code, name).read_text("utf-8"))


def nearest_shipped_language(code: str) -> str:
    """Whose words stand in for those that a user's language leaves out."""
    shipped = shipped_languages()
    candidates = (code, code.partition("-")[0])
    return next((each for each in candidates if each in shipped), ENGLISH)
