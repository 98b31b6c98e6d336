"""Pages → a PDF/X-1a:2003 or PDF/X-4 file, with its output intent and the labels that the standard asks for."""

import io
import re
import uuid
from collections.abc import Iterable

import pikepdf
from pikepdf import Name

from cardgen.core.names import digest
from cardgen.export.pdf.writer import pdf_bytes
from cardgen.export.press.separation import Press
from cardgen.frames import Page

LABELS = {"pdfx1a": "PDF/X-1a:2003", "pdfx4": "PDF/X-4"}
VERSIONS = {"pdfx1a": "1.4", "pdfx4": "1.6"}


def _describe_in_xmp(pdf: pikepdf.Pdf, identity: str) -> None:
    with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as xmp:
        xmp.load_from_docinfo(pdf.docinfo)
        xmp["xmp:MetadataDate"] = xmp["xmp:ModifyDate"]
        xmp["pdf:Trapped"] = "False"
        xmp["pdfxid:GTS_PDFXVersion"] = LABELS["pdfx4"]
        xmp["xmpMM:DocumentID"] = xmp["xmpMM:InstanceID"] = f"uuid:{uuid.UUID(identity)}"
        xmp["xmpMM:VersionID"] = "1"
        xmp["xmpMM:RenditionClass"] = "default"


def pdfx_bytes(pages: Iterable[Page], title: str, lang: str, press: Press, standard: str) -> bytes:
    data = pdf_bytes(pages, title, lang, press)
    with pikepdf.open(io.BytesIO(data)) as pdf:
        del pdf.Root.ViewerPreferences  # Its keys are newer than PDF/X-1a, and are for home printers.
        registered = re.search(r"FOGRA\d+", press.profile_name)
        intent = pikepdf.Dictionary(
            Type=Name.OutputIntent,
            S=Name.GTS_PDFX,
            OutputConditionIdentifier=registered[0] if registered else "Custom",
            OutputCondition=press.profile_name,
            Info=press.profile_name,
            DestOutputProfile=pdf.make_stream(press.profile_bytes, N=4),
        )
        pdf.Root.OutputIntents = [pdf.make_indirect(intent)]
        for key in [key for key, value in pdf.docinfo.items() if value == ""]:
            del pdf.docinfo[key]
        del pdf.docinfo.Trapped  # pikepdf will not copy it to the XMP.
        if standard == "pdfx4":
            _describe_in_xmp(pdf, digest(data, 32))
        pdf.docinfo.Trapped = Name("/False")
        pdf.docinfo.GTS_PDFXVersion = LABELS[standard]
        pdf.save(
            file := io.BytesIO(),
            force_version=VERSIONS[standard],
            object_stream_mode=pikepdf.ObjectStreamMode.disable,
            deterministic_id=True,
        )
    return file.getvalue()
