"""A Word file's zip archive: the same bytes each time, and signed with their digest."""

from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_DIGEST_LENGTH = 64
_MS_DOS = 0  # as Word has it. The default depends on the computer


def repacked(docx: bytes) -> bytes:
    """The archive with no dates, and with a digest of itself as its closing comment."""
    file = BytesIO()
    with ZipFile(BytesIO(docx)) as original, ZipFile(file, "w") as archive:
        for name in original.namelist():
            entry = ZipInfo(name)
            entry.create_system = _MS_DOS
            archive.writestr(entry, original.read(name), ZIP_DEFLATED)
        archive.comment = bytes(_DIGEST_LENGTH)
    return _signed(file.getvalue())


def is_untouched(docx: bytes) -> bool:
    """Tells whether a file is as written."""
    return docx == _signed(docx)


def _signed(docx: bytes) -> bytes:
    content = docx[:-_DIGEST_LENGTH]
    return content + sha256(content).hexdigest().encode()
