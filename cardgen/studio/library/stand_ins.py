"""The cards of a set that have no picture, each with a drawing that could stand in."""

from cardgen.core.diagnostics import InputError
from cardgen.formats import columns
from cardgen.frames import Slot, slots
from cardgen.layout.column_roles import roles_of
from cardgen.pipeline.prepare import single_cards
from cardgen.project.library.search import search
from cardgen.project.library.suggestions import Suggester, Suggestion
from cardgen.project.model import Card, CardSet
from cardgen.studio.answers.library import StandInOffer, StandInOffers
from cardgen.studio.edits.art import art_column, own_images
from cardgen.studio.library.drawings import tile_of
from cardgen.studio.snapshot import Snapshot
from cardgen.templates.records import as_text
from cardgen.typeset.markup import plain_text

MOST_AT_ONCE = 200


class ArtPlace:
    """Where a set's face shows each card's own picture. Without a `path`, it shows none yet."""

    def __init__(self, snapshot: Snapshot, name: str) -> None:
        layouts = snapshot.layouts.sets | snapshot.layouts.faulty
        if name not in layouts:
            raise InputError("unknown-set", f"the face of `{name}` cannot be drawn", "mend its errors first")
        self.card_set: CardSet = snapshot.game.sets[name]
        spec = layouts[name].face.spec
        self.path = next(own_images(spec), None)
        usual = next((key for key in columns.PICTURES if key in self.card_set.headings), "art")
        self.column = art_column(spec, self.path, self.card_set) if self.path else usual
        self._renderer = single_cards(snapshot.layouts, snapshot.game.languages[0])

    def cell(self, card: Card) -> str:
        return as_text(card.values.get(self.column or "")).strip()

    def slot(self, card: Card) -> Slot | None:
        found = slots(self._renderer.piece(card).face) if self.path else ()
        element = self.path and self.path[-1]
        return next((slot for slot, group, _ in found if group.origin and group.origin.element == element), None)

    def lacks_picture(self, card: Card) -> bool:
        """An emoji counts as none, since the library has it in colour. One that is still to be fetched counts."""
        slot = self.slot(card)
        if slot is None:
            return bool(self.column) and not self.cell(card)
        if columns.is_emoji(self.cell(card)):
            return slot.state == "stand-in" and not slot.dpi and not slot.artist
        return slot.state == "missing" and not slot.address and slot.dpi is None


def stand_in_offers(snapshot: Snapshot, name: str, in_colour: bool) -> StandInOffers:
    place, suggester = ArtPlace(snapshot, name), Suggester(in_colour)
    kind, cards = roles_of(place.card_set).kind, place.card_set.designs
    offers: list[StandInOffer] = []
    for number, card in enumerate(cards):
        if len(offers) == MOST_AT_ONCE:
            return {"offers": offers, "more": len(cards) - number}
        if not place.lacks_picture(card):
            continue
        title = plain_text(card.name or card.id)
        same = search(place.cell(card)) if in_colour and columns.is_emoji(place.cell(card)) else []
        type_name = as_text(card.values.get(kind.path[0])) if kind else ""
        drawing, is_guess = Suggestion(same[0]) if same else suggester.suggest(title, type_name)
        offers.append({"card": card.key, "name": title, "drawing": tile_of(drawing), "is_guess": is_guess})
    return {"offers": offers, "more": 0}
