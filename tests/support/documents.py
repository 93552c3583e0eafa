"""The registry's documents, by name."""

from hexaprint.documents.lessons import TEAM_SET
from hexaprint.documents.registry import DOCUMENTS

TEAM_DOCUMENTS = [kind.name for kind in TEAM_SET]
LARGE_PRINT_DOCUMENTS = [name for name, kind in DOCUMENTS.items() if kind.is_enlarged]
ENGLISH_ONLY = ("code", "code-guide")
TRANSLATED = {name: kind for name, kind in DOCUMENTS.items() if name not in ENGLISH_ONLY}


def under(tweak, names=DOCUMENTS):
    """The documents to try with a tweak. Most refuse the labs, whose own tests try the others."""
    return [name for name in names if not (tweak and DOCUMENTS[name].family in ("lab", "code"))]
