"""The command as a process of its own, with the settings that `main` may not force on a caller."""

import gc
import os
from pathlib import Path

from hexaprint.base.resources import CACHE_FOLDER
from hexaprint.cli.main import main

# Pages are many small tuples and no cycles, so frequent collections only cost time.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000


def run() -> int:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    # Through lxml, which Word files need, openpyxl may cut a sheet short on a full disk, unnoticed.
    os.environ["OPENPYXL_LXML"] = "False"
    CACHE_FOLDER.set(_cache_folder())
    status = main()
    gc.freeze()  # spares the collection at exit, which would visit every object
    return status


def _cache_folder() -> Path | None:
    try:
        caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    except RuntimeError:  # a user with no home
        return None
    return caches / "hexaprint" if caches.is_absolute() else None
