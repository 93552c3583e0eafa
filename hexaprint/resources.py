"""Where the templates, the fonts and the cache are."""

from contextvars import ContextVar
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"

# Where compiled templates may be kept. Only the command sets it: the public API writes no file.
CACHE_FOLDER: ContextVar[Path | None] = ContextVar("CACHE_FOLDER", default=None)
