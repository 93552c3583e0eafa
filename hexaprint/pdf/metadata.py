"""What a PDF says about itself: title, conformance, bookmarks and print preferences."""

from html import escape

from hexaprint.pdf.bookmarks import Bookmarks
from hexaprint.pdf.container import Container, text_string
from hexaprint.printout.print_job import Job

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"""


def info(job: Job) -> bytes:
    """Returns the Info dictionary. It has no date or version, so that builds are reproducible."""
    title = text_string(job.title)
    return b"<</Title%s/Creator(hexaprint)/Producer(hexaprint with ReportLab)>>" % title


def catalog_keys(container: Container, job: Job, bookmarks: Bookmarks) -> bytes:
    """Writes the metadata and bookmarks, and returns the catalog's entries for them."""
    xmp = _XMP.format(title=escape(job.title)).encode()
    stream = b"<</Type/Metadata/Subtype/XML/Length %d>>\nstream\n%s\nendstream" % (len(xmp), xmp)
    keys = b"/Lang%s/MarkInfo<</Marked true>>" % text_string(job.language)
    keys += b"/Metadata %d 0 R" % container.add(stream)
    duplex = b"DuplexFlipLongEdge" if job.duplex else b"Simplex"
    preferences = b"/DisplayDocTitle true/PrintScaling/None/Duplex/%s" % duplex
    if job.is_right_to_left:
        preferences += b"/Direction/R2L"
    keys += b"/ViewerPreferences<<%s>>" % preferences
    if bookmarks.top:
        keys += b"/PageMode/UseOutlines/Outlines %d 0 R" % bookmarks.write(container)
    return keys
