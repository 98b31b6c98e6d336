"""Pages → a PDF/X-1a:2003 or PDF/X-4 file, with its output intent and the labels that the standard asks for."""

import re
import uuid
from collections.abc import Iterable
from html import escape
from typing import BinaryIO

from cardgen.core.parallel import Cores
from cardgen.export.pdf.objects import Objects, text_string
from cardgen.export.pdf.operators import Operators
from cardgen.export.pdf.writer import creation_date, document_info, write_pages
from cardgen.export.press.separation import Press
from cardgen.frames import Page

LABELS = {"pdfx1a": "PDF/X-1a:2003", "pdfx4": "PDF/X-4"}
VERSIONS = {"pdfx1a": "1.4", "pdfx4": "1.6"}
XMP_NAMESPACES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "dc": "http://purl.org/dc/elements/1.1/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
}


def _xmp(title: str, identity: str) -> bytes:
    values = {
        "dc:title": f'<rdf:Alt><rdf:li xml:lang="x-default">{escape(title)}</rdf:li></rdf:Alt>',
        **dict.fromkeys(("xmp:CreateDate", "xmp:ModifyDate", "xmp:MetadataDate"), creation_date().isoformat()),
        **dict.fromkeys(("xmp:CreatorTool", "pdf:Producer"), "cardgen"),
        **dict.fromkeys(("xmpMM:DocumentID", "xmpMM:InstanceID"), f"uuid:{uuid.UUID(identity)}"),
        "xmpMM:VersionID": "1",
        "xmpMM:RenditionClass": "default",
        "pdf:Trapped": "False",
        "pdfxid:GTS_PDFXVersion": LABELS["pdfx4"],
    }
    namespaces = " ".join(f'xmlns:{prefix}="{address}"' for prefix, address in XMP_NAMESPACES.items())
    lines = [
        '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>',
        f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF {namespaces}><rdf:Description rdf:about="">',
        *(f"<{key}>{value}</{key}>" for key, value in values.items()),
        '</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="w"?>',
    ]
    return "\n".join(lines).encode()


def write_pdfx(
    file: BinaryIO, pages: Iterable[Page], title: str, lang: str, press: Press, standard: str, cores: Cores
) -> None:
    objects = Objects(file, VERSIONS[standard])
    title = " ".join("".join(char if char.isprintable() else " " for char in title).split()) or "Untitled"
    catalog = write_pages(Operators(objects, press, cores), pages)
    registered = re.search(r"FOGRA\d+", press.profile_name)
    intent = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": text_string(registered[0] if registered else "Custom"),
        **dict.fromkeys(("OutputCondition", "Info"), text_string(press.profile_name)),
        "DestOutputProfile": objects.stream({"N": 4}, press.profile_bytes),
    }
    catalog |= {"Lang": text_string(lang), "OutputIntents": [objects.add(intent)]}
    if standard == "pdfx4":
        entries = {"Type": "/Metadata", "Subtype": "/XML", "Filter": None}
        catalog["Metadata"] = objects.stream(entries, _xmp(title, objects.identity))
    objects.finish(catalog, {**document_info(title), "GTS_PDFXVersion": text_string(LABELS[standard])})
