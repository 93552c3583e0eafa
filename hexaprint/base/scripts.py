"""What more than one stage needs to know about writing systems."""

import re
import unicodedata

_TRADITIONAL_CHINESE = re.compile(r"zh[-_](hant|tw|hk|mo)(?![a-z])", re.IGNORECASE)


def is_wide(character: str) -> bool:
    """Whether it is a full-width character, as in Chinese, which puts no spaces between words."""
    return unicodedata.east_asian_width(character) in ("W", "F")


def is_traditional_chinese(code: str) -> bool:
    """Whether a language's code asks for Traditional characters, by its script or its region."""
    return bool(_TRADITIONAL_CHINESE.match(code))
