"""A game in one language → what a release keeps of it: each piece's values and looks, and the rulebook's sections."""

import io
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace

from cardgen.core.diagnostics import Report, quoted
from cardgen.core.parallel import Cores
from cardgen.export.raster.render import rasterise
from cardgen.frames import Face, Page, RenderedPiece
from cardgen.frames.cut_out import shown_face
from cardgen.layout.edition import Edition
from cardgen.pipeline.policy import RECORD
from cardgen.pipeline.prepare import GameSource, prepare
from cardgen.pipeline.print_record import RecordedPiece
from cardgen.pipeline.release_file import Effects, ReleasedEdition, ReleasedPiece
from cardgen.pipeline.reprints import recorded_pieces
from cardgen.project.model import Card, CardSet
from cardgen.reports.patch_notes import KEPT_DPI, KEPT_PIXELS
from cardgen.rulebook.book import Book
from cardgen.rulebook.sections import section_digests
from cardgen.templates.records import as_text

_LONGEST_CODE = 20  # A longer text is no name of an icon or a colour.


def _printed_columns(recorded: RecordedPiece, piece: RenderedPiece, card_set: CardSet) -> Container[str]:
    """A layout that looks columns up by name may read any of them, so a long text must then be seen on the piece."""
    if len(recorded.cells) < len(card_set.headings):
        return recorded.cells
    shown = " ".join(
        str(placed.settings.get("text", "")) for side in piece.sides for placed in side.elements
    ).casefold()
    return [
        heading
        for heading, text in recorded.cells.items()
        if len(text) <= _LONGEST_CODE or text[:_LONGEST_CODE].casefold() in shown
    ]


def _with_values(recorded: RecordedPiece, piece: RenderedPiece, card: Card | None, edition: Edition) -> ReleasedPiece:
    """A text that no layout prints may be the designer's private note, so playtesters are not told of it."""
    if card is None:
        return ReleasedPiece(**vars(recorded))
    card_set, lang = edition.game.sets[card.set], edition.lang
    printed = _printed_columns(recorded, piece, card_set)
    values, cells, effects = card_set.record(card, lang).cells, {}, dict[str, Effects]()
    for key, heading in card_set.headings.items():
        value, declared = values.get(key), card_set.fields.get(key)
        if key in (card_set.copies_key, card_set.id_key) and heading not in printed:
            continue
        if declared and declared.type == "effects":
            effects[heading] = [{name: as_text(part) for name, part in effect.items()} for effect in value or ()]
        elif heading in printed or isinstance(value, int | float) or (declared and declared.type == "enum"):
            cells[heading] = as_text(value)
    # A card without a name has an id that is made from its content, which would tell a playtester nothing.
    has_name = card.name or card_set.has_own_id(card)
    first_text = next((text for text in cells.values() if text), recorded.name)
    return replace(
        ReleasedPiece(**vars(recorded)),
        name=recorded.name if has_name else quoted(first_text, 40).strip('"'),
        cells={heading: text for heading, text in cells.items() if text},
        effects={heading: own for heading, own in effects.items() if own},
    )


def _rulebook_sections(recorded: Edition) -> dict[str, str]:
    """`recorded` is laid out as for a print record. The book's faults are reported where it is printed."""
    if not recorded.game.spec.rulebook:
        return {}
    return section_digests(Book(recorded.renderer, Report()))


def as_released(source: GameSource, lang: str) -> ReleasedEdition:
    edition, cards = prepare(source, lang, RECORD), {card.key: card for card in source.game.cards()}
    both = zip(recorded_pieces(edition), edition.pieces, strict=True)
    pieces = [_with_values(recorded, piece, cards.get(piece.key), edition) for recorded, piece in both]
    return ReleasedEdition(pieces=pieces, rulebook=_rulebook_sections(edition))


def faces_by_fingerprint(released: ReleasedEdition, edition: Edition) -> dict[str, Face]:
    """The sides as they print, with the true version on them."""
    faces: dict[str, Face] = {}
    for recorded, piece in zip(released.pieces, edition.pieces, strict=True):
        faces |= zip((recorded.face, recorded.back), piece.sides, strict=False)
    return faces


def kept_pictures(faces: Mapping[str, Face], cores: Cores) -> Iterator[tuple[str, bytes]]:
    """A small JPEG of each side, by its fingerprint."""
    pages = []
    for face in faces.values():
        scale = min(1, KEPT_PIXELS / (max(face.width, face.height) * KEPT_DPI / 72))
        width, height = face.width * scale, face.height * scale
        pages.append(Page(width, height, (shown_face(face, (width / 2, height / 2), width * 0.995),)))
    for fingerprint, picture in zip(faces, rasterise(pages, KEPT_DPI, cores), strict=True):
        picture.save(file := io.BytesIO(), "JPEG", quality=75, optimize=True)
        yield fingerprint, file.getvalue()
