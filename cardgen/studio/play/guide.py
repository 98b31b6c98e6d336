"""How to play, for the table's menu: the rulebook's pages as pictures, or else the rules read back."""

from cardgen.core.diagnostics import Report
from cardgen.frames import Face
from cardgen.layout.edition import Edition
from cardgen.pipeline.printouts import book_pages
from cardgen.project.rules.sentences import PARTS, numbered, read_back
from cardgen.studio.answers.play import Guide, Look
from cardgen.studio.play.looks import Pictures
from cardgen.studio.sides import in_mm

_A5 = (420.0, 595.0)  # In points. A phone can show a page of this size whole.


def _rulebook(edition: Edition, pictures: Pictures) -> list[Look]:
    """The book's faults are reported where it is printed."""
    pages = book_pages(edition.renderer, _A5, Report(), with_booklet=False).get("rulebook", [])
    faces = [Face(page.width, page.height, "rect", page.items) for page in pages]
    addresses = pictures.addresses(faces)
    return [
        {
            "name": str(number),
            "picture": addresses[face],
            "size": in_mm((face.width, face.height)),
            "kind": "boards",
            "is_cut_out": False,
        }
        for number, face in enumerate(faces, 1)
    ]


def guide_to(edition: Edition, pictures: Pictures) -> Guide:
    pages = _rulebook(edition, pictures) if edition.game.spec.rulebook else []
    parts = {} if pages else read_back(edition.game)
    return {"pages": pages, "parts": {PARTS[name]: list(numbered(sentences)) for name, sentences in parts.items()}}
