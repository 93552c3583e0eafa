"""The keys that a PDF's catalog, pages, fonts, forms and images may have.

Any other key could change what is printed, and is reported as an anomaly. Programs that rewrite a
file spell out some defaults, so those are accepted too.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from hexaprint.proof.ink.geometry import Area

_STREAM = {"/Length", "/Filter", "/DecodeParms", "/DL"}
_CATALOG = {
    *("/Type", "/Pages", "/StructTreeRoot", "/Lang", "/MarkInfo", "/Metadata", "/Outlines"),
    *("/ViewerPreferences", "/PageMode"),
    # Other programs add these, which only help to find a page or to read the file.
    *("/Version", "/Extensions", "/PageLayout", "/PageLabels", "/Dests", "/Names"),
}
_PAGE = {
    *("/Type", "/Parent", "/MediaBox", "/Resources", "/Contents", "/StructParents", "/Tabs"),
    *("/LastModified", "/PieceInfo"),
}
_BOXES = {"/CropBox", "/BleedBox", "/TrimBox", "/ArtBox"}
_RESOURCES = {"/Font", "/XObject", "/ProcSet"}
_FORM = {*_STREAM, "/Type", "/Subtype", "/Resources", "/BBox"}
_IMAGE = {*_STREAM, "/Type", "/Subtype", "/Width", "/Height", "/ColorSpace"}
_CHANNELS = {"/DeviceRGB": 3, "/DeviceGray": 1}
_FONT_PROGRAMS = {"/FontFile2", "/FontFile3"}
_BOX_ROUNDING = 0.01  # points


def box_area(box: Any) -> Area:
    """Converts a PDF rectangle, whose corners may come in any order."""
    x, y, other_x, other_y = (float(edge.get_object()) for edge in box)
    return Area.around([(x, y), (other_x, other_y)])


def catalog_anomalies(catalog: Any) -> Iterator[str]:
    for key in _unexpected(catalog, _CATALOG):
        yield f"{key} in the file's catalog"
    if "/Names" in catalog:
        for key in _unexpected(catalog["/Names"], {"/Dests"}):
            yield f"{key} in the file's catalog"


def page_anomalies(page: Any, paper: Area) -> Iterator[str]:
    for key in _unexpected(page, _PAGE, {"/Rotate": 0, "/UserUnit": 1}):
        repeats_media_box = key in _BOXES and _is_same_box(box_area(page[key]), paper)
        if not repeats_media_box:
            yield "an annotation" if key == "/Annots" else f"a {key} entry"
    if paper.left or paper.bottom:
        yield "a /MediaBox that has been moved"


def resource_anomalies(resources: Any) -> Iterator[str]:
    return (f"{key} resources" for key in _unexpected(resources, _RESOURCES))


def stream_anomalies(stream: Any) -> Iterator[str]:
    return (f"a drawing with {key}" for key in _unexpected(stream, _STREAM))


def form_anomalies(form: Any) -> Iterator[str]:
    for key in _unexpected(form, _FORM, {"/FormType": 1, "/Matrix": [1, 0, 0, 1, 0, 0]}):
        yield f"a form with {key}"
    if "/Resources" in form:
        yield from resource_anomalies(form["/Resources"])


def image_anomalies(image: Any) -> Iterator[str]:
    for key in _unexpected(image, _IMAGE, {"/BitsPerComponent": 8}):
        yield f"an image with an unusual {key}"
    channels = _CHANNELS.get(str(image.get("/ColorSpace")), 0)
    if len(image.get_data()) != image.get("/Width", 0) * image.get("/Height", 0) * channels:
        yield "an image that is not plain RGB or gray"


def font_anomalies(font: Any) -> Iterator[str]:
    """A font must be embedded, and its codes must lead to the same glyphs in every viewer."""
    face = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
    if "/FontDescriptor" not in face or _FONT_PROGRAMS.isdisjoint(face["/FontDescriptor"]):
        yield "a font that is not embedded"
    elif font["/Subtype"] == "/Type3" or font.get("/Encoding", "/Identity-H") != "/Identity-H":
        yield "a font of another kind"


def _unexpected(entries: Any, known: set[str], usual: Mapping[str, object] = {}) -> list[str]:
    """Lists a dictionary's unknown keys, but for those with an empty or a usual value."""
    unexpected = []
    for key in entries:
        if key in known:
            continue
        is_empty = entries[key] in ([], {})
        is_usual = key in usual and entries[key] == usual[key]
        if not (is_empty or is_usual):
            unexpected.append(key)
    return unexpected


def _is_same_box(box: Area, other: Area) -> bool:
    return box.grown(_BOX_ROUNDING).contains(other) and other.grown(_BOX_ROUNDING).contains(box)
