"""The registry's documents, by name."""

from hexaprint.documents.registry import DOCUMENTS, Audience, documents_for

TEAM_DOCUMENTS = [kind.name for kind in documents_for(Audience.TEAM)]
LARGE_PRINT_DOCUMENTS = [name for name, kind in DOCUMENTS.items() if kind.is_enlarged]
