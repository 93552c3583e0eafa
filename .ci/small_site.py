"""Usage: small_site.py ARGUMENT... Runs `hexaprint site` with only the mat and one kit to download.

That uses every library and script that the whole site does, in a fraction of the time.
"""

import sys
from unittest import mock

from hexaprint.cli.main import main
from hexaprint.web.download_page import downloads

if __name__ == "__main__":  # each worker process imports this file
    with mock.patch.multiple(
        downloads,
        DOCUMENTS={"mat": downloads.DOCUMENTS["mat"]},
        LESSONS={"lab": downloads.LESSONS["lab"]},
    ):
        sys.exit(main(["site", *sys.argv[1:]]))
