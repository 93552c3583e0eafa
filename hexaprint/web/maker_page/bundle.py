"""Packs what the maker runs: Pyodide, hexaprint and the installed libraries that it needs."""

import gzip
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from hexaprint.base.resources import FONTS, PACKAGE, TEMPLATES
from hexaprint.maker.requests import OWN_TEMPLATES
from hexaprint.text.rewording import TemplateFolder
from hexaprint.web.html import FONT_FILES
from hexaprint.web.maker_page.pyodide import Pyodide

_GZIP_LEVEL = 6  # level 9 takes twice as long, to save 1%
_LICENSES = Path(__file__).parent / "licenses"
_RUNTIME_LICENSES = _LICENSES / "runtime"  # one file for each project that is built into Pyodide
_LIBRARIES = (
    "chardet",
    "et_xmlfile",
    "jinja2",
    "markdown-it-py",
    "markupsafe",
    "mdurl",
    "openpyxl",
    "reportlab",
)
# Compiled modules cannot run in Pyodide, and each of these libraries can do without its own.
_PORTABLE_SUFFIXES = {".py", ".bin"}
_OWN_SUFFIXES = {".py", ".toml", ".md", ".ttf", ".otf"}
_LICENSE_NAME = re.compile(r"LICEN[CS]E.*")
# The folders that the maker never imports, which are left out to keep the page small.
_UNUSED = re.compile(
    r"reportlab/(graphics|pdfgen|platypus)/|hexaprint/(braille|cli|proof/(?!report|__init__)|word|web)"
)
# reportlab imports Pillow, which Pyodide's npm package lacks. The maker never calls it.
_STUB_MODULES = {"PIL/__init__.py": b'__version__ = "0"\n', "PIL/Image.py": b""}


def packed_parts(pyodide: Pyodide, templates: TemplateFolder | None) -> dict[str, str]:
    """Returns the files to embed in make.html, by name, each gzipped and in base64.

    Andika's two files are parts of their own, so that the page can set its text in them too.
    """
    packages = (
        _STUB_MODULES | pyodide.harfbuzz | dict(_library_files()) | dict(_own_files(templates))
    )
    fonts = {path.name: path.read_bytes() for path in FONT_FILES.values()}
    parts = pyodide.parts | fonts | {"packages.zip": _uncompressed_zip(packages)}
    parts["python_stdlib.zip"] = _without_compression(parts["python_stdlib.zip"])
    return {name: packed(data) for name, data in parts.items()}


def packed(data: bytes) -> str:
    return b64encode(gzip.compress(data, _GZIP_LEVEL, mtime=0)).decode()


def licenses(pyodide: Pyodide) -> dict[str, str]:
    """Returns the license of everything in the bundle, by the name of what it covers."""
    found = {
        "hexaprint": _license_of("hexaprint", only="LICENSE"),
        "Andika": (FONTS / "OFL.txt").read_text("utf-8"),
        "Noto": (FONTS / "noto" / "OFL.txt").read_text("utf-8"),
        f"Pyodide {pyodide.version}": _shipped_license("Pyodide") + _shipped_license("MPL-2.0"),
        f"Python {pyodide.build['python']}": (
            _shipped_license("Python") + _shipped_license("Python-incorporated")
        ),
    }
    for name in sorted((path.stem for path in _RUNTIME_LICENSES.glob("*.txt")), key=str.lower):
        found[f"{name} (in Pyodide)"] = _shipped_license(name, _RUNTIME_LICENSES)
    for name in _LIBRARIES:
        found[f"{name} {distribution(name).version}"] = _license_of(name)
    for name, content in pyodide.harfbuzz.items():
        if _LICENSE_NAME.fullmatch(Path(name).name):
            found["uharfbuzz"] = content.decode()
            found["HarfBuzz"] = _shipped_license("HarfBuzz")
    return found


def _shipped_license(name: str, folder: Path = _LICENSES) -> str:
    return (folder / f"{name}.txt").read_text("utf-8") + "\n"


def _license_of(name: str, only: str = "") -> str:
    """Joins an installed library's license files, or reads just the one named `only`."""
    metadata = [file for file in distribution(name).files or () if file.parts[0].endswith("-info")]
    files = [file for file in metadata if _LICENSE_NAME.fullmatch(file.name)]
    if only:
        files = [file for file in files if file.name == only]
    return "\n".join(file.read_text("utf-8") for file in files)


def _library_files() -> Iterator[tuple[str, bytes]]:
    for name in _LIBRARIES:
        for file in distribution(name).files or ():
            path = file.as_posix()
            is_in_site_packages = not path.startswith("..")
            is_needed = file.suffix in _PORTABLE_SUFFIXES and not _UNUSED.match(path)
            if is_in_site_packages and is_needed:
                yield path, file.read_binary()


def _own_files(templates: TemplateFolder | None) -> Iterator[tuple[str, bytes]]:
    """Yields hexaprint's files at their paths in a wheel, then the user's own templates."""
    folders = {"hexaprint": PACKAGE, "hexaprint/templates": TEMPLATES, "hexaprint/fonts": FONTS}
    for place, folder in folders.items():
        for path in sorted(folder.rglob("*")):
            name = f"{place}/{path.relative_to(folder).as_posix()}"
            is_needed = path.suffix in _OWN_SUFFIXES and not _UNUSED.match(name)
            if is_needed and path not in FONT_FILES.values():
                yield name, path.read_bytes()
    for own in templates.rewordings if templates else ():
        yield f"{OWN_TEMPLATES}/{own.language}/{own.path.name}", own.path.read_bytes()


def _uncompressed_zip(files: Mapping[str, bytes]) -> bytes:
    """Zips files with no dates and no compression, as `filesIn` in worker.js expects them."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()


def _without_compression(archive: bytes) -> bytes:
    """Repacks the files of a zip file uncompressed, with no entries for their folders.

    The browser inflates one gzip stream far sooner than Python would inflate each module.
    """
    with ZipFile(BytesIO(archive)) as original:
        entries = [entry for entry in original.infolist() if not entry.is_dir()]
        return _uncompressed_zip({entry.filename: original.read(entry) for entry in entries})
