"""Opens a file's layers in pdfium, each as a page of its own.

pdfium would parse a kit's shared drawing again for every team. It is also given nothing that the
guards have not seen, such as an annotation.
"""

from collections.abc import Iterable
from contextlib import ExitStack
from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import ContentStream, NameObject
from pypdfium2 import PdfDocument, PdfPage

from hexaprint.proof.guards.layers import Layer


class Viewer(ExitStack):
    """pdfium's view of one file. Leaving its context closes all that it has opened."""

    def __init__(self, layers: Iterable[Layer]) -> None:
        super().__init__()
        self._places: dict[Layer, tuple[PdfDocument, int]] = {}
        self._latest: PdfPage | None = None
        self._load([layer for layer in dict.fromkeys(layers) if not layer.anomalies])

    def page(self, layer: Layer) -> PdfPage:
        """A fresh page for the layer. The caller may change it, and use it until the next call."""
        if layer.anomalies:
            raise ValueError("a layer that pdfium must not draw")
        if layer not in self._places:
            self._load([layer])
        document, index = self._places[layer]
        page = document[index]
        if self._latest:  # it was kept until now, since pdfium forgets the fonts of a closed page
            self._latest.close()
        self._latest = page
        return page

    def _load(self, layers: list[Layer]) -> None:
        if not layers:
            return
        writer = PdfWriter()
        for layer in layers:
            page = writer.add_blank_page(layer.paper.right, layer.paper.top)
            resources = layer.resources.clone(writer)
            shared = getattr(resources, "indirect_reference", None)
            page[NameObject("/Resources")] = shared or resources
            content = ContentStream(None, None)
            content.set_data(layer.content)
            page.replace_contents(content)
        file = BytesIO()
        writer.write(file)
        document = self.enter_context(PdfDocument(file.getvalue()))
        self._places |= {layer: (document, index) for index, layer in enumerate(layers)}
